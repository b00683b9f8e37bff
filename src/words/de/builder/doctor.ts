import type { doctorWords as english } from "../../en/builder/doctor.ts";
import { decimal } from "../grammar.ts";

export const doctorWords: typeof english = {
  marks: { ok: "ok", warning: "Warnung", fault: "FEHLER" },
  soundRigFile: (path) => `Die Rig-Datei ${path} ist in Ordnung.`,
  noRigFile: (path) => `Unter ${path} liegt noch keine Rig-Datei, also gilt die Standardverkabelung.`,
  portFree: (path) => `${path} ist frei, und du darfst den Anschluss öffnen.`,
  addBench: "Mit --bench prüfst du LEDs, Lampen und Knöpfe.",
  howToAnswer: "Tipp eine Antwort und drück Enter. Mit q gehst du, ohne zu speichern.",
  typeNumber: (least, most, usual) =>
    usual === undefined
      ? `Tipp ${least} bis ${most}.`
      : `Tipp ${least} bis ${most}, oder Enter für ${usual}.`,
  press: (pin, button, count, bounceMs) =>
    `${pin}: ${button}, Druck ${count}, Prellen ${decimal(bounceMs, 1)} ms`,
};
