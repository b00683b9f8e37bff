import type { connectionWords as english } from "../../en/player/connection.ts";

export const connectionWords: typeof english = {
  offline: "No hay conexión con el juego, así que no se ha enviado nada. Prueba en un momento.",
  noReply: "La conexión se cortó antes de que el juego respondiera. Comprueba si ha surtido efecto.",
  tooLarge: (limitKb) => `Es demasiado para enviarlo de una vez. El límite es de ${limitKb} kB.`,
};
