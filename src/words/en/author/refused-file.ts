/** Why a question file is refused. Those in lower case follow "Cannot read FILE:". */
export const refusedFileWords = {
  tooLarge: (mb: number, limitMb: number): string =>
    `it is too large: ${mb} MB, and the limit is ${limitMb} MB. Split it into smaller files.`,
  tooLargeUnzipped: (mb: number, limitMb: number): string =>
    `it is too large: ${mb} MB when unzipped, and the limit is ${limitMb} MB. Split it into smaller files.`,
  badJson: (line: number): string =>
    `it is not valid JSON near line ${line}. Look for a missing comma, quote or bracket.`,
  tooManyRows: "it has more than a million rows. Split it into smaller files.",
  binary: "it is neither text nor an xlsx workbook. Save the questions as CSV or xlsx.",
  unknownEncoding: (encoding: string): string =>
    `"${encoding}" is not a known encoding. Try a name such as windows-1251 or shift_jis.`,
  otherEncoding:
    'its encoding is not UTF-8, UTF-16 or Windows-1252. Save it as "CSV UTF-8", or name the encoding with --encoding.',
  noSuchSheet: (wanted: string, names: string): string =>
    `it has no sheet named ${wanted}. Its sheets are ${names}.`,
  notAWorkbook:
    "it is a zip file or a document, but not an xlsx workbook. Save the questions as xlsx or CSV.",
  damagedWorkbook: "the workbook is damaged. Open it in a spreadsheet program and save it again.",
  ambiguous: (fault: string): string => `the columns are ambiguous: ${fault}.`,
  emptyHeaderLine: (line: number): string => `line ${line} is empty, so it cannot be the header.`,
  oldOffice: "an old .xls or .doc file, or one with a password",
  pdf: "a PDF",
  richText: "rich text",
  markup: "XML or a web page",
  otherKind: (kind: string): string => `it is ${kind}. Save the questions as xlsx, CSV or plain text.`,
  empty: "it is empty.",
  unknownFormat:
    "it is not a table, GIFT, Aiken, JSON or OpenTriviaQA. Put each question on a line, then a tab or a comma, then its answer.",
  unopened: (cause: string): string => `${cause}. Check the path.`,
  cannotRead: (name: string, cause: string): string => `Cannot read ${name}: ${cause}`,
  pointOnConsole: (refusal: string): string =>
    `${refusal} Start without the file, drop it on the host console and point at its columns.`,
  noQuestions: (name: string): string => `${name} holds no questions.`,
  allSkipped: (name: string, line: number, reason: string): string =>
    `${name} holds no question that can be played. Line ${line} is skipped: ${reason}.`,
};
