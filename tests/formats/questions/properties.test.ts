import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { choiceKey } from "../../../machines/rules/question.ts";
import { questionsCsv, writeCsv } from "../../../src/formats/questions/csv-export.ts";
import { tidy } from "../../../src/formats/questions/text.ts";
import { UserError } from "../../../src/system/user-error.ts";
import { read, sample, sampleNames } from "./reading.ts";
import { workbookParts, zip } from "./workbook.ts";

const SEED = 1983;
const SYNTAX = [
  ..."\"',;|\t\n =+-@*{}~#\\<>&%:[]?",
  "=SUM(A1)",
  "007",
  "A",
  "2",
  "True",
  "Question",
  "::",
  "#Q ",
  "ANSWER: A",
  "A. ",
  "---",
  "```",
];
const awkward = fc.string({
  unit: fc.oneof(fc.constantFrom(...SYNTAX), fc.string({ unit: "grapheme", maxLength: 2 })),
  maxLength: 6,
});
const words = awkward.map(tidy).filter(Boolean);
const question = fc
  .tuple(words, fc.uniqueArray(words, { minLength: 2, maxLength: 5, selector: choiceKey }), fc.option(words))
  .map(([question, [answer, ...wrong], category]) => ({
    question,
    answer,
    wrong,
    ...(category ? { category } : {}),
  }));

test("export then import changes nothing", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(question, { minLength: 1, maxLength: 8 }), async (questions) => {
      const bank = await read(questionsCsv(questions));
      expect(bank.questions).toEqual(questions);
    }),
    { seed: SEED, numRuns: 300 },
  );
});

test("another parser finds every exported cell, and none that a spreadsheet would run", () => {
  fc.assert(
    fc.property(fc.array(awkward, { minLength: 2, maxLength: 5 }), (cells) => {
      const [parsed] = parse(writeCsv([[...cells, -5]]), { bom: true });
      expect(parsed.pop()).toBe("-5");
      for (const [index, cell] of cells.entries()) {
        expect([cell, `'${cell}`]).toContain(parsed[index]);
        expect(parsed[index]).not.toMatch(/^[=+\-@\t\r]/);
      }
    }),
    { seed: SEED, numRuns: 300 },
  );
});

const insertion = fc.oneof(
  awkward.map((text) => Buffer.from(text)),
  fc.uint8Array({ maxLength: 4 }),
);
const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(12), insertion), { minLength: 1, maxLength: 5 });

function mangled(original, edits) {
  let bytes = Buffer.from(original);
  for (const [place, removed, inserted] of edits) {
    const at = place % (bytes.length + 1);
    bytes = Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + removed)]);
  }
  return bytes;
}

async function expectPlayableOrRefused(bytes) {
  const bank = await read(bytes).catch((error) => {
    if (!(error instanceof UserError)) throw error;
  });
  for (const { question, answer, wrong } of bank?.questions ?? []) {
    expect([question, answer, wrong[0]].every(Boolean)).toBe(true);
    expect(new Set([answer, ...wrong].map(choiceKey)).size).toBe(wrong.length + 1);
  }
  for (const { line } of bank?.skipped ?? []) expect(line).toBeGreaterThan(0);
}

test.each(sampleNames)("a mangled %s gives playable questions or a message", async (name) => {
  const original = sample(name);
  await fc.assert(
    fc.asyncProperty(cuts, (edits) => expectPlayableOrRefused(mangled(original, edits))),
    { seed: SEED, numRuns: 80 },
  );
});

test("so does a workbook whose XML is mangled inside a sound zip", async () => {
  const parts = workbookParts({
    Quiz: [
      ["Question", "Answer", "Wrong"],
      ["Half?", { value: 0.5, format: "0%" }, 2],
    ],
  });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.keys(parts)), cuts, (path, edits) =>
      expectPlayableOrRefused(zip({ ...parts, [path]: mangled(parts[path], edits) })),
    ),
    { seed: SEED, numRuns: 200 },
  );
});
