import type { doctorWords as english } from "../../en/builder/doctor.ts";
import { decimal } from "../grammar.ts";

export const doctorWords: typeof english = {
  marks: { ok: "ok", warning: "attention", fault: "DÉFAUT" },
  soundRigFile: (path) => `Le fichier de montage ${path} est correct.`,
  noRigFile: (path) =>
    `Il n’y a pas encore de fichier de montage à ${path}, le câblage par défaut s’applique.`,
  portFree: (path) => `${path} est libre, et vous avez le droit de l’ouvrir.`,
  addBench: "Ajoutez --bench pour vérifier les LED, les lampes et les boutons.",
  howToAnswer: "Tapez une réponse, puis Entrée. Tapez q pour sortir sans enregistrer.",
  typeNumber: (least, most, usual) =>
    usual === undefined
      ? `Tapez de ${least} à ${most}.`
      : `Tapez de ${least} à ${most}, ou Entrée pour ${usual}.`,
  press: (pin, button, count, bounceMs) =>
    `${pin} : ${button}, appui ${count}, rebond ${decimal(bounceMs, 1)} ms`,
};
