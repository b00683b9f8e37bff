import type { refusedFileWords as english } from "../../en/author/refused-file.ts";
import { number } from "../grammar.ts";

export const refusedFileWords: typeof english = {
  tooLarge: (mb, limitMb) =>
    `die Datei ist zu groß: ${number(mb)} MB, erlaubt sind ${limitMb} MB. Teil sie in kleinere auf.`,
  tooLargeUnzipped: (mb, limitMb) =>
    `die Datei ist zu groß: entpackt ${number(mb)} MB, erlaubt sind ${limitMb} MB. Teil sie in kleinere auf.`,
  badJson: (line) =>
    `um Zeile ${line} ist das JSON ungültig. Such nach fehlenden Kommas, Anführungszeichen oder Klammern.`,
  tooManyRows: "die Datei hat über eine Million Zeilen. Teil sie in kleinere auf.",
  binary:
    "die Datei ist weder Text noch eine Tabelle. Speichere die Fragen als CSV oder xlsx und leg Bilder und Töne zusammen mit dieser Datei ab.",
  unknownEncoding: (encoding) =>
    `„${encoding}“ ist kein bekannter Zeichensatz. Versuch einen Namen wie windows-1251 oder shift_jis.`,
  notText: "die Datei ist kein Text",
  tooMuchMemory: "das Lesen braucht zu viel Speicher. Teil die Datei in kleinere auf.",
  noWorker: (cause) =>
    `das Lesen ließ sich nicht starten: ${cause}. Schließ andere Programme und versuch es noch mal.`,
  noRecords: 'die Datei ist JSON, enthält aber keine Einträge mit Schlüsseln wie "question" und "answer".',
  noSuchSheet: (wanted, names) => `die Datei hat kein Blatt ${wanted}. Ihre Blätter sind ${names}.`,
  otherDocument: "eine nicht lesbare Art von Dokument",
  noBankInZip: "das Zip enthält keine Fragendatei. Pack die Tabelle zusammen mit ihren Bildern und Tönen.",
  severalBanksInZip: (names) => `das Zip enthält mehrere Fragendateien: ${names}. Gib jeder ein eigenes.`,
  damaged:
    "die Datei ist beschädigt oder hat ein Passwort. Öffne sie in ihrem Programm und speichere sie neu.",
  ambiguous: (fault) => `die Spalten sind nicht eindeutig: ${fault}.`,
  emptyHeaderLine: (line) => `Zeile ${line} ist leer und kann nicht die Kopfzeile sein.`,
  rowForEachChoice: "jede Option hat eine eigene Zeile. Schreib eine Frage mit allen Optionen in eine Zeile.",
  answersAbove: (line) =>
    `Zeile ${line} ist keine Frage, und die letzte Frage hat keine Antwort, vielleicht steht also jede Antwort über ihrer Frage. Setz sie darunter.`,
  oldOffice: "eine alte .xls- oder .doc-Datei oder eine mit Passwort",
  pdf: "ein PDF",
  richText: "eine RTF-Datei",
  markup: "eine Webseite oder XML, das nicht von Moodle stammt",
  otherKind: (kind) => `das ist ${kind}. Speichere die Fragen als xlsx, CSV oder reinen Text.`,
  empty: "die Datei ist leer.",
  unknownFormat:
    "die Datei ist keine Tabelle, keine Fragenliste, kein GIFT und kein JSON. Schreib jede Frage in eine Zeile, dann einen Tabulator oder ein Komma, dann die Antwort.",
  unopened: (cause) => `${cause}. Prüf den Pfad.`,
  cannotRead: (name, cause) => `${name} lässt sich nicht lesen: ${cause}`,
  pointOnConsole: (refusal) =>
    `${refusal} Starte ohne die Datei, leg sie auf der Konsole ab und ordne dort die Spalten zu.`,
  noQuestions: (name) => `${name} enthält keine Fragen.`,
  allSkipped: (name, line, reason) =>
    `${name} enthält keine spielbare Frage. Zeile ${line} wird übersprungen: ${reason}.`,
};
