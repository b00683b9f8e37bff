import type { doctorWords as english } from "../../en/builder/doctor.ts";
import { decimal } from "../grammar.ts";

export const doctorWords: typeof english = {
  marks: { ok: "bien", warning: "aviso", fault: "FALLO" },
  soundRigFile: (path) => `El archivo de montaje ${path} es correcto.`,
  noRigFile: (path) => `Aún no hay archivo de montaje en ${path}, así que vale el cableado por defecto.`,
  portFree: (path) => `${path} está libre, y tienes permiso para abrirlo.`,
  addBench: "Añade --bench para revisar los LED, las lámparas y los botones.",
  howToAnswer: "Escribe una respuesta y pulsa Intro. Escribe q para salir sin guardar.",
  typeNumber: (least, most, usual) =>
    usual === undefined
      ? `Escribe de ${least} a ${most}.`
      : `Escribe de ${least} a ${most}, o Intro para ${usual}.`,
  press: (pin, button, count, bounceMs) =>
    `${pin}: ${button}, pulsación ${count}, rebote ${decimal(bounceMs, 1)} ms`,
};
