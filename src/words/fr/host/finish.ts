import type { finishWords as english } from "../../en/host/finish.ts";
import { number, plural } from "../grammar.ts";

export const finishWords: typeof english = {
  title: "Heure de fin",
  about:
    "Le jeu apprend le rythme de la classe, et retire des questions et des lancers pour finir à l’heure. Toutes les équipes gardent la même part de leurs lancers.",
  endBy: "Finir à",
  set: "Fixer",
  inMinutes: (minutes) => `Dans ${minutes} min`,
  lift: "Retirer",
  hasPassed: "Cette heure est passée. Indiquez une heure plus tardive aujourd’hui.",
  ending: (clock) => `Fin à ${clock}`,
  waiting: "Le plan apparaît au début de la partie.",
  allFit: "toutes les questions tiennent",
  someFit: (fit, all) => `du temps pour ${plural(fit, "# question", "# questions")} sur ${all}`,
  spinsTrimmed: (count) => plural(count, "# lancer retiré", "# lancers retirés"),
  round: (round) => `Manche ${round}`,
  questionsOf: (fit, all) => `${plural(fit, "# question", "# questions")} sur ${all}`,
  pace: "Rythme",
  paceIs: (question, spin) => `${number(question)} s par question, ${number(spin)} s par lancer`,
  spins: "Lancers",
  noneTrimmed: "aucun retiré pour l’instant",
  spared:
    "Vous avez annulé une coupe, donc cette moitié se joue en entier. Fixez à nouveau l’heure pour la raccourcir quand même.",
};
