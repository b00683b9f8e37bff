import { expect, test } from "vitest";
import { checkMedia } from "../../src/formats/media.ts";
import { program } from "../../src/words/en/program.ts";
import { png, wav } from "../support/media-files.ts";

/** The first bytes of a file, which are all that tell its type. */
const opening = (text) => Buffer.concat([Buffer.from(text, "latin1"), Buffer.alloc(64)]);
const mp4 = (brand, track) =>
  opening(`\0\0\0\x14ftyp${brand}\0\0\0\0isom\0\0\0\x20hdlr\0\0\0\0\0\0\0\0${track}`);
const ogg = (codec) => opening(`OggS${"\0".repeat(24)}${codec}`);

const verdictOn = (bytes, kind) =>
  checkMedia(bytes, kind).then(
    ({ id, type }) => `${id.split(".")[1]} ${type}`,
    (problem) => problem.phrase(program),
  );

test.each([
  ["png image/png", "picture", png()],
  ["jpg image/jpeg", "picture", opening("\xff\xd8\xff\xe0\0\x10JFIF")],
  ["webp image/webp", "picture", opening("RIFF\0\0\0\0WEBPVP8 ")],
  ["gif image/gif", "picture", opening("GIF89a")],
  ["wav audio/wav", "audio", wav()],
  ["mp3 audio/mpeg", "audio", opening("ID3\x04\0\0\0\0\0\0\xff\xfb\x90")],
  ["ogg audio/ogg", "audio", ogg("\x01vorbis")],
  ["ogg audio/ogg", "audio", ogg("OpusHead")],
  ["m4a audio/mp4", "audio", mp4("M4A ", "soun")],
  ["m4a audio/mp4", "audio", mp4("mp42", "soun")],
])("%s is known by its content", async (found, kind, bytes) => {
  expect(await verdictOn(bytes, kind)).toBe(found);
});

test.each([
  ["not a picture that can be shown. Save it as PNG", "picture", Buffer.from("<svg onload='x()'/>")],
  ["not a picture that can be shown", "picture", Buffer.alloc(0)],
  ["a file of type WAV. Save it as PNG", "picture", wav()],
  ["a file of type PNG. Save it as MP3", "audio", png()],
  ["a file of type MP4", "audio", mp4("mp42", "vide")],
  ["11 MB, and a picture may be 10 MB at most", "picture", Buffer.concat([png()], 10 * 1024 * 1024 + 1)],
])("refused: it is %s", async (why, kind, bytes) => {
  expect(await verdictOn(bytes, kind)).toContain(why);
});

test("the same bytes have the same id, and others another", async () => {
  const ids = await Promise.all(
    [0, 0, 1].map(async (shade) => (await checkMedia(png({ shade }), "picture")).id),
  );
  expect([ids[0] === ids[1], ids[0] === ids[2]]).toEqual([true, false]);
});
