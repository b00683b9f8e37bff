import { questionCount } from "./question-count.ts";

/** What a reader had to assume. */
export const noteWords = {
  borrowed: (count: number): string =>
    `For ${questionCount(count)} with no wrong answers, other questions' answers were borrowed.`,
  severalRight: (count: number): string =>
    `For ${questionCount(count)} with several right answers, the first is offered, and the others count when typed.`,
  aboutOtherChoices: (count: number): string =>
    `In ${questionCount(count)} the right answer is like "All of the above", but a game shows three shuffled choices.`,
  title: (line: number, text: string, moreLines: number): string =>
    `Taken as a title: line ${line}, ${text}${moreLines > 0 ? `, and ${moreLines} more` : ""}.`,
  noHeader: (parts: readonly string[]): string =>
    `No header was recognised, so the columns were read like this: ${parts.join("; ")}.`,
  readAs: {
    question: (letters: string): string => `${letters} as the question`,
    answer: (letters: string): string => `${letters} as the right answer`,
    choice: (letters: string): string => `${letters} as choices`,
    wrong: (letters: string): string => `${letters} as wrong answers`,
    category: (letters: string): string => `${letters} as the category`,
    picture: (letters: string): string => `${letters} as pictures`,
    audio: (letters: string): string => `${letters} as clips`,
  },
  encoding: (name: string): string =>
    `The text was read as ${name}. If letters look wrong, choose another encoding.`,
  onlyCaseDiffers: (count: number): string =>
    `In ${questionCount(count)} a wrong answer differs from the right one only in letter case.`,
  cards: "These were read as flash cards: the first two fields, without their HTML.",
  alternating: "Each question's answer was taken from the line below it.",
  bold: (count: number): string =>
    `In ${questionCount(count)} the choice in bold was taken as the right answer.`,
  sheetsLeft: (names: string): string => `Sheets not read: ${names}.`,
  sheetsRead: (names: string): string =>
    `Sheets read: ${names}. A question with no category takes its sheet's name.`,
  sheetRefused: (name: string, cause: string): string => `Sheet ${name} was not read, as ${cause}`,
  choicesAreWrong: (column: string): string =>
    `The right answers in ${column} are not among the choices, so those were taken as wrong.`,
  countsFromZero: (column: string): string =>
    `The numbers in ${column} include 0, so 0 was taken as the first choice.`,
  starred: "A choice marked with * was taken as the right answer.",
  unusedColumns: (names: string): string => `Columns not used: ${names}.`,
  adoptedQuestion: (name: string): string =>
    `No heading says "Question", so the questions were taken from ${name}.`,
};
