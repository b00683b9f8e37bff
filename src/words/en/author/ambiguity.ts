/** Each follows "the columns are ambiguous:". */
export const ambiguityWords = {
  column: (letter: string, heading: string): string => `column ${letter}${heading && ` (${heading})`}`,
  severalQuestions: (columns: readonly string[]): string =>
    `the question could be in ${columns.join(" or ")}`,
  noHeader: (doubt: string): string => `no header was recognised, and ${doubt}`,
  unknownHeadings: (line: number): string =>
    `line ${line} looks like a header, but its headings are not known`,
  questionsAllOver: "more than one column holds questions",
  zeroOrOne: (line: number, key: number, fromZero: string, fromOne: string): string =>
    `on line ${line}, the right answer ${key} is ${fromZero} if the choices count from 0, and ${fromOne} if from 1`,
  strayQuotes: "most rows have quotes and separators inside their cells",
  unevenRows: "the rows are not laid out alike",
  answerOrNumber: (letter: string): string =>
    `column ${letter} could be an answer or the position of the right one`,
  noRightColumn: "nothing says which column is the right answer",
  noKey: "no column says which answer is right",
  textOrPosition: (line: number, key: string): string =>
    `on line ${line}, the right answer ${key} could be a choice's text or its position`,
  keyNamesNothing: (column: string): string => `the right answers in ${column} do not name the choices`,
  noQuestion: "no column is marked as the question",
  noChoices: "the right answer is a letter or number, but no columns are marked as choices",
  unknownChoices: "the right answers seem to name choices, but no heading says which columns those are",
};
