/** The library of question banks. */
export const libraryWords = {
  builtIn: "Built-in questions",
  previewClosed: "That preview has closed. Drop the file again.",
  brokenUpload: (name: string): string => `${name} did not arrive whole. Send it again.`,
  nothingToSave: "There is no question to save.",
  noSuchBank: "That bank is no longer in the library.",
  readOnly: (name: string): string => `"${name}" cannot be changed. Make a copy and edit that.`,
  staleEdit: "The bank has changed since this page showed it. Look again, then repeat the change.",
  unplayable: (reason: string): string => `This question cannot be played: ${reason}.`,
  damaged: "it is damaged",
  overtaken: (name: string): string => `${name} was put aside for a later file or choice.`,
  notSkipped: "That row is no longer among those skipped.",
  noteOn: (name: string, note: string): string => `${name}: ${note}`,
  mediaGone: (number: number): string =>
    `The picture or clip of question ${number} is no longer in the data folder. Add it again or remove it, then export.`,
  categoryEmptied: (names: readonly string[]): string =>
    `No question is left in ${names.map((name) => `"${name}"`).join(", ")}, so all categories are in play.`,
  damagedAsked: (path: string, copy: string): string =>
    `${path} is damaged, so some questions may be asked again. A copy is in ${copy}.`,
  cannotOpen: (path: string, cause: string): string => `Cannot open ${path}: ${cause}. It was left as it is.`,
  cannotSave: (path: string, cause: string): string =>
    `Cannot save ${path}: ${cause}. Free some space or check the folder's permissions.`,
  someSkipped: (name: string, count: number, line: number, reason: string): string =>
    `${name}: ${count} skipped, such as line ${line}: ${reason}. "bigboard questions check" lists them all.`,
};
