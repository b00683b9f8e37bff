import type { finishWords as english } from "../../en/host/finish.ts";
import { number, plural } from "../grammar.ts";

export const finishWords: typeof english = {
  title: "Hora de terminar",
  about:
    "El juego aprende el ritmo de la clase y quita preguntas y tiradas para acabar a tiempo. Todos los equipos conservan la misma parte de sus tiradas.",
  endBy: "Terminar a las",
  set: "Fijar",
  inMinutes: (minutes) => `En ${minutes} min`,
  lift: "Quitar",
  hasPassed: "Esa hora ya ha pasado. Indica una posterior de hoy.",
  ending: (clock) => `Termina a ${clock.startsWith("1:") ? "la" : "las"} ${clock}`,
  waiting: "El plan aparece al empezar la partida.",
  allFit: "caben todas las preguntas",
  someFit: (fit, all) => `hay tiempo para ${fit} de ${all} preguntas`,
  spinsTrimmed: (count) => plural(count, "# tirada recortada", "# tiradas recortadas"),
  round: (round) => `Ronda ${round}`,
  questionsOf: (fit, all) => `${fit} de ${all} preguntas`,
  pace: "Ritmo",
  paceIs: (question, spin) => `${number(question)} s por pregunta, ${number(spin)} s por tirada`,
  spins: "Tiradas",
  noneTrimmed: "ninguna recortada por ahora",
  spared:
    "Has deshecho un recorte, así que esta mitad se juega entera. Fija de nuevo la hora para recortarla.",
};
