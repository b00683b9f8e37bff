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
  newer: "a later release of bigboard saved it",
  cannotOpen: (path: string, cause: string): string => `Cannot open ${path}: ${cause}. It was left as it is.`,
  cannotSave: (path: string, cause: string): string =>
    `Cannot save ${path}: ${cause}. Free some space or check the folder's permissions.`,
  someSkipped: (name: string, count: number, line: number, reason: string): string =>
    `${name}: ${count} skipped, such as line ${line}: ${reason}. "bigboard questions check" lists them all.`,
};
