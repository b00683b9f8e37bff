import { describe, expect, test } from "vitest";
import { at, present, shuffled } from "../../../machines/rules/basics.ts";
import {
  choicesAfterAnswer,
  dealChoices,
  isTrueOrFalse,
  verdictFits,
} from "../../../machines/rules/choices.ts";
import { choiceKey } from "../../../machines/rules/question.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { expectEven, tally } from "./chi-square.ts";
import { CHOICES } from "./sheet.ts";

const twoWay = (right, wrong) => [
  { text: right, right: true },
  { text: wrong, right: false },
];
const listed = (choices) => choices.map(({ text, right }) => (right ? `${text}!` : text)).join(" ");

describe("the choices after an answer, with ! on the right one", () => {
  test.each([
    ["a right answer, then two wrong ones", " paree ", true, "paree! Oslo Bern"],
    ["a right answer in the bank's spelling", "PARIS", true, "Paris! Oslo Bern"],
    ["a right answer that the host did not type", "", true, "Paris! Oslo Bern"],
    ["a wrong answer, the right one and one wrong one", "Rome", false, "Rome Paris! Bern"],
    ["a wrong answer that was dealt is not listed twice", "bern", false, "Bern Oslo Paris!"],
  ])("%s", (_, text, right, choices) => {
    expect(listed(choicesAfterAnswer(CHOICES, text, right))).toBe(choices);
  });

  test("a true-or-false question has just its two", () => {
    expect(listed(choicesAfterAnswer(twoWay("True", "False"), "nope", false))).toBe("False True!");
    expect(listed(choicesAfterAnswer(twoWay("True", "False"), "yep", true))).toBe("True! False");
  });

  test("any other question with one wrong answer lists the buzzer's words too", () => {
    expect(listed(choicesAfterAnswer(twoWay("Paris", "Oslo"), "Rome", false))).toBe("Rome Paris! Oslo");
  });
});

test.each(["True False", "no YES", "Wahr Falsch", "Richtig Falsch", "Vrai Faux", "Verdadero Falso"])(
  "%s is true or false",
  (pair) => expect(isTrueOrFalse(twoWay(...pair.split(" ")))).toBe(true),
);

test("a wrong answer needs words, unless there is only one that it can be", () => {
  expect(verdictFits(CHOICES, " ", false)).toBe(false);
  expect(verdictFits(CHOICES, "", true)).toBe(true);
  expect(verdictFits(twoWay("Yes", "No"), "", false)).toBe(true);
});

test("letter case, spacing and the coding of an accent make no new choice", () => {
  expect(choiceKey("  Cafe\u0301 \t au  LAIT ")).toBe("caf\u00e9 au lait");
});

describe("the order gives nothing away", () => {
  const question = { question: "?", answer: "M", wrong: ["A", "N", "Z"] };
  const orders = (list) => {
    const [random, counts] = [seededRandom(7), new Map()];
    for (let deal = 0; deal < 6000; deal++) tally(counts, list(dealChoices(question, random)));
    return counts;
  };

  test("each way to deal the answer and two of three wrong ones is equally likely", () => {
    const counts = orders(listed);
    expectEven(counts, 18);
    for (const order of counts.keys()) expect(order).toMatch(/^([ANZ] )*M!( [ANZ])*$/);
  });

  test.each(["Rome", "A", "Z"])(
    "after the wrong answer %s, the right one is second as often as third",
    (text) => {
      expectEven(
        orders((dealt) => choicesAfterAnswer(dealt, text, false).findIndex((choice) => choice.right)),
        2,
      );
    },
  );

  test("a shuffle leaves its source alone", () => {
    const seats = [1, 2, 3];
    expect([shuffled(seats, (bound) => bound - 1), seats]).toEqual([
      [3, 2, 1],
      [1, 2, 3],
    ]);
  });
});

test("a broken position is an error that says so, never a wrong ruling", () => {
  expect(() => at([1, 2], 2)).toThrow("nothing at index 2 of 2");
  expect(() => present(null)).toThrow(/missing a part/);
});

test("where only case parts two choices, a verdict must fit the one that was typed exactly", () => {
  const fits = (text) => [true, false].map((right) => verdictFits(twoWay("Co", "CO"), text, right));
  expect(["Co", "CO", "co"].map(fits)).toEqual([
    [true, false],
    [false, true],
    [true, true],
  ]);
});
