import type { showFileCardWords as english } from "../../en/host/show-file-card.ts";

export const showFileCardWords: typeof english = {
  heading: "Fichier de spectacle",
  help: "Décor, sons, règles, questions, inscrits et préparation en un seul fichier, pour un autre ordinateur. Il contient les réponses, mais jamais la clé ni une classe.",
  export: "Exporter",
  import: "Importer…",
  busy: "En cours…",
  exported: "Le spectacle est exporté.",
  imported: "Le spectacle est importé.",
  preview: (file) => `Ce que ${file} changerait`,
  actions: { new: "Nouveau", replace: "Remplace", same: "Identique", kept: "Ignoré" },
  nothingNew: "Il n’y a rien à y importer.",
  copiesKept: "Une copie de ce qui est remplacé reste dans le dossier de données.",
  confirm: "Importer",
  confirmReplacing: "Remplacer et importer",
  cancel: "Annuler",
};
