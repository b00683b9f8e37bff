import type { Question } from "../../machines/rules/question.ts";

/** Who plays, what they are asked, and how rich they get. */
export interface Cast {
  readonly names: readonly string[];
  readonly members: readonly string[];
  readonly questions: readonly Question[];
  readonly scores: readonly number[];
}

/** More than any shipped ruleset deals, spares included. */
const BANK_SIZE = 40;

function bank(questions: readonly Question[]): Question[] {
  return Array.from({ length: BANK_SIZE / questions.length }, () => questions).flat();
}

const plain: Cast = {
  names: ["Maya", "Theo", "Grandpa Joe"],
  members: ["Priya", "Sam"],
  scores: [4750, 12_400, 8025],
  questions: bank([
    {
      question: "Which planet has the tallest volcano in the solar system?",
      answer: "Mars",
      wrong: ["Venus", "Mercury"],
      category: "Space",
    },
    { question: "How many hearts does an octopus have?", answer: "Three", wrong: ["One", "Eight"] },
    { question: "A tomato is a fruit. True or false?", answer: "True", wrong: ["False"], category: "Food" },
    { question: "Which instrument has 88 keys?", answer: "Piano", wrong: ["Accordion", "Harp"] },
  ]),
};

const LONG_QUESTION =
  "A train leaves the coast at nine in the morning and climbs towards the mountains at sixty kilometres an hour, " +
  "while a second train leaves the summit an hour later and rolls down the very same line at ninety. The line is " +
  "three hundred and sixty kilometres long and has a single passing place, which the engineers put exactly where " +
  "the two trains meet each day. At what time will both the drivers wave?";

/** The most that a page must hold: a 40-letter name, a 400-letter question, Arabic, Japanese and seven digits. */
const hard: Cast = {
  names: [
    "Wolfeschlegelsteinhausenbergerdorffwomma",
    "عبد الرحمن بن محمد الخوارزمي",
    "山田さくらと愉快な仲間たち",
  ],
  members: ["Maria de los Angeles Fernandez y Quintana".slice(0, 40), "<b>Sam</b>"],
  scores: [1_234_567, 9_876_543, 8025],
  questions: bank([
    {
      question: LONG_QUESTION,
      answer: "At noon, when each of the two trains has covered exactly one half of the whole line",
      wrong: ["At eleven, a little before the slower train has reached the first of the tunnels", "At one"],
      category: "Mathematics, mechanics and the running of mountain railways",
    },
    {
      question: "ما هو أكبر كوكب في المجموعة الشمسية؟",
      answer: "المشتري",
      wrong: ["زحل", "المريخ"],
      category: "الفضاء",
    },
    {
      question: "日本で一番高い山は、次のうちどれでしょうか？",
      answer: "富士山",
      wrong: ["北岳", "槍ヶ岳"],
      category: "地理",
    },
    {
      question: 'What does <img src="x" onerror="alert(1)"> put on a page?',
      answer: "<i>A broken picture</i>",
      wrong: ["<script>alert(2)</script>", "&amp;"],
      category: "<u>HTML</u>",
    },
  ]),
};

const one: Cast = { ...plain, names: ["Maria de los Angeles Fernandez"], scores: [12_400] };
const two: Cast = {
  ...plain,
  names: ["Grandpa Joe", "The Magnificent Thompson Twins"],
  scores: [4750, 12_400],
};
const six: Cast = {
  ...plain,
  names: ["Maya", "The Magnificent Thompson Twins", "Grandpa Joe", ...hard.names],
  scores: [4750, 12_400, 8025, 1_234_567, 0, 950],
};

export const CASTS = { plain, hard, one, two, six };
