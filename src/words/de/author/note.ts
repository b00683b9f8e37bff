import type { noteWords as english } from "../../en/author/note.ts";
import { questionCount } from "./question-count.ts";

export const noteWords: typeof english = {
  borrowed: (count) =>
    `Bei ${questionCount(count)} ohne falsche Antworten wurden Antworten anderer Fragen geliehen.`,
  severalRight: (count) =>
    `Bei ${questionCount(count)} mit mehreren richtigen Antworten steht die erste zur Wahl, die anderen gelten getippt.`,
  aboutOtherChoices: (count) =>
    `Bei ${questionCount(count)} lautet die richtige Antwort etwa „Alle genannten“, aber ein Spiel zeigt drei gemischte Optionen.`,
  title: (line, text, moreLines) =>
    `Als Titel gelesen: Zeile ${line}, ${text}${moreLines > 0 ? `, und ${moreLines} weitere` : ""}.`,
  noHeader: (parts) =>
    `Es wurde keine Kopfzeile erkannt, darum wurden die Spalten so gelesen: ${parts.join("; ")}.`,
  readAs: {
    question: (letters) => `${letters} als Frage`,
    answer: (letters) => `${letters} als richtige Antwort`,
    choice: (letters) => `${letters} als Optionen`,
    wrong: (letters) => `${letters} als falsche Antworten`,
    category: (letters) => `${letters} als Kategorie`,
    picture: (letters) => `${letters} als Bilder`,
    audio: (letters) => `${letters} als Töne`,
  },
  encoding: (name) =>
    `Der Text wurde als ${name} gelesen. Sehen Buchstaben falsch aus, wähl einen anderen Zeichensatz.`,
  onlyCaseDiffers: (count) =>
    `Bei ${questionCount(count)} weicht eine falsche Antwort nur in der Großschreibung von der richtigen ab.`,
  cards: "Das wurde als Karteikarten gelesen: die ersten beiden Felder, ohne ihr HTML.",
  alternating: "Die Antwort jeder Frage stammt aus der Zeile darunter.",
  bold: (count) => `Bei ${questionCount(count)} gilt die fette Option als richtige Antwort.`,
  sheetsLeft: (names) => `Nicht gelesene Blätter: ${names}.`,
  sheetsRead: (names) =>
    `Gelesene Blätter: ${names}. Eine Frage ohne Kategorie bekommt den Namen ihres Blatts.`,
  sheetRefused: (name, cause) => `Blatt ${name} wurde nicht gelesen, denn ${cause}`,
  choicesAreWrong: (column) =>
    `Die richtigen Antworten in ${column} sind nicht unter den Optionen, darum gelten diese als falsch.`,
  countsFromZero: (column) => `Unter den Nummern in ${column} ist 0, darum gilt 0 als erste Option.`,
  starred: "Eine mit * markierte Option gilt als richtige Antwort.",
  unusedColumns: (names) => `Ungenutzte Spalten: ${names}.`,
  adoptedQuestion: (name) => `Keine Überschrift lautet „Frage“, darum stammen die Fragen aus ${name}.`,
};
