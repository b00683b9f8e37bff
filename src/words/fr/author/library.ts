import type { libraryWords as english } from "../../en/author/library.ts";
import { and, plural } from "../grammar.ts";

export const libraryWords: typeof english = {
  builtIn: "Questions fournies (en anglais)",
  previewClosed: "Cet aperçu est fermé. Déposez à nouveau le fichier.",
  brokenUpload: (name) => `${name} n’est pas arrivé en entier. Renvoyez-le.`,
  nothingToSave: "Il n’y a aucune question à enregistrer.",
  noSuchBank: "Cette banque n’existe plus.",
  readOnly: (name) => `« ${name} » n’est pas modifiable. Faites une copie et modifiez-la.`,
  staleEdit: "La banque a changé depuis son affichage. Regardez à nouveau, puis refaites la modification.",
  unplayable: (reason) => `Cette question n’est pas jouable : ${reason}.`,
  damaged: "le fichier est abîmé",
  overtaken: (name) => `${name} a été mis de côté pour un fichier ou un choix plus récent.`,
  notSkipped: "Cette ligne n’est plus parmi les ignorées.",
  noteOn: (name, note) => `${name} : ${note}`,
  mediaGone: (place) =>
    `L’image ou le son de la question ${place} n’est plus dans le dossier de données. Ajoutez à nouveau le fichier ou retirez-le, puis exportez.`,
  categoryEmptied: (names) =>
    `Il ne reste aucune question dans ${and(names.map((name) => `« ${name} »`))}, toutes les catégories sont donc en jeu.`,
  damagedAsked: (path, copy) =>
    `${path} est abîmé, certaines questions peuvent donc revenir. Une copie est dans ${copy}.`,
  cannotOpen: (path, cause) => `Impossible d’ouvrir ${path} : ${cause}. Il n’a pas été touché.`,
  cannotSave: (path, cause) =>
    `Impossible d’enregistrer ${path} : ${cause}. Libérez de l’espace ou vérifiez les droits du dossier.`,
  someSkipped: (name, count, line, reason) =>
    `${name} : ${plural(count, "# ignorée", "# ignorées")}, dont la ligne ${line} : ${reason}. "bigboard questions check" les donne toutes.`,
};
