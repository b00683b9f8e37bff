import type { heatsWords as english } from "../../en/host/heats.ts";

const named = (name: string): string => `\u2068${name}\u2069`;

export const heatsWords: typeof english = {
  noNames: "Il n’y a aucun nom dans cette liste. Collez une personne par ligne.",
  unclearList: "Chaque ligne peut être une personne ou deux. Collez un nom complet par ligne, sans virgule.",
  tooMany: (count, most) => `Cela fait ${count} personnes, et un tournoi en prend ${most} au plus.`,
  tooFew: (fewest) => `Un tournoi demande au moins ${fewest} personnes. Ajoutez-les d’abord à la liste.`,
  onTheRoster: (name) => `${named(name)} est déjà sur la liste. Ajoutez une initiale pour les distinguer.`,
  notOnTheRoster: (name) => `${named(name)} n’est pas sur la liste.`,
  noSuchPrize: (name, rules) => `« ${rules} » n’a pas de lot « ${name} ».`,
  notDrawn: "Les séries ne sont pas encore tirées.",
  alreadyDrawn:
    "Les séries sont tirées. Notez un absent ou une inscription tardive, ou effacez d’abord le tirage.",
  alreadyBegun: "Une série a été jouée. Annulez son résultat, ou effacez d’abord le tirage.",
  noSuchHeat: (id) => `Le tournoi n’a pas de série d’identifiant ${id}.`,
  notReady: "Cette série est finie, ou en attend encore une autre.",
  noResult: "Cette série n’a pas de résultat à annuler.",
  nothingToDecide: "Seule une série finie à égalité, ou sans gagnant, peut se trancher sans partie.",
  notAContender: (name) => `${named(name)} ne peut plus gagner cette série.`,
  tooLate: "La finale a commencé, plus personne ne peut s’inscrire.",
  notDue: (name) => `${named(name)} n’a plus de série à jouer.`,
  isPlaying: (name) => `La série avec ${named(name)} est en cours. Terminez d’abord cette partie.`,
  missedIt: (name) => `${named(name)} a perdu sa place. Annulez d’abord la série jouée en son absence.`,
};
