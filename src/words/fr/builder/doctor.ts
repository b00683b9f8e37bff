import type { doctorWords as english } from "../../en/builder/doctor.ts";
import { decimal } from "../grammar.ts";

export const doctorWords: typeof english = {
  marks: { ok: "ok", warning: "attention", fault: "DÉFAUT" },
  soundRigFile: (path) => `Le fichier de montage ${path} est correct.`,
  noRigFile: (path) =>
    `Il n’y a pas encore de fichier de montage à ${path}, le câblage par défaut s’applique.`,
  portFree: (path) => `${path} est libre, et tu as le droit de l’ouvrir.`,
  addBench: "Ajoute --bench pour vérifier les LED, les lampes et les boutons.",
  howToAnswer: "Tape une réponse, puis Entrée. Tape q pour sortir sans enregistrer.",
  typeNumber: (least, most, usual) =>
    usual === undefined
      ? `Tape de ${least} à ${most}.`
      : `Tape de ${least} à ${most}, ou Entrée pour ${usual}.`,
  press: (pin, button, count, bounceMs) =>
    `${pin} : ${button}, appui ${count}, rebond ${decimal(bounceMs, 1)} ms`,
};
