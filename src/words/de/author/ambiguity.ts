import type { ambiguityWords as english } from "../../en/author/ambiguity.ts";
import { or } from "../grammar.ts";

export const ambiguityWords: typeof english = {
  column: (letter, heading) => `Spalte ${letter}${heading && ` (${heading})`}`,
  severalQuestions: (columns) => `die Frage könnte in ${or(columns)} stehen`,
  noHeader: (doubt) => `es wurde keine Kopfzeile erkannt, und ${doubt}`,
  unknownHeadings: (line) =>
    `Zeile ${line} sieht wie eine Kopfzeile aus, aber ihre Überschriften sind unbekannt`,
  questionsAllOver: "mehr als eine Spalte enthält Fragen",
  zeroOrOne: (line, key, fromZero, fromOne) =>
    `in Zeile ${line} ist die richtige Antwort ${key} ab 0 gezählt ${fromZero}, ab 1 gezählt ${fromOne}`,
  strayQuotes: "die meisten Zeilen haben Anführungs- und Trennzeichen in ihren Zellen",
  unevenRows: "die Zeilen sind nicht gleich aufgebaut",
  answerOrNumber: (letter) => `Spalte ${letter} könnte eine Antwort sein oder die Nummer der richtigen`,
  noRightColumn: "nichts sagt, welche Spalte die richtige Antwort ist",
  noKey: "keine Spalte sagt, welche Antwort richtig ist",
  textOrPosition: (line, key) =>
    `in Zeile ${line} könnte die richtige Antwort ${key} der Text einer Option sein oder ihre Nummer`,
  keyNamesNothing: (column) => `die richtigen Antworten in ${column} nennen keine der Optionen`,
  noQuestion: "keine Spalte ist als Frage markiert",
  noChoices:
    "die richtige Antwort ist ein Buchstabe oder eine Nummer, aber keine Spalten sind als Optionen markiert",
  unknownChoices:
    "die richtigen Antworten nennen wohl Optionen, aber keine Überschrift sagt, welche Spalten das sind",
};
