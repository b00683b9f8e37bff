import type { formatWords as english } from "../../en/author/format.ts";

export const formatWords: typeof english = {
  csv: "CSV",
  marks: "texte à séparateurs",
  list: "liste de questions",
  anki: "notes Anki",
  moodleXml: "XML Moodle",
  word: "document Word",
  ods: "classeur OpenDocument",
  tabs: "texte à tabulations",
  semicolons: "CSV à points-virgules",
  bars: "texte à barres verticales",
  terms: "liste de termes",
  workbook: "classeur Excel",
};
