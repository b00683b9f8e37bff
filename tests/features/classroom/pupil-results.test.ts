import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { markedQuestions } from "../../support/stage.ts";
import { classRoom, PUPILS, playTo } from "./lesson.ts";

/** Asks the next question. `marks` has a letter for each phone: r for right, w for wrong, or - for no vote. */
async function ask(on, phones, marks) {
  playTo(on, "picking");
  for (const [index, mark] of [...marks].entries())
    if (mark !== "-") expect(await phones[index].vote(on.choice(mark === "r"))).toEqual({ ok: true });
  playTo(on, "revealed");
}

const marksOf = ({ answers }) => answers.map((given) => (given ? (given.right ? "r" : "w") : "-")).join("");

test("each pupil's answers outlast an undo, a restart, a new phone and a mended name", async () => {
  const files = new Map();
  const before = await classRoom({ disk: memoryDisk(files) });
  before.forClass("move-pupil", { pupil: "Gus Wren", seat: null });
  const phones = [...PUPILS.slice(0, 2).map((name) => before.pupil(name)), before.seated("Cee", 1)];
  before.must("start-game");
  await ask(before, phones, "rwr");
  await ask(before, phones, "rr-");
  for (const command of ["undo", "undo", "redo", "redo"]) before.must(command);

  const on = await classRoom({ list: null, disk: memoryDisk(files) });
  on.must("resume");
  on.must({ type: "remove-phone", phone: phones[1].id });
  on.must({ type: "seat-phone", phone: "Cee", name: "Cleo Sable" });
  on.forClass("rename-pupil", { pupil: "Ada Quill", name: "=Ada" });
  const back = [
    on.phone(phones[0].id),
    on.pupil("Ben Rook", "new phone"),
    on.phone("Cee"),
    on.seated("Visitor", 2),
  ];
  await ask(on, back, "wrwr");
  await ask(on, back, "rrrr");
  on.must("undo");

  const { pupils, pupilsCsv } = on.report();
  expect(Object.fromEntries(pupils.map((pupil) => [pupil.name, marksOf(pupil)]))).toEqual({
    ...Object.fromEntries(PUPILS.slice(3).map((name) => [name, "---"])),
    ...{ "=Ada": "rrw", "Ben Rook": "wrr", "Cleo Sable": "r-w", Visitor: "--r" },
  });
  const [headings, ...rows] = parse(pupilsCsv, { bom: true });
  expect(headings.slice(0, 6)).toEqual([
    "Pupil",
    "Team",
    "Right",
    "Answered",
    "Percent right",
    "1. Question q0q?",
  ]);
  const row = (name) => rows.find(([first]) => first === name);
  expect(row("'=Ada").slice(2)).toEqual(["2", "3", "67", "1", "1", "0"]);
  expect(row("Cleo Sable").slice(2)).toEqual(["1", "2", "33", "1", "", "0"]);
  expect(row("Gus Wren").slice(1)).toEqual(["Absent", "", "0", "", "", "", ""]);
  expect((await back[0].send({ type: "game-report", game: on.game().id })).reason).toBe("forbidden");
});

test("with buzzers the report has the votes that were cast, and a share of those", async () => {
  const on = await classRoom({ rules: "classroom" });
  const phones = on
    .members()[0]
    .slice(0, 3)
    .map((name) => on.pupil(name));
  on.must("start-game");
  await ask(on, phones, "rr-");
  await ask(on, phones, "-wr");
  const results = phones.map((phone) => on.report().pupils.find(({ name }) => name === phone.own().name));
  expect(results.map((pupil) => [marksOf(pupil), pupil.share])).toEqual([
    ["r-", 1],
    ["rw", 0.5],
    ["-r", 1],
  ]);
});

test("the questions that a class still misses are played again, until they are learnt", async () => {
  const on = await classRoom({ questions: markedQuestions(4) });
  const phones = PUPILS.slice(0, 4).map((name) => on.pupil(name));
  const missed = () =>
    on.forClass("still-missed").questions.map(({ question, missedBy }) => [question.question, missedBy]);
  expect(on.send({ type: "start-game", missed: true }).error).toContain("no missed question");
  on.must("start-game");
  for (const marks of ["rrrw", "rrww", "rrrr", "wwwr"]) await ask(on, phones, marks);
  playTo(on, "over");
  expect(missed()).toEqual([
    ["Question q3q?", 3],
    ["Question q1q?", 2],
  ]);
  expect(on.report().mostMissed).toEqual([4, 2, 1]);

  on.must({ type: "start-game", missed: true });
  for (const marks of ["rrrr", "wwww"]) await ask(on, phones, marks);
  playTo(on, "over");
  expect(on.report().questions.map(({ question }) => question)).toEqual(["Question q3q?", "Question q1q?"]);
  expect(missed()).toEqual([["Question q1q?", 4]]);
});

test("both CSV files take semicolons, for a spreadsheet whose decimal mark is the comma", async () => {
  const on = await classRoom();
  const phones = [on.pupil("Ada Quill")];
  on.must("start-game");
  await ask(on, phones, "r");
  const asked = on.must({ type: "game-report", game: on.game().id, separator: ";" });
  for (const file of ["csv", "pupilsCsv"])
    expect(parse(asked[file], { bom: true, delimiter: ";" })).toEqual(
      parse(on.report()[file], { bom: true }),
    );
});
