import type { recordsWords as english } from "../../en/host/records.ts";
import { dateAndTime, time } from "../grammar.ts";

export const recordsWords: typeof english = {
  teamNames: {
    Comets: "Cometas",
    Foxes: "Linces",
    Dragons: "Dragones",
    Otters: "Nutrias",
    Falcons: "Halcones",
    Pandas: "Osos panda",
  },
  time,
  dateAndTime,
  nameless: (name, clock) => `${name}, ${clock}`,
  noSuchClass: (name) => `No existe la clase «${name}». Pega primero su lista.`,
  noClassSetUp: "No hay ninguna clase preparada. Prepara primero su partida.",
  noSuchPupil: (pupil, name) => `En ${name} nadie se llama «${pupil}».`,
  pupilTwice: (pupil, name) =>
    `En ${name} ya hay alguien que se llama «${pupil}». Añade una inicial para distinguirlos.`,
  noSuchTeam: (seat, name) => `${name} no tiene equipo ${seat}.`,
  unclearList:
    "Cada línea tiene dos partes. ¿Son apellidos y nombre, un nombre y otra cosa, o dos alumnos? Elige una disposición o pon un título sobre cada columna.",
  tooFewPupils: (count, teams) =>
    `${teams} equipos necesitan al menos ${teams} nombres, y esta lista tiene ${count}. Pon un alumno por línea o sortea menos equipos.`,
  tooManyPupils: (count, most) =>
    `Esta lista tiene ${count} nombres, y una clase admite ${most}. Pega una clase cada vez, o solo su columna de nombres.`,
  noSuchPrize: "Ese premio ya no está en la lista. Quizá su partida se deshizo o se borró.",
  hasNoStock: (prize, rules) =>
    `Las reglas «${rules}» no tienen existencias de «${prize}». Dáselas allí primero.`,
};
