import type { stageWords as english } from "../../en/host/stage.ts";

export const stageWords: typeof english = {
  notAHost: (text) =>
    `«${text}» no es un nombre ni una dirección IPv4. Indica algo como wled.local o 192.168.1.50, y el puerto aparte.`,
  notAnAddress: (text) => `«${text}» no es una dirección IPv4. Indica una como 192.168.1.50.`,
  notAMessage: (text) =>
    `«${text}» no es un mensaje OSC. Empieza con una barra, como en /cue/12/start. Entre llaves solo pueden ir {seat} y {amount}.`,
  pastTheUniverse: (last, most) =>
    `Eso necesita canales hasta el ${last}, y un universo tiene ${most}. Elige un primer canal más bajo o menos LED por casilla.`,
  listedTwice: (place) => `${place} aparece dos veces. Quita una o desactívala.`,
  oscOutFlag: "Indica un nombre o una dirección IPv4 con puerto, como 192.168.1.50:53000.",
  sacnFlag: 'Indica un nombre o una dirección IPv4, como 192.168.1.50 o wled.local:5568, o "multicast".',
  noSuchOutput: "Esa salida no existe o está desactivada.",

  off: "Desactivado.",
  opening: "Buscando…",
  ready: "Listo. Aún no se ha enviado nada.",
  sending: "Enviando. UDP no confirma la entrega, así que compruébalo en el otro extremo.",
  slowName: (host) =>
    `El nombre ${host} tarda en encontrarse, así que aún no se le envía nada. Revisa cómo está escrito o indica su dirección.`,
  unknownName: (host) =>
    `No se ha encontrado el nombre ${host}, así que no se le envía nada. Revisa cómo está escrito o indica su dirección.`,
  nobodyListens: (place) => `Nada escucha en ${place}. Arranca allí el programa o revisa el puerto.`,
  cannotSend: (place, cause) =>
    `No se puede enviar nada a ${place} (${cause}). Revisa la dirección y la red de este ordenador.`,

  listening: (port) => `Escuchando en el puerto UDP ${port}. Aún no ha llegado nada.`,
  cannotListen: (port, cause) =>
    `No se puede escuchar OSC en el puerto ${port} (${cause}). Cierra el programa que lo usa o elige otro.`,
  heard: (message) => `Último recibido: ${message}`,
  refused: (message, why) => `Último recibido: ${message}. Se rechazó: ${why}`,
  notOsc: "No se pudo leer el último paquete. Envía OSC con enteros, decimales o texto.",
  ownCue: "bigboard envía sus señales a su propio puerto OSC, y las ignora. Da otro puerto a uno de los dos.",
  unknownAddress: "Esa dirección no existe. docs/stage.md las enumera.",
  tooManyArguments: "Tiene demasiados argumentos.",
};
