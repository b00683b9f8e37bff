import type { serverWords as english } from "../../en/host/server.ts";

export const serverWords: typeof english = {
  portInUse: (port) =>
    `El puerto ${port} está ocupado. Cierra el programa que lo usa o indica otro con --port (0 toma uno libre).`,
  cannotListen: (port, cause) =>
    `No se puede escuchar en el puerto ${port}: ${cause}. Indica otro con --port (0 toma uno libre).`,
  wrongKey:
    "Esta página necesita la clave. Abre el enlace de la consola que bigboard mostró al arrancar, o escanea el código QR de una consola abierta.",
  needsBearer: 'Hace falta la clave, en una cabecera "Authorization: Bearer KEY".',
  foreignHost:
    "bigboard no responde a ese nombre. Usa la dirección IP de este ordenador, localhost o su nombre acabado en .local.",
  foreignOrigin: "Otro sitio web no puede usar este juego.",
  notJson: 'Envía un objeto JSON, como {"type":"next"}.',
  badMessage: "No se ha entendido ese mensaje. docs/api.md enumera los mensajes.",
  helloFirst: 'Envía un mensaje "hello" antes que nada.',
  watchOnly: "Un tablero solo mira. Las órdenes vienen del presentador o de un móvil.",
  notFound: "Esa página no existe. Los móviles entran en /join, y el proyector en /board.",
  notBuilt: "Las páginas no están generadas. Ejecuta `npm run build` y vuelve a arrancar bigboard.",
  wrongMethod: (method) => `Esta dirección solo admite ${method}.`,
  tooFast: "Son demasiadas peticiones a la vez. Espera un momento y prueba de nuevo.",
  flood: "Esta página ha enviado demasiados mensajes y se ha desconectado.",
  full: (limit) => `El juego está lleno, con ${limit} conexiones. Cierra algunas páginas.`,
  fullFromAddress: (limit) =>
    `Este dispositivo ya tiene ${limit} conexiones con el juego. Cierra algunas páginas.`,
  fault: "Ha fallado por un error de bigboard. El juego sigue, y el terminal tiene los detalles.",
};
