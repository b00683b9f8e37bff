import type { recordsWords as english } from "../../en/host/records.ts";
import { dateAndTime, time } from "../grammar.ts";

export const recordsWords: typeof english = {
  teamNames: {
    Comets: "Kometen",
    Foxes: "Füchse",
    Dragons: "Drachen",
    Otters: "Otter",
    Falcons: "Falken",
    Pandas: "Pandabären",
  },
  time,
  dateAndTime,
  nameless: (name, clock) => `${name}, ${clock}`,
  noSuchClass: (name) => `Die Klasse „${name}“ gibt es nicht. Füg zuerst ihre Liste ein.`,
  noClassSetUp: "Es ist keine Klasse eingerichtet. Richte zuerst ihr Spiel ein.",
  noSuchPupil: (pupil, name) => `In ${name} heißt niemand „${pupil}“.`,
  pupilTwice: (pupil, name) =>
    `In ${name} heißt schon jemand „${pupil}“. Häng zur Unterscheidung eine Initiale an.`,
  noSuchTeam: (seat, name) => `${name} hat kein Team ${seat}.`,
  unclearList:
    "Jede Zeile hat zwei Teile. Sind das Nach- und Vorname, ein Name und noch etwas oder zwei Personen? Wähl eine Anordnung oder setz über jede Spalte eine Überschrift.",
  tooFewPupils: (count, teams) =>
    `${teams} Teams brauchen mindestens ${teams} Namen, diese Liste hat ${count}. Schreib jeden Namen in eine eigene Zeile oder nimm weniger Teams.`,
  tooManyPupils: (count, most) =>
    `Diese Liste hat ${count} Namen, eine Klasse darf ${most} haben. Füg nur eine Klasse oder nur ihre Namensspalte ein.`,
  noSuchPrize:
    "Dieser Preis steht nicht mehr auf der Liste. Vielleicht wurde sein Spiel zurückgenommen oder gelöscht.",
  hasNoStock: (prize, rules) =>
    `Das Regelwerk „${rules}“ führt keinen Vorrat für „${prize}“. Gib dem Preis dort zuerst einen.`,
};
