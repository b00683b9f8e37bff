import { expect, test } from "vitest";
import { restock, shownBoard, shownFace } from "../../../machines/rules/prizes.ts";
import { at, played, tvWith } from "./sheet.ts";

const prize = (name, value, stock = null) => ({ name, value, stock });
const shown = ({ rules, position }, square = 2, face = 3) => shownFace(rules, position, square, face);
const names = ({ shelf }) => Object.values(shelf).map((shelved) => shelved?.name ?? null);
const opened = (prizes) => played(at({ earned: "5,6,7" }), prizes ? tvWith({ prizes }) : "tv");
const win = (game) => game.stopOn(2, 3).send("NEXT");
const whammy = (game) => game.stopOn(1, 2).send("NEXT");

test("every prize face shows a different prize while the list allows", () => {
  const { shelf } = opened();
  expect(Object.keys(shelf)).toEqual(["2.3", "7.2", "10.3", "13.3", "15.3", "17.2"]);
  expect(new Set(names({ shelf })).size).toBe(6);
  expect(
    names(opened([prize("Mug", 1), prize("Kite", 2)]))
      .sort()
      .join(),
  ).toBe("Kite,Kite,Kite,Mug,Mug,Mug");
});

test("the draw can put any prize of the list on a face", () => {
  const { rules, position } = opened();
  const list = rules.rounds[0].prizes;
  const drawn = list.map((_, draw) => restock(rules, { ...position, shelf: {} }, draw).shelf["2.3"]);
  expect(drawn).toEqual(list.map(({ name, value }) => ({ name, value })));
});

test("the winner holds the prize, another takes its place, and the rest stay", () => {
  const before = opened();
  const won = before.shelf["2.3"];
  const game = win(before);
  expect(game).toMatchObject({ scores: [won.value, 0, 0], prizes: [[won], [], []] });
  expect(game.shelf["2.3"].name).not.toBe(won.name);
  expect({ ...game.shelf, "2.3": won }).toEqual(before.shelf);
});

test("the face changes even when the prize won is the rarest on show", () => {
  const game = opened([prize("Mug", 1), prize("Kite", 2)]);
  const faces = [game, win(game), win(win(game))].map((step) => shown(step).name);
  expect(faces).toEqual(["Mug", "Kite", "Mug"]);
});

test("a list of one prize shows it again", () => {
  expect(shown(win(opened([prize("Mug", 9)])))).toEqual({ kind: "prize", name: "Mug", value: 9 });
});

test("a prize whose stock is held leaves every face, and a Whammy puts it back", () => {
  const start = opened([prize("Mug", 100, 2)]);
  expect(names(win(start))).toEqual(Array(6).fill("Mug"));
  expect(names(win(win(start)))).toEqual(Array(6).fill(null));
  expect(whammy(win(win(start)))).toMatchObject({ prizes: [[], [], []], shelf: start.shelf });
});

test("with no prize left, a prize face shows the list's mean value in cash", () => {
  const start = opened([prize("Mug", 100, 1), prize("Kite", 301, 1)]);
  expect(names(win(start))).toEqual(Array(6).fill("Kite"));
  expect(shown(win(win(start)))).toEqual({ kind: "cash", amount: 201, spin: false });
  expect(win(win(win(start))).scores[0]).toBe(602);
});

test("a correction that takes a prize away puts it back on the board", () => {
  const held = win(opened([prize("Mug", 100, 1)]));
  const corrected = (score) => held.send({ type: "CORRECT", seat: 1, score });
  expect(corrected(100).prizes[0]).toHaveLength(1);
  expect(corrected(99).prizes[0]).toEqual([]);
  expect(shown(corrected(99)).name).toBe("Mug");
});

test("Add-A-One acts on prizes too, and then shows a prize of its own", () => {
  const game = win(opened([prize("Mug", 100)]))
    .stopOn(5, 2)
    .send("NEXT");
  expect(game.scores[0]).toBe(1100);
  expect(shown(game, 5, 2).name).toBe("Mug");
});

test("the board shows prizes before its half has drawn them, and the drawn ones after", () => {
  const prizeNames = ({ rules, position }) =>
    shownBoard(rules, position)
      .flat()
      .flatMap((face) => (face.kind === "prize" ? [face.name] : []));
  const drawn = opened();
  const [key] = Object.keys(drawn.shelf);
  const shelf = { ...drawn.shelf, [key]: { name: "Kite", value: 1 } };
  expect(prizeNames(played(""))).toHaveLength(Object.keys(shelf).length);
  expect(prizeNames({ ...drawn, position: { ...drawn.position, shelf } })).toContain("Kite");
});

test("a correction while a prize is still lit replaces it, as going on would", () => {
  const won = opened().stopOn(2, 3);
  expect(won.send({ type: "CORRECT", seat: 2, earned: 1 }).shelf).toEqual(won.send("NEXT").shelf);
  expect(won.send("NEXT").shelf["2.3"]).not.toEqual(won.shelf["2.3"]);
});
