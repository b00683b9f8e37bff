import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { openLibrary } from "../../../src/features/library/library.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { program } from "../../../src/words/en/program.ts";
import { fakeClock } from "../../support/fake-clock.ts";
import { scratchFolder } from "../../support/scratch.ts";

let dataDir = "";
beforeEach(() => {
  dataDir = scratchFolder();
});

const open = (files = []) => openLibrary({ words: program, dataDir, files, random: seededRandom(7) });
const numbered = (count) =>
  Array.from({ length: count }, (_, index) => ({
    question: `Q${index + 1}`,
    answer: "yes",
    wrong: ["no"],
    category: index % 2 === 0 ? "odd" : "even",
  }));

async function withBank(count, choice = {}) {
  const library = await open();
  const bank = library.add("Mine", numbered(count));
  library.choose({ banks: [bank], ...choice });
  return { library, bank };
}

function play(library, count) {
  const shown = library.deal({ count, spare: 2, topUp: false }).questions.slice(0, count);
  for (const question of shown) library.asked(question);
  return shown.map(({ question }) => question);
}

test("with nothing chosen, the built-in bank is in play", async () => {
  expect((await open()).available()).toBeGreaterThanOrEqual(200);
});

test("no question repeats across games and restarts until the bank runs out", async () => {
  await withBank(10);
  const shown = [];
  for (let game = 0; game < 5; game++) shown.push(...play(await open(), 4));
  expect(new Set(shown.slice(0, 10)).size).toBe(10);
  expect(new Set(shown.slice(10)).size).toBe(10);
  expect(shown.slice(0, 4)).not.toEqual(["Q1", "Q2", "Q3", "Q4"]);
});

test("the order and the category filter hold, also after a restart and a fresh start", async () => {
  const { library } = await withBank(10, { order: "in-order", categories: ["even"] });
  expect(play(library, 2)).toEqual(["Q2", "Q4"]);
  const restarted = await open();
  expect(restarted.view()).toMatchObject({ available: 5, notYetAsked: 3 });
  expect(play(restarted, 4)).toEqual(["Q6", "Q8", "Q10", "Q2"]);
  restarted.startAfresh();
  expect(play(await open(), 1)).toEqual(["Q2"]);
});

test("a bank too small is reported, or topped up behind its own questions", async () => {
  const { library } = await withBank(3, { order: "in-order" });
  expect(library.deal({ count: 8, spare: 2, topUp: false })).toEqual({ short: 5 });
  const { questions } = library.deal({ count: 8, spare: 2, topUp: true });
  expect(questions.slice(0, 3)).toEqual(numbered(3));
  expect(new Set(questions).size).toBe(10);
});

test("a question in two banks counts once", async () => {
  const { library, bank } = await withBank(3);
  library.choose({ banks: [bank, library.add("Mine", numbered(4))] });
  expect(library.available()).toBe(4);
  expect(library.view().banks.map(({ name }) => name)).toEqual(["Built-in questions", "Mine", "Mine 2"]);
});

test("a file is in play for its own run only, and its skipped lines are reported", async () => {
  const { bank } = await withBank(3);
  const file = join(dataDir, "extra.csv");
  writeFileSync(file, "question,answer,wrong\nA?,a,b\nB?,,b\n");
  const library = await open([file]);
  library.choose({ order: "in-order" });
  expect(play(library, 1)).toEqual(["A?"]);
  expect(library.view().warnings.join()).toContain("line 3");
  expect((await open()).view().inPlay).toMatchObject({ banks: [bank], order: "in-order" });
});

test("edits are checked and kept, and a double click deletes one question", async () => {
  const { library, bank } = await withBank(3);
  const typed = { question: " New? ", answer: "True", wrong: [""] };
  library.edit({ bank, revision: 0, index: 0 });
  expect(() => library.edit({ bank, revision: 0, index: 0 })).toThrow("has changed");
  library.edit({
    bank,
    revision: 1,
    index: 0,
    question: { question: "Changed?", answer: "a", wrong: ["b"] },
  });
  library.edit({ bank, revision: 2, question: typed });
  expect(() => library.edit({ bank, revision: 3, question: { ...typed, answer: "" } })).toThrow(
    "no right answer",
  );
  expect(() => library.edit({ bank: "built-in", revision: 0, index: 0 })).toThrow("Make a copy");
  expect((await open()).bank(bank).questions).toEqual([
    { question: "Changed?", answer: "a", wrong: ["b"] },
    numbered(3)[2],
    { question: "New?", answer: "True", wrong: ["False"] },
  ]);
});

test("deleting the bank in play brings the built-in one back", async () => {
  const { library, bank } = await withBank(3, { categories: ["odd"] });
  library.remove(bank);
  for (const view of [library.view(), (await open()).view()]) {
    expect(view.inPlay).toMatchObject({ banks: ["built-in"], categories: [] });
  }
});

test("a page holds the matches of a search, with their places in the bank", async () => {
  const { library, bank } = await withBank(120);
  expect(library.page({ bank, page: 99 })).toMatchObject({ page: 4, matches: 120, rows: { length: 20 } });
  const { rows } = library.page({ bank, page: 0, search: "q11", category: "even" });
  expect(rows.map(({ index }) => index)).toEqual([109, 111, 113, 115, 117]);
});

test("a disk that takes no writes stops no game, and an edit that is not saved does not happen", async () => {
  const { library, bank } = await withBank(3, { order: "in-order" });
  rmSync(join(dataDir, "library"), { recursive: true });
  writeFileSync(join(dataDir, "library"), "");
  expect([...play(library, 1), ...play(library, 1)]).toEqual(["Q1", "Q2"]);
  expect(() => library.edit({ bank, revision: 0, index: 0 })).toThrow("Cannot save");
  expect(library.available()).toBe(3);
});

function stored(name, text) {
  const path = join(dataDir, "library", name);
  mkdirSync(join(path, ".."), { recursive: true });
  writeFileSync(path, text);
  return path;
}

test("a bank that cannot be opened is reported and left alone", async () => {
  const text = '{"format":1,"name":"Torn","quest';
  const path = stored("banks/odd.json", text);
  expect((await open()).view().warnings).toEqual([expect.stringContaining("it is damaged")]);
  expect(readFileSync(path, "utf8")).toBe(text);
});

test.each(["banks/odd.json", "in-play.json"])(
  "a newer release's %s stops the program, and is left alone",
  async (name) => {
    const path = stored(name, '{"format":99}');
    await expect(open()).rejects.toThrow(program.store.newer(path));
    expect(readFileSync(path, "utf8")).toBe('{"format":99}');
  },
);

test("a damaged choice of banks is copied before it is written over", async () => {
  const path = stored("in-play.json", '{"format":1,"ban');
  (await open()).choose({ order: "in-order" });
  expect(readFileSync(`${path}.damaged`, "utf8")).toBe('{"format":1,"ban');
});

test("what a killed import left half written is cleared", async () => {
  const parts = [stored("banks/abc.json.part", '{"format":1,"na'), stored("in-play.json.part", "{")];
  await open();
  expect(parts.filter(existsSync)).toEqual([]);
});

test("questions asked on a full disk are saved once it has room", async () => {
  await withBank(3, { order: "in-order" });
  const clock = fakeClock();
  const library = await openLibrary({ words: program, dataDir, files: [], random: seededRandom(7), clock });
  const blocker = join(dataDir, "library", "asked-1.txt.part");
  mkdirSync(blocker);
  play(library, 2);
  expect(library.view().warnings).toEqual([expect.stringContaining(dataDir)]);
  rmSync(blocker, { recursive: true });
  clock.advance(1000);
  expect(library.view().warnings).toEqual([]);
  expect(play(await open(), 1)).toEqual(["Q3"]);
});

test("a damaged list of asked questions is reported and copied, and its good lines still count", async () => {
  const { library } = await withBank(3, { order: "in-order" });
  play(library, 2);
  const path = join(dataDir, "library", "asked-1.txt");
  const damaged = `#${readFileSync(path, "utf8").slice(1)}`;
  writeFileSync(path, damaged);
  expect((await open()).view()).toMatchObject({
    notYetAsked: 2,
    warnings: [expect.stringContaining("asked-1.txt is damaged")],
  });
  expect(readFileSync(`${path}.damaged-1`, "utf8")).toBe(damaged);
  expect((await open()).view()).toMatchObject({ notYetAsked: 2, warnings: [] });
});

test("questions that differ only in wrong answers are both in play, and a true repeat is counted", async () => {
  const library = await open();
  const odd = (...wrong) => ({ question: "Odd one out?", answer: "Mars", wrong });
  library.choose({ banks: [library.add("Mine", [odd("Cat", "Dog"), odd("Oak", "Elm"), odd("Elm", "Oak")])] });
  expect(library.view()).toMatchObject({ available: 2, repeats: 1 });
});

test("a category is one in any letter case, and its end is said", async () => {
  const library = await open();
  const bank = library.add(
    "Mine",
    ["Space", "space", "Pets"].map((category, index) => ({ ...numbered(3)[index], category })),
  );
  library.choose({ banks: [bank], categories: ["Space"] });
  expect(library.view()).toMatchObject({
    available: 2,
    categories: [{ name: "Pets" }, { name: "Space", count: 2 }],
  });
  expect(library.page({ bank, page: 0, category: "Space" }).matches).toBe(2);
  library.edit({ bank, revision: 0, index: 0 });
  expect(library.view()).toMatchObject({ available: 1, warnings: [] });
  library.edit({ bank, revision: 1, index: 0 });
  expect(library.view().warnings).toEqual(['No question is left in "space", so all categories are in play.']);
});

test("a library saved in format 1 opens", async () => {
  cpSync(new URL("../../saves/library-1", import.meta.url), dataDir, { recursive: true });
  const library = await open();
  expect(library.view()).toMatchObject({ available: 2, notYetAsked: 1, warnings: [] });
  expect(library.deal({ count: 1, spare: 0, topUp: false }).questions).toEqual([
    { question: "Which planet is red?", answer: "Mars", wrong: ["Venus", "Neptune"], category: "Space" },
  ]);
});

test("what was found at the start is said in the words of the moment", async () => {
  const file = join(
    scratchFolder({ "quiz.csv": "Question,Answer,Wrong\nRed?,Mars,Venus\nBlue?,,Mars" }),
    "quiz.csv",
  );
  const words = { ...program };
  const library = await openLibrary({ words, dataDir, files: [file], random: seededRandom(7) });
  expect(library.view().warnings).toEqual([expect.stringContaining("it has no right answer")]);
  words.skip = { ...program.skip, noRightAnswer: "keine richtige Antwort" };
  words.library = { ...program.library, builtIn: "Eingebaute Fragen" };
  expect(library.view().warnings).toEqual([expect.stringContaining("keine richtige Antwort")]);
  expect(library.view().banks[0].name).toBe("Eingebaute Fragen");
});

test("a library saved in format 2 opens with its media and accepted answers", async () => {
  cpSync(new URL("../../saves/library-2", import.meta.url), dataDir, { recursive: true });
  const library = await open();
  const [question] = library.deal({ count: 1, spare: 0, topUp: false }).questions;
  expect(question).toMatchObject({ answer: "Italy", accepted: ["Italia"], wrong: ["Ireland", "Mexico"] });
  const starts = [question.picture, question.audio].map(async (id) =>
    Buffer.from(await library.media.read(id)).toString("latin1", 0, 4),
  );
  expect(await Promise.all(starts)).toEqual(["\x89PNG", "RIFF"]);
});

test("a bank that is written in several pieces opens whole", async () => {
  const questions = Array.from({ length: 1001 }, (_, n) => ({
    question: `${n}?`,
    answer: "a",
    wrong: ["b"],
  }));
  const bank = (await open()).add("Long", questions);
  expect((await open()).bank(bank).questions).toEqual(questions);
});
