/** Why a question is skipped. Each follows "Line 7 is skipped:". */
export const skipWords = {
  picture: "it has a picture, which the board cannot show",
  textOrPosition: (key: string): string =>
    `its right answer, ${key}, could be a choice's text or its position`,
  inSheet: (reason: string, sheet: string): string => `${reason} (sheet "${sheet}")`,
  noQuestion: "it has no question text",
  noRightAnswer: "it has no right answer",
  noWrongAnswer: "it has no wrong answer, and no other question has one to lend",
  sameAnswers: "its wrong answers are the same as the right one, apart from letter case or spacing",
  longQuestion: (limit: number): string => `the question is over ${limit} characters`,
  longAnswer: (limit: number): string => `an answer is over ${limit} characters`,
  notAChoice: (key: string): string => `its right answer, ${key}, is not one of its choices`,
  unplayableType: (type: string): string => `its type, ${type}, cannot be played`,
  extraCells: "it has more cells than the header; put quotes around text that holds the separator",
  strayText: "it has no choices and no ANSWER line",
  noAnswerLine: "it has no ANSWER line",
  noChoices: 'it has no choices such as "A. Paris"',
  description: "it is a description, with no answers in braces",
  unclosed: 'its answers have no closing "}"',
  severalSets: 'it has several sets of answers, or a brace that needs a "\\" before it',
  essay: "it is an essay question, with no right answer",
  matching: "it is a matching question",
  range: "it is a numerical question that accepts a range",
};

/** What a reader had to assume. */
export const noteWords = {
  borrowed: (count: number): string =>
    `For ${libraryWords.questions(count)} with no wrong answers, other questions' answers were borrowed.`,
  severalRight: (count: number): string =>
    `For ${libraryWords.questions(count)} with several right answers, only the first is offered.`,
  aboutOtherChoices: (count: number): string =>
    `In ${libraryWords.questions(count)} the right answer is like "All of the above", but a game shows three shuffled choices.`,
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
  },
  windows1252: "The text is not all UTF-8, so the rest was read as Windows-1252.",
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

/** Each follows "the columns are ambiguous:". */
export const ambiguityWords = {
  column: (letter: string, heading: string): string => `column ${letter}${heading && ` (${heading})`}`,
  severalQuestions: (columns: readonly string[]): string =>
    `the question could be in ${columns.join(" or ")}`,
  noHeader: (doubt: string): string => `no header was recognised, and ${doubt}`,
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

/** Kinds of question file that have no name of their own. */
export const formatWords = {
  tabs: "tab-separated text",
  semicolons: "CSV with semicolons",
  bars: "text separated by bars",
  terms: "a list of terms",
  workbook: "Excel workbook",
};

/** The library of question banks. */
export const libraryWords = {
  questions: (count: number): string => `${count.toLocaleString("en")} question${count === 1 ? "" : "s"}`,
  builtIn: "Built-in questions",
  previewClosed: "That preview has closed. Drop the file again.",
  brokenUpload: (name: string): string => `${name} did not arrive whole. Send it again.`,
  nothingToSave: "There is no question to save.",
  noSuchBank: "That bank is no longer in the library.",
  readOnly: (name: string): string => `"${name}" cannot be changed. Make a copy and edit that.`,
  staleEdit: "The bank has changed since this page showed it. Look again, then repeat the change.",
  unplayable: (reason: string): string => `This question cannot be played: ${reason}.`,
  damaged: "it is damaged",
  newer: "a later release of bigboard saved it",
  cannotOpen: (path: string, cause: string): string => `Cannot open ${path}: ${cause}. It was left as it is.`,
  cannotSave: (path: string, cause: string): string =>
    `Cannot save ${path}: ${cause}. Free some space or check the folder's permissions.`,
  someSkipped: (name: string, count: number, line: number, reason: string): string =>
    `${name}: ${count} skipped, such as line ${line}: ${reason}. "bigboard questions check" lists them all.`,
};

/** The console's Questions tab. */
export const libraryPageWords = {
  dropHere: "Drop a file anywhere on this page",
  formats:
    "Excel, CSV, Kahoot, Quizizz, Blooket, Gimkit, Quizlet, GIFT, Aiken or Open Trivia. No need to edit it first.",
  chooseFile: "Choose a file",
  paste: "Paste",
  pasteLabel: "Cells copied from a spreadsheet, or any of those formats as text",
  pasteExample: "Which planet is red?\tMars\tVenus\tNeptune",
  pastedName: "Pasted questions",
  preview: "Preview",
  typeThem: "Type them in",
  newBankName: "My questions",
  reading: (name: string): string => `Reading ${name}…`,
  cannotOpen: (name: string): string =>
    `The browser could not open ${name}. If it is a folder, drop the files in it.`,

  banksTitle: "Banks",
  banksHint: "Tick the banks to play from.",
  thisRunOnly: "This run only",
  open: "Open",
  openBank: (name: string): string => `Open ${name}`,

  inPlayTitle: (count: number): string => `${libraryWords.questions(count)} in play`,
  notYetAsked: (count: number): string =>
    `${count.toLocaleString("en")} not yet asked. None repeats until they run out.`,
  allAsked: "All have been asked. Those asked longest ago come first.",
  tooFew: (needed: number): string =>
    `A game needs ${needed}. When you start one, the built-in bank can make up the rest.`,
  startAfresh: "Start afresh",
  startedAfresh: "Every question in play counts as not yet asked.",
  order: "Order",
  orders: { shuffled: "Shuffled", "in-order": "In order" },
  categories: "Categories",
  allCategories: "All categories",
  noCategory: "No category",

  found: (count: number, skipped: number, format: string): string =>
    `Read as ${format}: ${libraryWords.questions(count)} to play, ${skipped === 0 ? "none" : skipped.toLocaleString("en")} skipped.`,
  skippedCount: (count: number): string => `${count.toLocaleString("en")} skipped`,
  bankName: "Name",
  saveAndPlay: "Save and play",
  save: "Save",
  cancel: "Cancel",
  saved: (name: string): string => `"${name}" is saved and in play.`,
  columnsTitle: "Columns",
  columnsHint: "Say what each column holds.",
  columnRole: (letter: string): string => `Column ${letter}`,
  roles: {
    question: "Question",
    answer: "Right answer",
    position: "Right letter or number",
    choice: "Choice",
    wrong: "Wrong answer",
    category: "Category",
    type: "Question type",
    picture: "Picture",
    unused: "Not used",
  },
  firstRowIsHeader: "The first row holds headings",
  readLikeThis: "Read it like this",
  line: (line: number): string => `Line ${line}`,

  andMore: (count: number): string => `and ${count.toLocaleString("en")} more`,

  back: "← All banks",
  readOnly: "This bank cannot be changed, but a copy of it can.",
  copy: "Make a copy",
  copyName: (name: string): string => `Copy of ${name}`,
  putInPlay: "Play from this bank",
  exportCsv: "Export CSV",
  deleteBank: "Delete bank",
  confirmDelete: "Yes, delete it",
  reallyDelete: (name: string): string => `Delete "${name}" and its questions?`,
  addQuestion: "Add a question",
  editQuestion: "Edit question",
  edit: "Edit",
  editNumber: (number: number): string => `Edit question ${number}`,
  deleteQuestion: "Delete",
  questionDeleted: "The question is deleted.",
  questionSaved: "The question is saved.",
  wrongAnswer: (number: number): string => `Wrong answer ${number}`,
  search: "Search",
  asked: "Asked",
  emptyBank: "This bank has no questions yet.",
  noMatch: "No question matches.",
  previous: "Previous",
  next: "Next",
  range: (first: number, last: number, all: number): string =>
    `${first.toLocaleString("en")}–${last.toLocaleString("en")} of ${all.toLocaleString("en")}`,
};
