import type { stagePanelWords as english } from "../../en/host/stage-panel.ts";

export const stagePanelWords: typeof english = {
  title: "Escenario: luces, señales y botones",
  help: "No se envía ni se recibe nada hasta que lo añadas aquí. docs/stage.md tiene recetas para WLED, QLab, Companion y OBS.",
  kinds: {
    oscOut: {
      title: "Salida OSC",
      help: "Envía cada señal a una mesa de sonido o de luces.",
      add: "Añadir un destino",
    },
    sacn: {
      title: "Luces por sACN",
      help: "Envía el anillo y los colores de los atriles a una tira LED o a focos DMX. Un anillo en red puede retrasarse: cuenta la casilla que muestra el tablero.",
      add: "Añadir luces",
    },
    oscIn: {
      title: "Entrada OSC",
      help: "Recibe órdenes de juego y los botones de los puestos. OSC no tiene clave, así que solo se escucha a este ordenador y a las direcciones que indiques.",
      add: "Escuchar OSC",
    },
  },
  on: "Activo",
  test: "Probar",
  edit: "Editar",
  remove: "Quitar",
  save: "Guardar",
  cancel: "Cancelar",
  actionOn: (action, subject) => `${action}: ${subject}`,
  testSent: "Se ha enviado una prueba.",
  testPattern: "Las luces muestran rojo, verde y azul, y luego cada casilla por turno.",
  fromFlag: "Desde la línea de órdenes, solo esta vez",

  host: "Nombre o dirección",
  port: "Puerto",
  ownMessages: "Señales con otra dirección",
  ownMessagesHelp:
    "Los argumentos van tras espacios. {seat} y {amount} se rellenan, como en /cue/1{seat}/start.",
  cue: "Señal",
  message: "Enviar en su lugar",
  addCue: "Dar otra dirección a una señal",
  onlyThese: "No enviar otras señales",

  multicast: "Multidifusión",
  adapter: "Desde esta dirección del ordenador",
  anyAdapter: "Automática",
  universe: "Universo",
  firstChannel: "Primer canal",
  priority: "Prioridad",
  ledsPerSquare: "LED por casilla",
  channels: (universe, first, seatsFrom, last) =>
    first === seatsFrom
      ? `Universo ${universe}: los puestos en los canales ${first} a ${last}`
      : `Universo ${universe}: el anillo en los canales ${first} a ${seatsFrom - 1}, los puestos de ${seatsFrom} a ${last}`,

  onPort: (port) => `Puerto ${port}`,
  allow: "Escuchar también estas direcciones, separadas por comas",
  hears: (addresses) =>
    addresses ? `Escucha a este ordenador y a ${addresses}` : "Solo escucha a este ordenador",
  stranger: (address) => `${address} ha enviado algo, y se ha ignorado.`,
  allowStranger: (address) => `Escuchar a ${address}`,
};
