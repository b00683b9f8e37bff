import type { refusalWords as english } from "../../en/host/refusal.ts";

export const refusalWords: typeof english = {
  notNow: () => "eso no corresponde a este paso de la partida",
  isThisWindow: () => "la partida ha avanzado desde entonces",
  isASeat: (seat) => `no hay puesto ${seat}`,
  isStillIn: (seat) => `el puesto ${seat} está fuera y no participa`,
  isTheBuzzer: (seat) => `el puesto ${seat} no pulsó primero`,
  verdictFits: () => "indica la respuesta del jugador, con un veredicto que no contradiga la pregunta",
  hasVerdict: () => "no hay respuesta que juzgar",
  hasYetToPick: (seat) => `el puesto ${seat} ya ha pulsado o elegido`,
  isAChoice: () => "esa opción no existe",
  hasTheTurn: (seat) => `no es el turno del puesto ${seat}`,
  holdsNoPassedSpins: (seat) => `el puesto ${seat} tiene tiradas recibidas y no puede pasar`,
  receiverIsClear: () =>
    "las tiradas van al rival en juego con mayor marcador, y si hay empate hay que nombrar a uno",
  isLastPlayerLeft: () => "solo puede plantarse el último jugador que queda",
  squareIsOnOffer: () => "el movimiento no llega a esa casilla",
  correctionIsPossible: () => "quien está fuera no tiene marcador ni tiradas, y alguien debe seguir en juego",
  leavesTheQuestionIntact: () => "termina esta pregunta antes de eliminar o readmitir a un jugador",
  givesNoPassedSpins: () => "las tiradas recibidas solo existen en el tablero",
  givesNoEarnedSpins: () => "la partida ha terminado; deshaz su último paso para dar una tirada",
  trimIsPossible: () =>
    "un recorte solo puede quitar, y solo preguntas que falten; sus tiradas necesitan un número por puesto",
};
