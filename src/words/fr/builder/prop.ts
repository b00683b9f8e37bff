import type { propWords as english } from "../../en/builder/prop.ts";
import { and, number } from "../grammar.ts";

export const propWords: typeof english = {
  title: "Montage émulé",
  about:
    "Le vrai micrologiciel, dans un Uno émulé. Ce que vous voyez est lu sur ses broches, et les boutons agissent sur elles.",
  ownPage: "Ouvrir dans sa fenêtre",
  none: "Ce jeu n’a pas de montage émulé. Démarrez-le avec --rig emulated.",
  connecting: "Connexion à la partie…",
  noKey: "Cette page a besoin de la clé. Ouvrez-la depuis l’onglet Atelier de la console.",
  ring: "L’anneau de LED",
  seat: (seat) => `Place ${seat}`,
  buttons: { buzzer: "Buzzer", stop: "Stop" },
  buttonName: (seat, button) => `Place ${seat} : ${button}`,
  lampOn: (seat) => `La lampe de la place ${seat} est allumée`,
  lampOff: (seat) => `La lampe de la place ${seat} est éteinte`,
  both: "Bouton",
  display: (line) => `L’afficheur indique : ${line}`,
  piezoSounds: (hz) => `Le piézo sonne à ${number(hz)} Hz`,
  piezoSilent: "Le piézo est muet",
  effectOn: (cues) => `L’effet pour ${and(cues)} est allumé`,
  effectOff: (cues) => `L’effet pour ${and(cues)} est éteint`,
  holdHint: "Sur un pupitre à un bouton, on appuie pour lancer et on maintient pour passer.",
  jam: "Coincer",
  jamName: (button) => `Coincer ${button}`,
  miswire: "Mal le câbler",
  miswireHint:
    "Deux buzzers échangés, un bouton coincé, et un anneau de 24 tourné, inversé et en RGB. Réparez-le à l’atelier.",
};
