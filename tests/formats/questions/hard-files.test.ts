import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { read } from "./reading.ts";

const file = (name) => readFileSync(new URL(`hard/${name}`, import.meta.url));
/** Files after the shapes of public ones, with model-labelled results. */
const EXPECTED = JSON.parse(file("expected.json").toString());
/** These are put to the user. The roles on offer are right as they stand, but for the grid, which has no answers. */
const ASKED = [
  "category-grid.csv",
  "picture-column-russian.csv",
  "chinese-headings.csv",
  "zero-based-no-zero.json",
];
const pairsOf = ({ questions }) => questions.map(({ question, answer }) => [question, answer]);

test.each(Object.keys(EXPECTED).filter((name) => !ASKED.includes(name)))("%s reads right", async (name) => {
  const { pairs, never = [] } = EXPECTED[name];
  const bank = await read(file(name));
  expect(pairsOf(bank)).toEqual(pairs);
  const shown = bank.questions
    .flatMap(({ question, answer, wrong }) => [question, answer, ...wrong])
    .join("\n");
  expect(never.filter((text) => shown.includes(text))).toEqual([]);
});

test.each([
  ["category-grid.csv", "its headings are not known", undefined],
  ["picture-column-russian.csv", "its headings are not known", ["Марс", "Собака", "Ртуть"]],
  ["chinese-headings.csv", "its headings are not known", ["火星", "狗", "汞"]],
  [
    "zero-based-no-zero.json",
    '1 is "Mars" if the choices count from 0, and "Venus" if from 1',
    ["Mars", "Dog", "Mercury"],
  ],
])("%s leads to the column picker", async (name, cause, answers) => {
  const { message, table } = await read(file(name)).catch((error) => error);
  expect(message).toContain(cause);
  if (!answers) return;
  const confirmed = await read(file(name), { columns: table.roles, headerLine: table.headerLine });
  expect(confirmed.questions.map(({ answer }) => answer)).toEqual(answers);
});
