import type { skipWords as english } from "../../en/author/skip.ts";

export const skipWords: typeof english = {
  unusable: {
    picture: (name, why) => `son image, ${name}, est inutilisable : ${why}`,
    audio: (name, why) => `son extrait, ${name}, est inutilisable : ${why}`,
  },
  webAddress:
    "c’est une adresse web, et elles ne sont jamais chargées. Enregistrez le fichier à côté des questions",
  missingFile: "le fichier manque. Mettez-le à côté des questions, et déposez ou compressez le tout ensemble",
  outsideFolder: "le fichier est hors du dossier des questions. Copiez-le dedans",
  tooMuchMedia: (limit) =>
    `les images et sons de la banque dépassent ${limit} Mo en tout. Découpez la banque`,
  severalFiles: "elle a plus d’une image, ou plus d’un son",
  mediaInAnswers: "une réponse est une image ou un son, et seule une question peut en avoir",
  equation:
    "elle a une équation ou un symbole qui n’est pas du texte. Écrivez les maths en TeX, entre \\( et \\)",
  shifted: "ses cellules semblent décalées ; cherchez un séparateur en trop ou en moins",
  severalGaps: "elle a plus d’un trou à remplir",
  severalLines: "plusieurs lignes la suivent, et rien ne dit laquelle est la bonne réponse",
  choicesOutOfOrder: "les lettres de ses choix ne sont pas dans l’ordre",
  textOrPosition: (key) => `sa bonne réponse, ${key}, peut être le texte d’un choix ou son rang`,
  inSheet: (reason, sheet) => `${reason} (feuille « ${sheet} »)`,
  noQuestion: "elle n’a pas d’énoncé",
  noRightAnswer: "elle n’a pas de bonne réponse",
  noWrongAnswer: "elle n’a pas de mauvaise réponse, et aucune autre question ne peut en prêter",
  sameAnswers: "ses mauvaises réponses sont identiques à la bonne",
  longQuestion: (limit) => `la question dépasse ${limit} caractères`,
  longAnswer: (limit) => `une réponse dépasse ${limit} caractères`,
  notAChoice: (key) => `sa bonne réponse, ${key}, n’est pas parmi ses choix`,
  unplayableType: (type) => `son type, ${type}, n’est pas jouable`,
  extraCells:
    "elle a plus de cellules que l’en-tête ; mettez entre guillemets le texte qui contient le séparateur",
  strayText: "elle n’a ni choix ni réponse",
  unmarked: "elle n’a pas de ligne ANSWER, et aucun choix n’est marqué juste",
  noChoices: "elle n’a pas de choix comme « A. Paris »",
  description: "c’est une description, sans réponses entre accolades",
  unclosed: 'il manque la "}" qui ferme ses réponses',
  severalSets: 'elle a plusieurs groupes de réponses, ou une accolade à faire précéder de "\\"',
  essay: "c’est une question ouverte, sans bonne réponse",
  matching: "c’est une question d’appariement",
  range: "c’est une question numérique qui accepte un intervalle",
};
