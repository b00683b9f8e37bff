import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { addQuestionsCommand } from "../../src/cli/questions.ts";
import { program as english } from "../../src/words/en/program.ts";
import { inWords } from "../../src/words/phrase.ts";
import { scratchFolder } from "../support/scratch.ts";

let folder = "";
let file = "";
beforeEach(() => {
  folder = scratchFolder();
  file = join(folder, "quiz.csv");
});
afterEach(() => vi.restoreAllMocks());

async function check(...words) {
  const printed = [];
  vi.spyOn(console, "log").mockImplementation((line) => printed.push(`${line}\n`));
  vi.spyOn(process.stdout, "write").mockImplementation((text) => printed.push(text) > 0);
  const program = new Command().exitOverride();
  addQuestionsCommand(program);
  await program.parseAsync(["questions", "check", ...words], { from: "user" }).catch((error) => {
    throw inWords(english, error);
  });
  return printed.join("");
}

test("--json lists the questions and the skipped lines, the same on every run", async () => {
  writeFileSync(file, "Question,Answer\nA?,a\nB?,\nC?,c\n");
  const printed = await check("--json", file);
  expect(JSON.parse(printed)).toMatchObject({
    questions: [
      { question: "A?", answer: "a", wrong: ["c"] },
      { question: "C?", answer: "c", wrong: ["a"] },
    ],
    skipped: [{ line: 3, reason: "it has no right answer" }],
  });
  expect(await check("--json", file)).toBe(printed);
  expect(await check(file)).toMatch(/2 questions, 1 skipped.*Note: .*borrowed.*Line 3 skipped/s);
});

test("ambiguous columns are refused with the flag that settles them", async () => {
  writeFileSync(file, "Question,Red,Blue\nA?,a,b\n");
  await expect(check(file)).rejects.toThrow("--columns question,unused,unused");
  expect(await check("--columns", "question,wrong,answer", file)).toContain("right: b");
});

test("a missing file, a folder and a huge file each get one line", async () => {
  await expect(check(join(folder, "none.csv"))).rejects.toThrow(/^Cannot read .*none.csv: no such file.*$/);
  await expect(check(folder)).rejects.toThrow(/^Cannot read .*directory.*$/);
  writeFileSync(file, "");
  truncateSync(file, 2 ** 26);
  await expect(check(file)).rejects.toThrow("too large: 64 MB");
});

test("numbers that may count from 0 or from 1 are refused with a flag for each", async () => {
  writeFileSync(file, JSON.stringify([{ question: "Red?", options: ["Venus", "Mars", "Pluto"], answer: 1 }]));
  const refusal = await check(file).catch(({ message }) => message);
  const [fromZero, fromOne] = refusal.match(/question,[a-z,]+/g);
  expect(await check("--columns", fromZero, file)).toContain("right: Mars");
  expect(await check("--columns", fromOne, file)).toContain("right: Venus");
});
