import type { rigStatusWords as english } from "../../en/builder/rig-status.ts";

export const rigStatusWords: typeof english = {
  onScreen: "Se juega en pantalla, con teclas y móviles como botones.",
  looking: "Buscando el Arduino. Se juega en pantalla hasta que responda.",
  noBoard: "No se ha encontrado ningún Arduino, así que se juega en pantalla. Conecta uno cuando quieras.",
  onScreenBecause: (fault) => `${fault} Por ahora se juega en pantalla.`,
  emulated: "Se juega con un Arduino emulado.",
  connected: (port) => `Se juega con el Arduino de ${port}.`,
  stockFirmware:
    "Lleva el firmware de node-pixel. Los tiempos son menos precisos: unas pulsaciones muy ajustadas pueden salir en otro orden. En un Uno o un Nano, `bigboard flash` lo arregla.",
  fallsShort:
    "Su firmware no maneja las caras en el anillo ni los pines libres. En un Uno o un Nano, ejecuta `bigboard flash`.",
  lateStop: (seat, square) =>
    `Durante el corte, el puesto ${seat} paró el anillo en la casilla ${square}. Esa tirada no se ha contado.`,
  stuck: {
    buzzer: (seat) => `El pulsador del puesto ${seat} está atascado.`,
    stop: (seat) => `El botón de parar del puesto ${seat} está atascado.`,
  },
  stuckRemedy:
    "Suéltalo, busca un cortocircuito en su cable o ponlo en normally_closed en el archivo de montaje.",
  lost: {
    unplugged: (port) =>
      `La placa de ${port} se ha desconectado. Vuelve a conectarla, en cualquier USB, o sigue con el teclado.`,
    reset: (port) =>
      `La placa de ${port} se ha reiniciado. Si se repite, baja el brillo del anillo o dale su propia fuente.`,
    silent: (port) =>
      `La placa de ${port} ha dejado de responder. Revisa su cable o pulsa su botón de reinicio, o sigue con el teclado.`,
  },
};
