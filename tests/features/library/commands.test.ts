import { expect, test } from "vitest";
import { HOST } from "../../../src/engine/commands/dispatch.ts";
import { openLibrary } from "../../../src/features/library/library.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { program } from "../../../src/words/en/program.ts";
import { read, sample, THREE_QUESTIONS } from "../../formats/questions/reading.ts";
import { stage } from "../../support/stage.ts";

async function desk() {
  const library = await openLibrary({ words: program, dataDir: null, files: [], random: seededRandom(1) });
  const { show } = await stage({ library });
  const send = (command) => show.send(HOST, command);
  const piece = (bytes, offset = 0, end = bytes.length) =>
    send({
      type: "upload-questions",
      name: "quiz",
      size: bytes.length,
      offset,
      base64: bytes.subarray(offset, end).toString("base64"),
    });
  return { library, send, piece };
}

test("a file sent in pieces is previewed, saved once, put in play and exported", async () => {
  const { library, send, piece } = await desk();
  const bytes = sample("kahoot.xlsx");
  expect(await piece(bytes, 0, 100)).toEqual({ ok: true });
  const { result: preview } = await piece(bytes, 100);
  expect(preview).toMatchObject({ count: 3, questions: THREE_QUESTIONS });

  const save = { type: "save-bank", preview: preview.id, name: "Mine" };
  const { result: bank } = await send(save);
  expect(await send(save)).toMatchObject({ ok: false });
  expect(library.view()).toMatchObject({ available: 3, inPlay: { banks: [bank] } });
  const { result: csv } = await send({ type: "export-bank", bank });
  expect((await read(csv)).questions).toEqual(THREE_QUESTIONS);
});

test("ambiguous columns cannot be saved until they are pointed at", async () => {
  const { send, piece } = await desk();
  const { result: preview } = await piece(Buffer.from("Question,Red,Blue\nA?,a,b"));
  expect(preview.doubt).toContain("ambiguous");
  expect(await send({ type: "save-bank", preview: preview.id, name: "Mine" })).toMatchObject({ ok: false });
  const { result } = await send({
    type: "point-at-columns",
    preview: preview.id,
    columns: ["question", "wrong", "answer"],
  });
  expect(result.doubt).toBeUndefined();
  expect(result.questions).toEqual([{ question: "A?", answer: "b", wrong: ["a"] }]);
});

test("a missing piece is noticed, and a huge file is refused at its first", async () => {
  const { send, piece } = await desk();
  const bytes = sample("plain.csv");
  await piece(bytes, 0, 10);
  expect((await piece(bytes, 20)).error).toContain("did not arrive whole");
  const huge = await send({ type: "upload-questions", name: "film.mp4", size: 2 ** 30, base64: "AAAA" });
  expect(huge.error).toContain("film.mp4: it is too large");
});
