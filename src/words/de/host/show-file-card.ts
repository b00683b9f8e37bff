import type { showFileCardWords as english } from "../../en/host/show-file-card.ts";

export const showFileCardWords: typeof english = {
  heading: "Showdatei",
  help: "Aussehen, Klang, Regelwerke, Fragen, Teilnehmer und Einrichtung in einer Datei, für einen anderen Computer. Sie enthält die Antworten, aber nie den Schlüssel oder eine Klasse.",
  export: "Exportieren",
  import: "Importieren…",
  busy: "Läuft…",
  exported: "Die Show ist exportiert.",
  imported: "Die Show ist importiert.",
  preview: (file) => `Was ${file} ändern würde`,
  actions: { new: "Neu", replace: "Ersetzt", same: "Gleich", kept: "Ausgelassen" },
  nothingNew: "Darin ist nichts zu importieren.",
  copiesKept: "Von allem Ersetzten bleibt eine Kopie im Datenordner.",
  confirm: "Importieren",
  confirmReplacing: "Ersetzen und importieren",
  cancel: "Abbrechen",
};
