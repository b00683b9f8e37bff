import type { formatWords as english } from "../../en/author/format.ts";

export const formatWords: typeof english = {
  csv: "CSV",
  marks: "texto con separadores",
  list: "lista de preguntas",
  anki: "notas de Anki",
  moodleXml: "XML de Moodle",
  word: "documento de Word",
  ods: "hoja de OpenDocument",
  tabs: "texto con tabuladores",
  semicolons: "CSV con punto y coma",
  bars: "texto con barras",
  terms: "lista de términos",
  workbook: "libro de Excel",
};
