import type { refusedFileWords as english } from "../../en/author/refused-file.ts";
import { number } from "../grammar.ts";

export const refusedFileWords: typeof english = {
  tooLarge: (mb, limitMb) =>
    `le fichier est trop gros : ${number(mb)} Mo, pour une limite de ${limitMb} Mo. Découpez-le.`,
  tooLargeUnzipped: (mb, limitMb) =>
    `le fichier est trop gros : ${number(mb)} Mo une fois décompressé, pour une limite de ${limitMb} Mo. Découpez-le.`,
  badJson: (line) =>
    `le JSON est invalide vers la ligne ${line}. Cherchez une virgule, un guillemet ou un crochet manquant.`,
  tooManyRows: "le fichier a plus d’un million de lignes. Découpez-le.",
  binary:
    "ce n’est ni du texte ni un classeur. Enregistrez les questions en CSV ou xlsx, et déposez images et sons avec ce fichier.",
  unknownEncoding: (encoding) =>
    `« ${encoding} » n’est pas un encodage connu. Essayez un nom comme windows-1251 ou shift_jis.`,
  notText: "ce n’est pas du texte",
  tooMuchMemory: "sa lecture prend trop de mémoire. Découpez le fichier.",
  noWorker: (cause) => `la lecture n’a pas démarré : ${cause}. Fermez d’autres programmes et réessayez.`,
  noRecords: 'c’est du JSON, mais sans entrées avec des clés comme "question" et "answer".',
  noSuchSheet: (wanted, names) => `il n’y a pas de feuille ${wanted}. Les feuilles sont ${names}.`,
  otherDocument: "un type de document illisible",
  noBankInZip: "c’est un zip sans fichier de questions. Compressez le tableau avec ses images et ses sons.",
  severalBanksInZip: (names) =>
    `le zip contient plusieurs fichiers de questions : ${names}. Faites un zip pour chacun.`,
  damaged: "le fichier est abîmé, ou a un mot de passe. Ouvrez-le dans son programme, et réenregistrez-le.",
  ambiguous: (fault) => `les colonnes sont ambiguës : ${fault}.`,
  emptyHeaderLine: (line) => `la ligne ${line} est vide, et ne peut pas être l’en-tête.`,
  rowForEachChoice:
    "chaque choix a sa propre ligne. Mettez une question et tous ses choix sur une seule ligne.",
  answersAbove: (line) =>
    `la ligne ${line} n’est pas une question, et la dernière question n’a pas de réponse : chaque réponse précède peut-être sa question. Mettez-la en dessous.`,
  oldOffice: "un ancien fichier .xls ou .doc, ou un fichier à mot de passe",
  pdf: "un PDF",
  richText: "du texte enrichi",
  markup: "une page web, ou du XML qui ne vient pas de Moodle",
  otherKind: (kind) => `c’est ${kind}. Enregistrez les questions en xlsx, CSV ou texte brut.`,
  empty: "le fichier est vide.",
  unknownFormat:
    "ce n’est ni un tableau, ni une liste de questions, ni du GIFT, ni du JSON. Mettez chaque question sur une ligne, puis une tabulation ou une virgule, puis sa réponse.",
  unopened: (cause) => `${cause}. Vérifiez le chemin.`,
  cannotRead: (name, cause) => `Impossible de lire ${name} : ${cause}`,
  pointOnConsole: (refusal) =>
    `${refusal} Démarrez sans le fichier, déposez-le sur la console et désignez ses colonnes.`,
  noQuestions: (name) => `${name} ne contient aucune question.`,
  allSkipped: (name, line, reason) =>
    `${name} ne contient aucune question jouable. La ligne ${line} est ignorée : ${reason}.`,
};
