import type { computersWords as english } from "../../en/host/computers.ts";
import { number } from "../grammar.ts";

export const computersWords: typeof english = {
  searchFailed: (cause) =>
    `Die Suche des Profis schlug fehl (${cause}). Dieser Zug wird locker und ohne Tipp gespielt. Der nächste versucht es wieder.`,
  noAnswer: (seconds) => `keine Antwort in ${seconds} Sekunden`,
  endlessGame: (rules) => `Ein Spiel mit ${rules} endet nie. Gib seiner Spielwand weniger Extra-Drehs.`,
  giveLevels: (levels) => `Gib eins bis sechs aus ${levels.join(", ")} an, mit Kommas dazwischen.`,
  sheetNotWritten: (path, cause) =>
    `${path}: lässt sich nicht schreiben: ${cause}. Gib mit --sheets einen anderen Ordner an.`,
  simulated: (games, rules) =>
    `${number(games)} Spiele mit ${rules}, mit wechselnden Plätzen und geteiltem Gleichstand. ± ist die 95-%-Spanne.`,
};
