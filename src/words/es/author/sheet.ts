import type { sheetWords as english } from "../../en/author/sheet.ts";
import { or } from "../grammar.ts";

export const sheetWords: typeof english = {
  cannotRead: (path, cause) =>
    `${path}: no se puede leer esta acta: ${cause}. Revisa la ruta y sus permisos.`,
  tooLarge: "el archivo es demasiado grande para eso",
  unnamedPrize: "Premio",

  unknownLine: (first) =>
    `ninguna línea empieza por "${first}"; usa rules, seats, players, position, question, order, spin, pass, stop, correct o trim`,
  notWhole: (what, typed) => `${what} debe ser un entero${typed === undefined ? "" : `, no "${typed}"`}`,
  theSeat: "el puesto",
  theSeats: "el número de puestos",
  seatCount: (typed, most) => `una partida tiene de 1 a ${most} puestos, no ${typed}`,
  prizeValue: "el valor de un premio",
  unknownKey: (typed, keys) => `"${typed}" no va aquí; usa ${or(keys.map((key) => `${key}=`))}`,
  givenTwice: (key) => `${key} aparece dos veces; deja una`,
  oneNumber: (key) => `indica un solo número para ${key}=`,
  noSuchSeat: (seat, seats) => `no hay puesto ${seat}; usa ${or(seats)}`,
  oneEach: (what, seats) =>
    seats === 1
      ? `indica ${what} para el único puesto`
      : `indica ${what} para cada uno de los ${seats} puestos, o di cuántos hay en una línea seats`,
  oneWord: "una palabra",
  oneName: "un nombre, con comas entre ellos,",
  noSuchOutcome: (typed, outcomes) => `"${typed}" no es un resultado; usa ${or(outcomes)}`,
  noSuchFace: (typed) => `${typed} no existe; las casillas van de 1 a 18, y las caras de 1 a 3`,
  noLanding: "indica la casilla y su cara, como en: spin 1 4.2",
  afterSpin: (typed) =>
    `"${typed}" no va aquí; una tirada puede acabar en cash, lose-whammy o el "nombre" de un premio`,
  badPass: "escribe un pase así: pass 1, o: pass 1 to 3",

  rulesFirst: "un acta empieza por sus reglas, como en: rules tv",
  rulesAgain: "un acta tiene una sola línea rules, la primera; quita esta",
  lateSeats: "el número de puestos se da una vez, justo tras la línea rules; sube esta línea",
  lateNames: "los nombres se dan una vez, antes de jugar; sube esta línea",
  latePosition: "una posición se da una vez, antes de jugar; sube esta línea",
  noSuchRound: (round) => `no hay ronda ${round}; usa 1 o 2`,
  outWithScore: (seat) => `el puesto ${seat} está fuera, así que dale 4 Whammys, sin marcador ni tiradas`,
  gameOver: "la partida ya ha terminado; quita esta línea",
  questionFirst: (question, round) => `antes va la pregunta ${question} de la ronda ${round}`,
  spinsFirst: (round) => `el tablero de la ronda ${round} ha empezado, y aún quedan tiradas`,
  noBuzzers: "estas reglas no tienen pulsadores; escribe right, wrong o - para cada puesto",
  twoBuzzes: "solo un jugador puede pulsar primero; deja un solo buzz",
  outAndAnswers: (seat) => `el puesto ${seat} está fuera; escribe - para él`,
  wrongOrder: (order) => `las reglas no permiten este orden; valdría ${order.join(" ")}`,

  isPrize: (face) => `${face} es un premio; indica su valor, como en ${face}=1500`,
  noPrize: (face, value) => `${face} no es un premio; quita =${value}`,
  isMove: (face) => `${face} es un movimiento; indica la casilla a la que llega`,
  noMove: (face) => `${face} no es un movimiento; indícalo solo`,
  movesElsewhere: (face, reached, typed) => `${face} lleva la luz a la casilla ${reached}, no a la ${typed}`,
  needsPick: (seat) => `el puesto ${seat} tiene un Whammy, así que añade la elección: cash o lose-whammy`,
  noWhammy: (seat) => `el puesto ${seat} no tiene Whammys que quitar; escribe cash`,
  noPick: (reward) => `esta cara no da a elegir; quita "${reward}"`,
  soldOut: (shown, typed) => `una cara de premio agotado muestra ${shown}, no ${typed}`,
};
