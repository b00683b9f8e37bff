import type { formatWords as english } from "../../en/author/format.ts";

export const formatWords: typeof english = {
  csv: "CSV",
  marks: "Text mit Trennzeichen",
  list: "Fragenliste",
  anki: "Anki-Notizen",
  moodleXml: "Moodle-XML",
  word: "Word-Dokument",
  ods: "OpenDocument-Tabelle",
  tabs: "Text mit Tabulatoren",
  semicolons: "CSV mit Semikolons",
  bars: "Text mit senkrechten Strichen",
  terms: "Begriffsliste",
  workbook: "Excel-Mappe",
};
