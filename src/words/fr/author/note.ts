import type { noteWords as english } from "../../en/author/note.ts";
import { questionCount } from "./question-count.ts";

export const noteWords: typeof english = {
  borrowed: (count) =>
    `Pour ${questionCount(count)} sans mauvaise réponse, des réponses d’autres questions ont été empruntées.`,
  severalRight: (count) =>
    `Pour ${questionCount(count)} à plusieurs bonnes réponses, la première est proposée, et les autres comptent si on les tape.`,
  aboutOtherChoices: (count) =>
    `Dans ${questionCount(count)}, la bonne réponse est du genre « Toutes ces réponses », mais le jeu montre trois choix mélangés.`,
  title: (line, text, moreLines) =>
    `Pris pour un titre : ligne ${line}, ${text}${moreLines > 0 ? `, et ${moreLines} de plus` : ""}.`,
  noHeader: (parts) =>
    `Aucun en-tête n’a été reconnu, les colonnes ont donc été lues ainsi : ${parts.join(" ; ")}.`,
  readAs: {
    question: (letters) => `${letters} comme question`,
    answer: (letters) => `${letters} comme bonne réponse`,
    choice: (letters) => `${letters} comme choix`,
    wrong: (letters) => `${letters} comme mauvaises réponses`,
    category: (letters) => `${letters} comme catégorie`,
    picture: (letters) => `${letters} comme images`,
    audio: (letters) => `${letters} comme sons`,
  },
  encoding: (name) =>
    `Le texte a été lu en ${name}. Si des lettres sont fausses, choisissez un autre encodage.`,
  onlyCaseDiffers: (count) =>
    `Dans ${questionCount(count)}, une mauvaise réponse ne diffère de la bonne que par les majuscules.`,
  cards: "Lu comme des cartes mémoire : les deux premiers champs, sans leur HTML.",
  alternating: "La réponse de chaque question a été prise à la ligne suivante.",
  bold: (count) => `Dans ${questionCount(count)}, le choix en gras a été pris pour la bonne réponse.`,
  sheetsLeft: (names) => `Feuilles non lues : ${names}.`,
  sheetsRead: (names) => `Feuilles lues : ${names}. Une question sans catégorie prend le nom de sa feuille.`,
  sheetRefused: (name, cause) => `La feuille ${name} n’a pas été lue, car ${cause}`,
  choicesAreWrong: (column) =>
    `Les bonnes réponses en ${column} ne sont pas parmi les choix, ceux-ci sont donc pris pour faux.`,
  countsFromZero: (column) =>
    `Les numéros en ${column} comprennent 0, qui a donc été pris pour le premier choix.`,
  starred: "Un choix marqué d’un * a été pris pour la bonne réponse.",
  unusedColumns: (names) => `Colonnes inutilisées : ${names}.`,
  adoptedQuestion: (name) => `Aucun titre ne dit « Question », les questions viennent donc de ${name}.`,
};
