import type { storeWords as english } from "../../en/host/store.ts";

export const storeWords: typeof english = {
  failing: (folder, cause) =>
    `Rien ne peut être enregistré dans ${folder} : ${cause}. Le jeu continue, mais une partie peut se perdre tant que ce n’est pas réglé. Libérez de l’espace ou autorisez l’écriture, et tout sera enregistré aussitôt.`,
  unreadable: (folder, path, cause) =>
    `Impossible de lire ${path} dans ${folder} : ${cause}. Vérifiez ses droits, ou indiquez un autre dossier avec --data.`,
  inUse: (folder) =>
    `Un autre bigboard utilise ${folder}. Arrêtez-le d’abord, ou indiquez un autre dossier avec --data.`,
  notAFolder: (folder) => `${folder} n’est pas un dossier. Indiquez un dossier avec --data.`,
  newer: (path) =>
    `${path} vient d’un bigboard plus récent. Mettez bigboard à jour, ou indiquez un autre dossier avec --data.`,
  damagedJournal: (path, line, copy) =>
    `${path} est abîmé à la ligne ${line}. La partie est revenue à la dernière position saine : vérifiez les scores, puis reprenez-la ou lancez-en une autre. Le fichier entier est gardé sous ${copy}.`,
  damagedFinished: (path, line, copy) =>
    `${path} est abîmé à la ligne ${line}. Cette partie était finie : son résultat, sa feuille de match, son titre et ses lots restent. Seuls ses étapes et son bilan de classe sont perdus. Le fichier entier est gardé sous ${copy}.`,
  damagedGame: (id) =>
    `Le journal de la partie « ${id} » est abîmé, ses étapes sont illisibles. Si elle était finie, son résultat et sa feuille de match sont encore dans l’onglet Parties.`,
  damagedFile: (path, copy) =>
    `${path} est abîmé et n’a pas pu être ouvert, bigboard continue sans lui. Il est gardé sous ${copy}.`,
  noSuchGame: (id) => `Il n’y a pas de partie enregistrée « ${id} ».`,
};
