/** Kinds of question file that have no name of their own. */
export const formatWords = {
  csv: "CSV",
  marks: "text separated by marks",
  list: "a list of questions",
  anki: "Anki notes",
  moodleXml: "Moodle XML",
  word: "Word document",
  ods: "OpenDocument spreadsheet",
  tabs: "tab-separated text",
  semicolons: "CSV with semicolons",
  bars: "text separated by bars",
  terms: "a list of terms",
  workbook: "Excel workbook",
};
