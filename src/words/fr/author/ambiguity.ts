import type { ambiguityWords as english } from "../../en/author/ambiguity.ts";
import { or } from "../grammar.ts";

export const ambiguityWords: typeof english = {
  column: (letter, heading) => `colonne ${letter}${heading && ` (${heading})`}`,
  severalQuestions: (columns) => `la question peut être en ${or(columns)}`,
  noHeader: (doubt) => `aucun en-tête n’a été reconnu, et ${doubt}`,
  unknownHeadings: (line) => `la ligne ${line} ressemble à un en-tête, mais ses titres sont inconnus`,
  questionsAllOver: "plusieurs colonnes contiennent des questions",
  zeroOrOne: (line, key, fromZero, fromOne) =>
    `à la ligne ${line}, la bonne réponse ${key} est ${fromZero} si les choix comptent depuis 0, et ${fromOne} depuis 1`,
  strayQuotes: "la plupart des lignes ont des guillemets et des séparateurs dans leurs cellules",
  unevenRows: "les lignes n’ont pas la même disposition",
  answerOrNumber: (letter) => `la colonne ${letter} peut être une réponse ou le rang de la bonne`,
  noRightColumn: "rien ne dit quelle colonne est la bonne réponse",
  noKey: "aucune colonne ne dit quelle réponse est la bonne",
  textOrPosition: (line, key) =>
    `à la ligne ${line}, la bonne réponse ${key} peut être le texte d’un choix ou son rang`,
  keyNamesNothing: (column) => `les bonnes réponses en ${column} ne désignent pas les choix`,
  noQuestion: "aucune colonne n’est marquée comme la question",
  noChoices: "la bonne réponse est une lettre ou un numéro, mais aucune colonne n’est marquée comme choix",
  unknownChoices:
    "les bonnes réponses semblent désigner des choix, mais aucun titre ne dit dans quelles colonnes",
};
