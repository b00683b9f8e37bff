import type { heatsTabWords as english } from "../../en/host/heats-tab.ts";
import { number, plural } from "../grammar.ts";

const named = (name: string): string => `\u2068${name}\u2069`;

export const heatsTabWords: typeof english = {
  paste: "Pega la lista de inscritos",
  intro: "¿Más gente que puestos? Juegan por series, y quienes ganan pasan a la final.",
  names: "Nombres, uno por línea",
  useList: "Usar esta lista",
  pasteAnew: "Pegar otra lista",
  leftOut: (lines) => `Tomado por un título y omitido: ${lines}`,
  roster: (count) => plural(count, "# persona", "# personas"),
  rename: (name) => `Cambiar el nombre de ${named(name)}`,
  remove: (name) => `Quitar a ${named(name)}`,
  newName: "Otro nombre",
  add: "Añadir",

  plan: "El plan",
  seats: "Puestos por serie",
  finalSeats: "Puestos en la final",
  upTo: (count) => `Hasta ${count}`,
  games: (count) => plural(count, "# partida por jugar", "# partidas por jugar"),
  enoughQuestions: (needed, fresh) =>
    `Hay preguntas suficientes: las partidas que faltan necesitan ${number(needed)}, y hay ${number(fresh)} sin usar.`,
  tooFewQuestions: (needed, fresh) =>
    `Las partidas que faltan necesitan ${number(needed)} preguntas y solo hay ${number(fresh)} sin usar, así que algunas se repetirían. Añade preguntas, o elige más puestos o unas reglas más cortas.`,
  finalPrizes: (count) => `Premios reservados para la final (${count})`,
  draw: "Sortear las series",
  drawAgain: "Sortear de nuevo",
  clear: "Borrar el sorteo",
  confirmClear: "¿Borrar el sorteo y sus resultados? Se conservan la lista y los premios ganados.",
  lateEntry: "Inscripción tardía",
  lateEntryHelp: "Ocupa un puesto libre en la primera fase con partidas pendientes, o juega una previa.",

  setUp: "Preparar",
  running: "En juego",
  playNext: "Jugar ahora",
  through: (isFinal) => (isFinal ? "Gana" : "Pasa"),
  noShow: "Marcar ausente",
  noShowNamed: (name) => `Marcar ausente: ${named(name)}`,
  isBack: "Ha llegado",
  isBackNamed: (name) => `Ha llegado: ${named(name)}`,
  again: {
    tie: "Ha habido empate. Los empatados vuelven a jugar, salvo que lo decidas aquí.",
    "no-winner": "No ha ganado nadie. Todos vuelven a jugar, salvo que lo decidas aquí.",
  },
  sendThrough: (name) => `Gana ${named(name)}`,
  byLot: "Echar a suertes",
  undo: "Anular",
  confirmUndo: (heat) =>
    `${heat}: ¿anular su último resultado? También se borran las partidas que salieron de él, y sus premios vuelven a las existencias, entregados o no.`,

  notDrawn:
    "Hay una lista de inscritos esperando. Hasta que se sorteen las series, una partida no cuenta como serie y puede dar los premios de la final.",
  openHeats: "Abrir Torneo",
  fromTheBracket: "Rellenado desde la pestaña Torneo.",
  otherGame: "Jugar antes otra partida",
  showBracket: "Mostrar el cuadro",
};
