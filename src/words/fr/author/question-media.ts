import type { questionMediaWords as english } from "../../en/author/question-media.ts";

export const questionMediaWords: typeof english = {
  add: { picture: "Ajouter une image", audio: "Ajouter un son" },
  remove: { picture: "Retirer l’image", audio: "Retirer le son" },
  hint: { picture: "ou déposez-la, ou collez-la", audio: "ou déposez-le" },
  refused: (file, error) => `${file} : ${error}`,
  missing: "Son fichier manque ou est abîmé",
  accepted: "Aussi accepté si on le tape, un par ligne",
  alsoAccepted: (answers) => `Aussi accepté : ${answers.join(" ; ")}`,
  asShown: "(Tel qu’affiché. Le TeX invalide reste tel quel.)",
};
