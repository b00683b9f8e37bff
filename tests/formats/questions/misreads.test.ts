import { expect, test } from "vitest";
import { outline, read } from "./reading.ts";

test.each([
  [
    "a missing category",
    "Topic,Question,Answer,Wrong 1,Wrong 2",
    "Seas,Name the first.,x,y,z",
    "Name the third.,x,y,z",
  ],
  ["a missing wrong answer", "Question,Wrong 1,Wrong 2,Answer,Topic", "One?,y,z,x,Seas", "Three?,y,x,Hills"],
  ["a number with a comma", "Question,Answer,Wrong 1,Wrong 2,Wrong 3", "One?,x,y,z", "Metres?,1,000,10,100"],
])("%s moves no answer", async (_, header, whole, shifted) => {
  expect((await outline([header, whole, whole, shifted].join("\n"))).slice(2)).toEqual([
    expect.stringMatching(/^4: its cells seem to have moved/),
  ]);
});

test.each([
  ["Swedish headings", "Fråga;Fel;Rätt\nRöd planet;Venus;Mars\nSkäller;Katt;Hund", "headings are not known"],
  [
    "Japanese headings",
    "問題,不正解,正解\n赤い惑星は,金星,火星\n吠える動物は,猫,犬",
    "headings are not known",
  ],
  ["an Option 0", "question,option0,option1,option2,answer\nRed?,Venus,Mars,Pluto,1", "count from 0"],
  [
    "rows quoted twice",
    '"Red?,""Venus"; Mars;" Pluto"",""2\n"Big?,""Mars"; Sun;" Moon"",""2',
    "quotes and separators",
  ],
])("%s lead to the column picker", async (_, text, cause) => {
  await expect(read(text)).rejects.toMatchObject({ message: expect.stringContaining(cause), table: {} });
});

test.each([
  ["Question,Answer,IsCorrect\nRed?,Venus,0\nRed?,Mars,1\nBarks?,Cat,0\nBarks?,Dog,1", "a row of its own"],
  ["Question,Option,Correct\nRed?,Venus,no\n,Mars,yes\nBarks?,Cat,no\n,Dog,yes", "a row of its own"],
  ["Mars\nRed planet?\nDog\nWho barks?\nMercury\nLiquid metal?", "may stand above its question"],
])("a layout that would play wrong answers is refused: %j", async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});

test.each([
  "Red planet?,Mars,Its soil is full of rust.\nWho barks?,Dog,It warns its pack.",
  "Question Red planet?\nAnswer Mars\n\nQuestion Who barks?\nAnswer Dog",
  JSON.stringify([
    { question: "Red planet?", options: ["Dog", "Mars"], correct: [false, true] },
    { question: "Who barks?", options: ["Dog", "Mars"], correct: ["true", "false"] },
  ]),
])("an explanation, a label or a flag is no answer: %j", async (text) => {
  expect(await outline(text)).toEqual(["Red planet? = Mars / Dog", "Who barks? = Dog / Mars"]);
});
