import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isRightAnswer } from "../../../machines/rules/answers/judge.ts";
import { read } from "./reading.ts";

const { questions, skipped } = await read(readFileSync("content/questions/built-in.csv"));

test("the built-in bank reads whole, with no question twice", () => {
  expect(skipped).toEqual([]);
  expect(new Set(questions.map(({ question }) => question)).size).toBe(260);
});

test("each question fills its three choices or is true-or-false, and has an answer short enough to type", () => {
  for (const { question, answer, wrong } of questions) {
    expect([question, new Set([answer, ...wrong]).size]).toEqual([
      question,
      question.startsWith("True or false") ? 2 : 4,
    ]);
    expect(answer.length).toBeLessThanOrEqual(20);
  }
});

test("every accepted answer is ruled right, and no wrong one is, even where the judge is not shown the list", () => {
  const misjudged = questions.flatMap((question) => [
    ...(question.accepted ?? []).filter((typed) => !isRightAnswer(typed.toLowerCase(), question)),
    ...question.wrong.filter((typed) => isRightAnswer(typed, { ...question, wrong: [] })),
  ]);
  expect(misjudged).toEqual([]);
  expect(questions.find(({ answer }) => answer === "Femur").accepted).toEqual(["Thigh bone"]);
});
