import type { computersWords as english } from "../../en/host/computers.ts";
import { number } from "../grammar.ts";

export const computersWords: typeof english = {
  searchFailed: (cause) =>
    `La recherche de l’expert a échoué (${cause}). Ce coup est joué en mode tranquille, sans conseil. Le suivant réessaiera.`,
  noAnswer: (seconds) => `pas de réponse en ${seconds} secondes`,
  endlessGame: (rules) =>
    `Une partie de ${rules} ne finit pas. Mettez moins de lancers bonus sur son tableau.`,
  giveLevels: (levels) => `Indiquez un à six niveaux parmi ${levels.join(", ")}, séparés par des virgules.`,
  sheetNotWritten: (path, cause) =>
    `${path} : écriture impossible : ${cause}. Indiquez un autre dossier avec --sheets.`,
  simulated: (games, rules) =>
    `${number(games)} parties de ${rules}, avec rotation des places et égalités partagées. ± est la marge à 95 %.`,
};
