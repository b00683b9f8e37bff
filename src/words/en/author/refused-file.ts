/** Why a question file is refused. Those in lower case follow "Cannot read FILE:". */
export const refusedFileWords = {
  tooLarge: (mb: number, limitMb: number): string =>
    `it is too large: ${mb} MB, and the limit is ${limitMb} MB. Split it into smaller files.`,
  tooLargeUnzipped: (mb: number, limitMb: number): string =>
    `it is too large: ${mb} MB when unzipped, and the limit is ${limitMb} MB. Split it into smaller files.`,
  badJson: (line: number): string =>
    `it is not valid JSON near line ${line}. Look for a missing comma, quote or bracket.`,
  tooManyRows: "it has more than a million rows. Split it into smaller files.",
  binary:
    "it is neither text nor a workbook. Save the questions as CSV or xlsx, and drop pictures and clips together with that file.",
  unknownEncoding: (encoding: string): string =>
    `"${encoding}" is not a known encoding. Try a name such as windows-1251 or shift_jis.`,
  notText: "it is not text",
  tooMuchMemory: "reading it takes too much memory. Split it into smaller files.",
  noWorker: (cause: string): string =>
    `the reader did not start: ${cause}. Close other programs and try again.`,
  noRecords: 'it is JSON, but holds no records with keys such as "question" and "answer".',
  noSuchSheet: (wanted: string, names: string): string =>
    `it has no sheet named ${wanted}. Its sheets are ${names}.`,
  otherDocument: "a kind of document that cannot be read",
  noBankInZip: "it is a zip with no question file in it. Zip the table together with its pictures and clips.",
  severalBanksInZip: (names: string): string =>
    `it holds several question files: ${names}. Give each a zip of its own.`,
  damaged: "it is damaged, or has a password. Open it in the program that made it, and save it again.",
  ambiguous: (fault: string): string => `the columns are ambiguous: ${fault}.`,
  rowForEachChoice: "each choice has a row of its own. Put a question and all its choices on one row.",
  answersAbove: (line: number): string =>
    `line ${line} is no question, and the last question has no answer, so each answer may stand above its question. Put each answer below its question.`,
  emptyHeaderLine: (line: number): string => `line ${line} is empty, so it cannot be the header.`,
  oldOffice: "an old .xls or .doc file, or one with a password",
  pdf: "a PDF",
  richText: "rich text",
  markup: "a web page, or XML that is not Moodle's",
  otherKind: (kind: string): string => `it is ${kind}. Save the questions as xlsx, CSV or plain text.`,
  empty: "it is empty.",
  unknownFormat:
    "it is not a table, a list of questions, GIFT or JSON. Put each question on a line, then a tab or a comma, then its answer.",
  unopened: (cause: string): string => `${cause}. Check the path.`,
  cannotRead: (name: string, cause: string): string => `Cannot read ${name}: ${cause}`,
  pointOnConsole: (refusal: string): string =>
    `${refusal} Start without the file, drop it on the host console and point at its columns.`,
  noQuestions: (name: string): string => `${name} holds no questions.`,
  allSkipped: (name: string, line: number, reason: string): string =>
    `${name} holds no question that can be played. Line ${line} is skipped: ${reason}.`,
};
