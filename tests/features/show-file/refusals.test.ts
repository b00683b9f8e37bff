import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { shippedFile } from "../../../src/system/package-root.ts";
import { UserError } from "../../../src/system/user-error.ts";
import { contentsOf, INDEX, repacked, showIn } from "./shows.ts";

const sample = readFileSync(shippedFile("tests", "saves", "show-file-1", "gala.bigboard"));
const entries = unzipSync(sample);
const picture = Object.keys(entries).find((path) => path.endsWith(".png"));
const text = (path) => Buffer.from(entries[path]).toString();
const having = (path, content = "{}") => repacked(sample, { [path]: content });

/** The directory says that the last file is this large once unzipped. */
function claiming(path, megabytes) {
  const bytes = Buffer.from(having(path, randomBytes(2 ** 20)));
  bytes.writeUInt32LE(megabytes * 2 ** 20, bytes.lastIndexOf("PK\x01\x02") + 24);
  return bytes;
}

test.each([
  ["an empty file", Buffer.alloc(0), "not a show file"],
  ["a table", Buffer.from("Question,Answer\nTwo and two?,Four\n"), "not a show file"],
  ["another zip", zipSync({ "questions.csv": Buffer.from("a,b") }), "not a show file"],
  ["half a file", sample.subarray(0, sample.length / 2), "cut short"],
  [
    "an edited file",
    zipSync({ ...entries, "roster.json": Buffer.from(text("roster.json").replace("Ann", "Anm")) }),
    "roster.json in it is not as it was exported",
  ],
  ["a broken index", zipSync({ ...entries, [INDEX]: Buffer.from("{") }), `${INDEX} in it is not as`],
  ["a look that is none", having("look.json"), "look.json in it"],
  ["a missing picture", having(picture, null), `${picture} is missing`],
  ["a page in place of a picture", having(picture, "<script>alert(1)</script>"), `${picture} in it`],
  ["a missing ruleset", having("rulesets/gala.toml", null), "rulesets/gala.toml is missing"],
  [
    "a ruleset that needs a file",
    having("rulesets/gala.toml", 'extends = "./other.toml"'),
    "rulesets/gala.toml in it",
  ],
  ["a newer file", repacked(sample, {}, { format: 2, files: 7 }), "newer bigboard"],
  [
    "a newer document",
    having("look.json", text("look.json").replace('"format":1', '"format":2')),
    "newer bigboard",
  ],
  ["a newer ruleset", having("rulesets/gala.toml", "format = 2"), "newer bigboard"],
  ["a bomb", claiming("media/big.wav", 501), "the limit is 500 MB"],
  ["a bomb of text", claiming("library/banks/big.json", 101), "limit of 100 MB"],
  ...[
    "../x.json",
    "/tmp/x.json",
    "rulesets/../../x.toml",
    "rulesets/..\\..\\x.toml",
    "C:x.json",
    "media/../x",
  ].map((path) => [path, having(path), `lead out of the data folder: ${path}`]),
  ...["host-key.json", "classes.json", "rig.toml", "rulesets/tv.toml", "library/banks/built-in.json"].map(
    (path) => [path, having(path), `holds ${path}, which this bigboard does not take`],
  ),
])("%s is refused with the cause, and changes nothing", async (_name, bytes, cause) => {
  const to = await showIn();
  await expect(to.file.import(bytes, null)).rejects.toThrow(cause);
  expect(contentsOf(to.folder)).toEqual({});
});

test("a file with any byte changed is refused, or is the same show", async () => {
  const to = await showIn();
  await to.file.import(sample, null);
  const same = await to.file.check(sample);
  const changed = fc.tuple(fc.nat(sample.length - 1), fc.integer({ min: 1, max: 255 }));
  await fc.assert(
    fc.asyncProperty(changed, async ([place, bits]) => {
      const outcome = await to.file.check(sample.with(place, sample[place] ^ bits)).catch((error) => error);
      if (!(outcome instanceof UserError)) expect(outcome).toEqual(same);
    }),
    { seed: 19, numRuns: 100 },
  );
});

test("a show that was unzipped and zipped again on a Mac is the same show", async () => {
  const to = await showIn();
  const inFolder = Object.entries(entries).map(([path, bytes]) => [`gala/${path}`, bytes]);
  const litter = { [`__MACOSX/gala/._${INDEX}`]: Buffer.from("x"), "gala/.DS_Store": Buffer.from("x") };
  expect(await to.file.check(zipSync({ ...litter, ...Object.fromEntries(inFolder) }))).toEqual(
    await to.file.check(sample),
  );
});
