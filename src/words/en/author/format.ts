/** Kinds of question file that have no name of their own. */
export const formatWords = {
  tabs: "tab-separated text",
  semicolons: "CSV with semicolons",
  bars: "text separated by bars",
  terms: "a list of terms",
  workbook: "Excel workbook",
};
