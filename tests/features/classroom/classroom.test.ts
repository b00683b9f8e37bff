import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { goTo, landOn, markedQuestions, stage } from "../../support/stage.ts";
import { mugRules, winWith } from "../../support/winning.ts";
import { room } from "../phones/room.ts";
import { classRoom, PUPILS, playLesson, startClassGame } from "./lesson.ts";

const sheet = (on) => on.must({ type: "show-class", className: "7B" });

describe("teams", () => {
  test("hold every pupil once, evenly, and leave out the absent when dealt again", async () => {
    const on = await stage();
    const members = startClassGame(on).map((team) => team.members);
    expect(members.flat().sort()).toEqual(PUPILS);
    expect(members.map((team) => team.length).sort()).toEqual([2, 2, 3]);
    on.must({ type: "move-pupil", className: "7b", pupil: "Gus Wren", seat: null });
    on.must({ type: "deal-class", className: "7B" });
    expect(sheet(on).teams.map((team) => team.members.length)).toEqual([2, 2, 2]);
    expect(sheet(on).teams.map((team) => team.members)).not.toEqual(members);
    on.must({ type: "move-pupil", className: "7B", pupil: "Gus Wren", seat: 2 });
    expect(sheet(on).teams[1].members.at(-1)).toBe("Gus Wren");
    expect(sheet(on).absent).toEqual([]);
  });

  test.each([2, 5, 6])("may be %i, which is kept when they are dealt again", async (teams) => {
    const on = await stage();
    on.must({ type: "deal-class", className: "7B", list: PUPILS.join("\n"), teams });
    on.must({ type: "deal-class", className: "7B" });
    const sizes = sheet(on).teams.map(({ members }) => members.length);
    expect(new Set(sheet(on).teams.map(({ name }) => name)).size).toBe(teams);
    expect(Math.max(...sizes) - Math.min(...sizes)).toBe(1);
    expect(
      sheet(on)
        .teams.flatMap(({ members }) => members)
        .sort(),
    ).toEqual(PUPILS);
    expect(on.send({ type: "deal-class", className: "7B", teams: 7 }).ok).toBe(false);
  });

  test("play as the Class tab shows them at the start, whatever changed since they were set up", async () => {
    const on = await classRoom();
    on.forClass("move-pupil", { pupil: on.members()[0][0], seat: null });
    on.forClass("deal-class", { teams: 4 });
    on.must("start-game");
    expect(on.runner.game().header.seats.map(({ members }) => members)).toEqual(on.members());
    expect(on.members().flat()).toHaveLength(6);
  });

  test("take one pupil added, renamed or removed, and nobody else moves", async () => {
    const on = await stage();
    const members = () => sheet(on).teams.map((team) => team.members);
    const mend = (type, pupil, more) => on.send({ type, className: "7B", pupil, ...more }).error;
    on.must({ type: "deal-class", className: "7B", list: "Ann\nBo\nCy\nDi", teams: 2 });
    const [[first, second], [third, fourth]] = members();
    mend("rename-pupil", first, { name: "Zoë" });
    mend("remove-pupil", third);
    mend("add-pupil", "Max");
    expect(mend("add-pupil", "max")).toContain('already has a pupil called "max"');
    expect(mend("rename-pupil", second, { name: "Max" })).toContain("already has");
    expect(mend("move-pupil", second, { seat: 3 })).toBe("7B has no team 3.");
    expect(members()).toEqual([
      ["Zoë", second],
      [fourth, "Max"],
    ]);
  });

  test("stay as they were when a list is refused", async () => {
    const on = await stage();
    const teams = startClassGame(on);
    const deal = (list) => on.send({ type: "deal-class", className: "7B", list }).error;
    expect(deal("Ann Bo Cy")).toContain("this list has 1");
    expect(deal("Ruiz Díaz, Ana Belén\n".repeat(2))).toContain("Are they one pupil's");
    expect(deal("Sam\n".repeat(101))).toContain("has 101 names");
    expect(on.send({ type: "move-pupil", className: "7B", pupil: "Zed", seat: 1 }).error).toContain(
      "no pupil",
    );
    expect(sheet(on).teams).toEqual(teams);
  });
});

/** Seat 1 buzzes and says `said`. Each of `picks` is whether seats 2 and 3 pick the right choice. */
function ask(on, said, picks) {
  goTo(on, "buzzing");
  on.must({ type: "button", seat: 1, button: "buzzer" });
  on.clock.advance(1000);
  on.must({ type: "judge", text: said });
  for (const [index, right] of picks.entries()) {
    const choice = on.position().question.choices.findIndex((offered) => offered.right === right) + 1;
    on.must({ type: "pick", seat: index + 2, choice });
  }
  goTo(on, "revealed");
}

test("a report shows who got each question right, and its CSV holds no formula", async () => {
  const questions = markedQuestions();
  questions[1] = { question: "=1+1", answer: "+2", wrong: ["-2", "@two"] };
  const on = await stage({ questions });
  const teams = startClassGame(on);
  ask(on, "right r0r", [true, false]);
  ask(on, "-2", [false]);
  ask(on, "right r2r", [true, true]);
  ask(on, "right r3r", [false, false]);
  on.must("undo");

  const report = on.must({ type: "game-report", game: sheet(on).games[0].id });
  expect(report).toMatchObject({ className: "7B", finished: false, mostMissed: [2, 1] });
  expect(report.teams.map((team) => team.right)).toEqual([2, 2, 1]);
  expect(report.questions[1].answers).toEqual([
    { outcome: "buzz-wrong", right: false, answer: "-2", captain: teams[0].members[1] },
    { outcome: "wrong", right: false, answer: "-2", captain: teams[1].members[1] },
    { outcome: "-", right: false, answer: null, captain: teams[2].members[1] },
  ]);
  const rows = parse(report.csv, { bom: true, columns: true });
  expect(rows.map((row) => [row.Question, row["Who got it right"], row["Most missed (rank)"]])).toEqual([
    ["Question q0q?", "Comets, Foxes", "2"],
    ["'=1+1", "", "1"],
    ["Question q2q?", "Comets, Foxes, Dragons", ""],
  ]);
  expect(rows.flatMap(Object.values).filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
});

test("a class is owed none of the made-up prizes", async () => {
  const on = await stage();
  startClassGame(on);
  on.must({ type: "correct", seat: 1, earned: 1 });
  goTo(on, "deciding");
  landOn(on, 2, 3);
  goTo(on, "over");
  expect([on.position().players[0].prizes.length, on.must("list-prizes").won]).toEqual([1, []]);
});

describe("deleting a class", () => {
  const traces = (files) =>
    [...files].filter(([, text]) => /7B|Quill|Rook|Addy/.test(text)).map(([path]) => path);

  test("leaves no name in any file or view, and nobody else's game is touched", async () => {
    const files = new Map([["classes.json.damaged-1", '{"classes": [{"name": "7B", "Ada Quill']]);
    const on = await room({ disk: memoryDisk(files), rules: mugRules(5) });
    winWith(on, "Visitor", 900, { rules: "tv" });
    on.must({ type: "deal-class", className: "8C", list: "Hal\nIda\nJo" });
    on.seated("Ada Quill", 1);
    await on.phone("Addy").join();
    startClassGame(on, "fair");
    on.must({ type: "correct", seat: 1, earned: 1 });
    goTo(on, "deciding");
    landOn(on, 2, 3);
    goTo(on, "over");
    startClassGame(on);
    playLesson(on, { until: () => on.position().asked === 1 });
    expect(traces(files)).toEqual(expect.arrayContaining(["classes.json", "phones.json"]));
    expect(on.must("list-prizes").won).toHaveLength(1);
    const seq = on.runner.seq;

    on.must({ type: "delete-class", className: "7B" });
    expect(traces(files)).toEqual([]);
    expect(on.must({ type: "list-prizes", rules: "fair" })).toEqual({
      won: [],
      stock: [{ name: "Mug", left: 4 }],
    });
    expect(traces([["view", JSON.stringify(on.show.hostView())]])).toEqual([]);
    expect(on.must("list-games").games.map((game) => game.players[0].name)).toEqual(["Visitor"]);
    const after = (await stage({ disk: memoryDisk(files) })).show.hostView();
    expect(after).toMatchObject({ game: null, rooms: { classes: ["8C"] }, champions: [{ name: "Visitor" }] });
    expect(after.seq).toBeGreaterThanOrEqual(seq);
  });

  test("leaves nothing on a pupil's phone, or of their results", async () => {
    const files = new Map();
    const on = await classRoom({ disk: memoryDisk(files) });
    const phones = [on.pupil("Ada Quill"), on.pupil("Ben Rook"), on.pupil("Addy", "waiting")];
    on.must("start-game");
    goTo(on, "picking");
    await phones[0].vote(1);
    on.must({ type: "remove-phone", phone: phones[1].id });
    on.must({ type: "show-teams", shown: true });
    expect(traces(files).filter((path) => path.endsWith(".votes"))).toHaveLength(1);
    on.forClass("delete-class");
    const views = [on.show.hostView(), ...phones.map(({ id }) => on.show.phoneView(id))];
    expect(traces([...files, ["views", JSON.stringify(views)]])).toEqual([]);
    expect(phones.map((phone) => phone.own().status)).toEqual(["new", "new", "new"]);
  });

  test("during another's game takes its pupils' phones and votes alone, and no console starts it again", async () => {
    const files = new Map();
    const on = await classRoom({ disk: memoryDisk(files) });
    const [ada, visitor] = [on.pupil("Ada Quill"), on.seated("Visitor", 2)];
    on.pupil("Addy", "waiting");
    on.must({ type: "new-game", rules: "whole-class", players: ["Staff", "Parents"] });
    on.forClass("set-up");
    goTo(on, "picking");
    await ada.vote(1);
    on.forClass("delete-class");
    expect([on.game().podiums[1].name, visitor.own().seat]).toEqual(["Parents", 2]);
    expect(traces([...files, ["view", JSON.stringify(on.show.hostView())]])).toEqual([]);
    on.must({ type: "start-game", abandon: true });
    expect([on.show.hostView().rooms.classes, traces(files)]).toEqual([[], []]);
  });

  test("finds its games when the list of classes was lost", async () => {
    const files = new Map();
    const before = await stage({ disk: memoryDisk(files) });
    startClassGame(before);
    winWith(before, "Visitor", 900, { abandon: true });
    files.delete("classes.json");
    const on = await stage({ disk: memoryDisk(files) });
    on.must({ type: "deal-class", className: "7B", list: PUPILS.join() });
    on.must({ type: "delete-class", className: "7B" });
    expect(traces(files)).toEqual([]);
    expect(on.game().podiums[0].name).toBe("Visitor");
  });
});
