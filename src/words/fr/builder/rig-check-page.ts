import type { rigCheckPageWords as english } from "../../en/builder/rig-check-page.ts";
import { decimal } from "../grammar.ts";

export const rigCheckPageWords: typeof english = {
  title: "Vérifier le montage",
  about:
    "L’atelier essaie un à un les LED, les lampes et les boutons, apprend leur vrai câblage, et l’enregistre dans le fichier de montage.",
  pauses: "La partie sera mise en pause. La reprendre ferme l’atelier.",
  open: "Ouvrir l’atelier",
  flash: {
    title: "Micrologiciel",
    about:
      "Un Uno R3 ou un Nano classique neuf a besoin, une fois, du micrologiciel de bigboard. Cela prend une trentaine de secondes.",
    start: "Flasher",
    ask: "Cela remplace le croquis actuel de l’Arduino, et met la partie en pause. Laissez la carte branchée jusqu’à la fin.",
    confirm: "Remplacer le croquis",
    cancel: "Annuler",
  },
  close: "Fermer l’atelier",
  unsaved: "Pas encore enregistré",
  steps: "Étapes",
  stepNames: {
    board: "Arduino",
    colours: "Couleurs",
    ring: "Anneau",
    leds: "Chaque LED",
    lamps: "Lampes",
    buttons: "Boutons",
    extras: "Options",
    save: "Enregistrer",
  },
  verdicts: { ok: "OK", warning: "Attention", fault: "Défaut" },
  findings: "Trouvé jusqu’ici",
  next: "Suite",
  pickLed: "Cliquez sur la LED allumée sur votre anneau.",
  position: (position) => `Position ${position}`,
  columns: { button: "Bouton", pin: "Broche", state: "État", presses: "Appuis", bounce: "Rebond" },
  states: { unread: "Non lu", up: "Relâché", down: "Enfoncé", stuck: "Coincé" },
  normallyClosed: (pin) => `${pin}, normalement fermé`,
  bounce: (ms) => `${decimal(ms, 1)} ms`,
};
