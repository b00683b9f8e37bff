import type { refusalWords as english } from "../../en/host/refusal.ts";

export const refusalWords: typeof english = {
  notNow: () => "das passt nicht zu diesem Schritt des Spiels",
  isThisWindow: () => "das Spiel ist inzwischen weiter",
  isASeat: (seat) => `Platz ${seat} gibt es nicht`,
  isStillIn: (seat) => `Platz ${seat} ist raus und spielt nicht mit`,
  isTheBuzzer: (seat) => `Platz ${seat} hat nicht zuerst gebuzzert`,
  verdictFits: () => "gib die Antwort mit einem Urteil an, das der Frage nicht widerspricht",
  hasVerdict: () => "es gibt keine Antwort zu werten",
  hasYetToPick: (seat) => `Platz ${seat} hat schon gebuzzert oder gewählt`,
  isAChoice: () => "diese Antwort steht nicht zur Wahl",
  hasTheTurn: (seat) => `Platz ${seat} ist nicht am Zug`,
  holdsNoPassedSpins: (seat) => `Platz ${seat} hat erhaltene Drehs und darf nicht abgeben`,
  receiverIsClear: () =>
    "Drehs gehen an den führenden Gegner, der noch dabei ist, und bei Gleichstand muss einer genannt werden",
  isLastPlayerLeft: () => "aufhören darf nur, wer als Letzter übrig ist",
  squareIsOnOffer: () => "dieses Feld ist so nicht zu erreichen",
  correctionIsPossible: () => "wer raus ist, hat weder Stand noch Drehs, und jemand muss im Spiel bleiben",
  leavesTheQuestionIntact: () => "beende diese Frage, bevor jemand ausscheidet oder zurückkommt",
  givesNoPassedSpins: () => "erhaltene Drehs gibt es nur an der Spielwand",
  givesNoEarnedSpins: () =>
    "das Spiel ist vorbei; nimm seinen letzten Schritt zurück, um einen Dreh zu geben",
  trimIsPossible: () =>
    "eine Kürzung kann nur wegnehmen, und nur kommende Fragen; ihre Drehs brauchen eine Zahl für jeden Platz",
};
