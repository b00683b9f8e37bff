import type { terminalWords as english } from "../../en/host/terminal.ts";

export const terminalWords: typeof english = {
  wholeNumber: (least, most) => `Indica un número entero de ${least} a ${most}.`,
  number: (least, most) => `Indica un número de ${least} a ${most}.`,
  address: "Indica una dirección IPv4 de este ordenador, como 127.0.0.1.",
  on: "bigboard está en marcha. Deja esta ventana abierta. Ctrl+C lo termina, igual que Salir en los Ajustes de la consola.",
  alreadyOn: (url) => `bigboard ya está en marcha. Su consola está en ${url}`,
  notStarted: "bigboard no ha podido arrancar",
  pressEnter: "Pulsa Intro para cerrar esta ventana.",
  console: "Consola",
  projector: "Proyector",
  phones: "Móviles",
  emulatedRig: "Montaje emulado",
  dataFolder: "Datos",
  standsAlone: "Estas reglas no necesitan presentador ni pantalla. Pulsa el botón de un atril para jugar.",
  recovered: "La última partida ha vuelto, en pausa.",
  tooFewQuestions: (needed, available) =>
    `Una partida necesita ${needed} preguntas, y el banco tiene ${available}. Las partidas serán más cortas, salvo que en la consola las completes con las preguntas incluidas.`,
  noBrowser: (cause, url) => `No se ha abierto ningún navegador (${cause}). Abre tú ${url}.`,
};
