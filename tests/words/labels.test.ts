import { expect, test } from "vitest";
import { cellOf, SQUARES } from "../../machines/rules/squares.ts";
import { amountText, shortAmountText } from "../../src/words/amounts.ts";
import { boardPage as words } from "../../src/words/en/board-page.ts";
import { faceLabel } from "../../src/words/face-label.ts";

test.each([
  ["$", "$1,234,567", "$1,234,567"],
  ["€", "€1,234,567", "€1,234,567"],
  ["R$", "R$1,234,567", "R$1,234,567"],
  ["points", "1,234,567 points", "1,234,567"],
  ["点", "1,234,567 点", "1,234,567"],
  ["", "1,234,567", "1,234,567"],
])("an amount in %j", (unit, full, short) => {
  expect([amountText(words, 1_234_567, unit), shortAmountText(words, 1_234_567, unit)]).toEqual([
    full,
    short,
  ]);
});

test.each([
  [{ kind: "cash", amount: 500, spin: false }, "$500"],
  [{ kind: "cash", amount: 3000, spin: true }, "$3,000 + a spin"],
  [{ kind: "prize", name: "Jukebox", value: 1840 }, "Jukebox ($1,840)"],
  [{ kind: "whammy" }, "Whammy"],
  [{ kind: "move", move: "across" }, "Across the Board"],
  [{ kind: "add-a-one" }, "Add-A-One"],
  [{ kind: "double", spin: true }, "Double Your Money + a spin"],
  [{ kind: "cash-or-lose-whammy", amount: 2000 }, "$2,000 or Lose One Whammy"],
])("the face %j is %j", (face, label) => {
  expect(faceLabel(words, face, "$")).toBe(label);
});

test("the squares run clockwise from the top left", () => {
  const grid = Array.from({ length: 5 }, () => Array(6).fill(0));
  for (const square of SQUARES) grid[cellOf(square).row][cellOf(square).column] = square;
  expect(grid).toEqual([
    [1, 2, 3, 4, 5, 6],
    [18, 0, 0, 0, 0, 7],
    [17, 0, 0, 0, 0, 8],
    [16, 0, 0, 0, 0, 9],
    [15, 14, 13, 12, 11, 10],
  ]);
});
