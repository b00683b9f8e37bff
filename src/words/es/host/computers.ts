import type { computersWords as english } from "../../en/host/computers.ts";
import { number } from "../grammar.ts";

export const computersWords: typeof english = {
  searchFailed: (cause) =>
    `La búsqueda de la experta ha fallado (${cause}). Esa jugada se hace como la tranquila, sin consejo. La siguiente lo vuelve a intentar.`,
  noAnswer: (seconds) => `sin respuesta en ${seconds} segundos`,
  endlessGame: (rules) => `Una partida de ${rules} no termina. Pon menos tiradas extra en su tablero.`,
  giveLevels: (levels) => `Indica de uno a seis entre ${levels.join(", ")}, separados por comas.`,
  sheetNotWritten: (path, cause) =>
    `${path}: no se puede escribir: ${cause}. Indica otra carpeta con --sheets.`,
  simulated: (games, rules) =>
    `${number(games)} partidas de ${rules}, con puestos rotados y empates repartidos. ± es el margen del 95 %.`,
};
