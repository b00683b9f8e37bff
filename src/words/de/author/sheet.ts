import type { sheetWords as english } from "../../en/author/sheet.ts";
import { or } from "../grammar.ts";

export const sheetWords: typeof english = {
  cannotRead: (path, cause) =>
    `${path}: Dieser Spielbogen lässt sich nicht lesen: ${cause}. Prüf den Pfad und die Rechte.`,
  tooLarge: "die Datei ist dafür viel zu groß",
  unnamedPrize: "Preis",

  unknownLine: (first) =>
    `keine Zeile beginnt mit "${first}"; nimm rules, seats, players, position, question, order, spin, pass, stop, correct oder trim`,
  notWhole: (what, typed) =>
    `${what} muss eine ganze Zahl sein${typed === undefined ? "" : `, nicht "${typed}"`}`,
  theSeat: "der Platz",
  theSeats: "die Anzahl der Plätze",
  seatCount: (typed, most) => `ein Spiel hat 1 bis ${most} Plätze, nicht ${typed}`,
  prizeValue: "der Wert eines Preises",
  unknownKey: (typed, keys) => `"${typed}" gehört nicht hierher; nimm ${or(keys.map((key) => `${key}=`))}`,
  givenTwice: (key) => `${key} steht doppelt da; behalte eins`,
  oneNumber: (key) => `gib für ${key}= eine Zahl an`,
  noSuchSeat: (seat, seats) => `Platz ${seat} gibt es nicht; nimm ${or(seats)}`,
  oneEach: (what, seats) =>
    seats === 1
      ? `gib ${what} für den einen Platz an`
      : `gib ${what} für jeden der ${seats} Plätze an oder nenne ihre Anzahl in einer Zeile seats`,
  oneWord: "ein Wort",
  oneName: "einen Namen, mit Kommas dazwischen,",
  noSuchOutcome: (typed, outcomes) => `"${typed}" ist kein Ergebnis; nimm ${or(outcomes)}`,
  noSuchFace: (typed) => `${typed} gibt es nicht; Felder gehen von 1 bis 18, Motive von 1 bis 3`,
  noLanding: "gib das Feld und sein Motiv an, etwa: spin 1 4.2",
  afterSpin: (typed) =>
    `"${typed}" gehört nicht hierher; ein Dreh darf mit cash, lose-whammy oder dem "Namen" eines Preises enden`,
  badPass: "schreib eine Abgabe so: pass 1, oder: pass 1 to 3",

  rulesFirst: "ein Spielbogen beginnt mit seinem Regelwerk, etwa: rules tv",
  rulesAgain: "nur die erste Zeile eines Bogens ist rules; entferne diese",
  lateSeats: "die Anzahl der Plätze steht einmal, direkt nach rules; schieb diese Zeile nach oben",
  lateNames: "die Namen stehen einmal, vor dem Spiel; schieb diese Zeile nach oben",
  latePosition: "eine Stellung steht einmal, vor dem Spiel; schieb diese Zeile nach oben",
  noSuchRound: (round) => `Runde ${round} gibt es nicht; nimm 1 oder 2`,
  outWithScore: (seat) => `Platz ${seat} ist raus, also gib ihm 4 Whammys, keinen Stand und keine Drehs`,
  gameOver: "das Spiel ist schon vorbei; entferne diese Zeile",
  questionFirst: (question, round) => `zuerst kommt Frage ${question} von Runde ${round}`,
  spinsFirst: (round) => `in Runde ${round} läuft schon die Spielwand, und es sind noch Drehs offen`,
  noBuzzers: "dieses Regelwerk hat keine Buzzer; schreib right, wrong oder - für jeden Platz",
  twoBuzzes: "nur einer kann zuerst buzzern; behalte ein buzz",
  outAndAnswers: (seat) => `Platz ${seat} ist raus; schreib dafür -`,
  wrongOrder: (order) => `die Regeln erlauben diese Reihenfolge nicht; ${order.join(" ")} ginge`,

  isPrize: (face) => `${face} ist ein Preis; gib seinen Wert an, etwa ${face}=1500`,
  noPrize: (face, value) => `${face} ist kein Preis; entferne =${value}`,
  isMove: (face) => `${face} ist ein Sprung; gib das eine erreichte Feld an`,
  noMove: (face) => `${face} ist kein Sprung; gib es allein an`,
  movesElsewhere: (face, reached, typed) => `${face} führt das Licht auf Feld ${reached}, nicht ${typed}`,
  needsPick: (seat) => `Platz ${seat} hat Whammys, also ergänze die Wahl: cash oder lose-whammy`,
  noWhammy: (seat) => `Platz ${seat} hat keine Whammys; schreib cash`,
  noPick: (reward) => `dieses Motiv bietet keine Wahl; entferne "${reward}"`,
  soldOut: (shown, typed) => `ein Preismotiv ohne Preis zeigt ${shown}, nicht ${typed}`,
};
