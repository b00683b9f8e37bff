import type { showFileWords as english } from "../../en/host/show-file.ts";
import { questionCount } from "../author/question-count.ts";
import { number, plural } from "../grammar.ts";
import { showFileCardWords } from "./show-file-card.ts";

export const showFileWords: typeof english = {
  actions: showFileCardWords.actions,
  look: (title) => (title ? `Le décor et les sons de « ${title} »` : "Le décor et les sons"),
  ruleset: (title) => `Les règles « ${title} »`,
  bank: (name, count) => `La banque « ${name} », avec ${questionCount(count)}`,
  inPlay: "Les questions en jeu",
  roster: (count) =>
    count === 0
      ? "Une liste d’inscrits vide"
      : `La liste des inscrits, avec ${plural(count, "# nom", "# noms")}`,
  setUp: "La préparation de la prochaine partie",
  settings: "Les réglages",
  outputs: "Les sorties de scène",
  media: (count) => plural(count, "# image ou son", "# images et sons"),
  heatsDrawn:
    "Des séries sont tirées ici. Pour prendre la liste du fichier, effacez le tirage dans l’onglet Tournoi et importez à nouveau.",
  outputsOff:
    "Elles arrivent désactivées. Vérifiez leurs adresses pour ce réseau dans les Réglages, et activez-les là.",

  refused: (why) => `${why} Rien n’a été changé.`,
  cannotExport: (why) => `Le spectacle n’a pas été exporté. ${why}`,
  notAShow:
    "Ce n’est pas un fichier de spectacle. Choisissez-en un créé avec Exporter dans l’onglet Décor, ou avec « bigboard show export ».",
  cutShort: "Le fichier est abîmé ou incomplet. Copiez-le ou exportez-le à nouveau.",
  damaged: (path) =>
    `Le fichier est abîmé : ${path} n’y est plus tel qu’exporté. Copiez-le ou exportez-le à nouveau.`,
  lacks: (path) => `Le fichier est abîmé : il y manque ${path}. Exportez-le à nouveau.`,
  newer: "Le spectacle vient d’un bigboard plus récent. Mettez bigboard à jour sur cet ordinateur.",
  unknownPart: (path) =>
    `Le fichier contient ${path}, que ce bigboard ne prend pas d’un spectacle. S’il vient d’un bigboard plus récent, mettez celui-ci à jour.`,
  leavesFolder: (path) =>
    `Le spectacle a un chemin qui pourrait sortir du dossier de données : ${path}. Renommez ce fichier là où il a été créé, et exportez à nouveau.`,
  tooLarge: (size, limit) =>
    `Le spectacle est trop gros : au moins ${number(size)} Mo, pour une limite de ${number(limit)} Mo. Supprimez les banques ou musiques inutiles, et exportez à nouveau.`,
  tooMuchText: (limit) =>
    `Le spectacle est trop gros : ses questions et ses règles dépassent ${number(limit)} Mo. Supprimez les banques inutiles, et exportez à nouveau.`,
  tooManyFiles: (limit) =>
    `Le spectacle est trop gros : il a plus de ${number(limit)} fichiers. Supprimez les banques inutiles, et exportez à nouveau.`,
  damagedHere: (path) =>
    `${path}, dans le dossier de données, ne s’ouvre pas. Réparez-le ou retirez-le, et réessayez.`,
  mediaGone: (media, namedBy) =>
    `${namedBy}, dans le dossier de données, a besoin de ${media}, qui manque ou est abîmé. Ajoutez à nouveau ce fichier, ou retirez-le du spectacle.`,
  givenGone: (why) =>
    `Ses questions venaient de --questions, et sont maintenant illisibles. Remettez le fichier, ou démarrez le jeu et choisissez d’autres questions. ${why}`,

  notAgreed:
    "Rien n’a été importé, car cela remplacerait quelque chose sans votre accord. Revoyez les changements.",
  cannotSave: (folder, cause) =>
    `Impossible d’enregistrer le spectacle dans ${folder} : ${cause}. Rien n’a été changé. Libérez de l’espace ou autorisez l’écriture, et réessayez.`,
  unfinished: (folder, cause) =>
    `Un import dans ${folder} n’a pas pu finir : ${cause}. Libérez de l’espace ou autorisez l’écriture, et redémarrez bigboard, qui le terminera.`,

  inUse: (folder) =>
    `Un autre bigboard utilise ${folder}. Importez le fichier dans l’onglet Décor de sa console, ou arrêtez-le d’abord.`,
  cannotRead: (file, cause) => `Impossible de lire ${file} : ${cause}.`,
  cannotWrite: (file, cause) => `Impossible d’écrire ${file} : ${cause}.`,
  otherFile: (file) =>
    `${file} existe et n’est pas un fichier de spectacle, il n’a donc pas été touché. Indiquez un autre nom.`,
  exported: (file) => `Le spectacle est dans ${file}, qui contient :`,
  wouldChange: (file, folder) => `De ${file} vers ${folder} :`,
  askToReplace: "Remplacer tout cela ? Une copie de chaque élément est gardée.",
  needsReplace: "Rien n’a été changé. Pour accepter ces remplacements, ajoutez --replace.",
  dryRun: "Rien n’a été changé, à cause de --dry-run.",
  imported: "Le spectacle est importé.",
};
