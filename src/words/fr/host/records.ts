import type { recordsWords as english } from "../../en/host/records.ts";
import { dateAndTime, time } from "../grammar.ts";

export const recordsWords: typeof english = {
  teamNames: {
    Comets: "Comètes",
    Foxes: "Renards",
    Dragons: "Dragons",
    Otters: "Loutres",
    Falcons: "Faucons",
    Pandas: "Pandas",
  },
  time,
  dateAndTime,
  nameless: (name, clock) => `${name}, ${clock}`,
  noSuchClass: (name) => `Il n’y a pas de classe « ${name} ». Collez d’abord sa liste.`,
  noClassSetUp: "Aucune classe n’est prête. Préparez d’abord sa partie.",
  noSuchPupil: (pupil, name) => `${name} n’a pas d’élève nommé « ${pupil} ».`,
  pupilTwice: (pupil, name) =>
    `${name} a déjà un élève nommé « ${pupil} ». Ajoutez une initiale pour les distinguer.`,
  noSuchTeam: (seat, name) => `${name} n’a pas d’équipe ${seat}.`,
  unclearList:
    "Chaque ligne a deux parties. Est-ce un nom et un prénom, un nom et autre chose, ou deux élèves ? Choisissez une disposition, ou mettez un titre sur chaque colonne.",
  tooFewPupils: (count, teams) =>
    `${teams} équipes demandent au moins ${teams} noms, et cette liste en a ${count}. Mettez un élève par ligne, ou tirez moins d’équipes.`,
  tooManyPupils: (count, most) =>
    `Cette liste a ${count} noms, et une classe peut en avoir ${most}. Collez une classe à la fois, ou sa seule colonne de noms.`,
  noSuchPrize: "Ce lot n’est plus sur la liste. Sa partie a peut-être été annulée ou supprimée.",
  hasNoStock: (prize, rules) =>
    `Les règles « ${rules} » n’ont pas de stock pour « ${prize} ». Donnez-lui d’abord un stock dans ces règles.`,
};
