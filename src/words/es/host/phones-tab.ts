import type { phonesTabWords as english } from "../../en/host/phones-tab.ts";
import { number, plural } from "../grammar.ts";

export const phonesTabWords: typeof english = {
  howToJoin: "Cómo entrar",
  scanOrType:
    "Los jugadores escanean este código, que también sale en el tablero, o escriben la dirección y el código de entrada.",
  joinCode: "Código de entrada",
  network: "La red en la que están los móviles",
  addressOn: (address, adapter) => `${address} (${adapter})`,

  waiting: (count) => (count === 0 ? "En espera" : `En espera (${count})`),
  nobodyWaiting: "Nadie espera. El nombre de un móvil nuevo aparece aquí para que lo aceptes.",
  seatedAtOnce: "El modo automático está activo, así que los móviles entran sin permiso.",
  showNames: "Mostrar los nombres (la sala también los verá)",
  unseenHelp:
    "La sala ve esta pantalla, así que los nombres están ocultos. Para leerlos antes, abre la consola en otro dispositivo.",
  unseen: (place) => `Móvil ${place} de la cola`,
  seatUnnamed: "Aceptar sin nombre",
  asksNow: (name) => `Ahora pide \u2068${name}\u2069. Usar ese`,
  name: "Nombre",
  seat: "Puesto",
  seatOf: (name) => `Puesto de \u2068${name}\u2069`,
  seatNamed: (seat, name) => `${seat} · \u2068${name}\u2069`,
  approve: "Aceptar",
  approveAll: (count) => `Aceptar a los ${count}`,
  refuse: "Rechazar",

  seats: "Puestos",
  teamHelp:
    "Los móviles de un mismo puesto son un equipo: cualquiera puede pulsar, y elige la mayoría. El tiempo es la ida y vuelta de un móvil.",
  noPhones: "Sin móvil",
  computer: "En este puesto juega una máquina.",
  connected: "Conectado",
  offline: "Sin conexión",
  roundTrip: (ms) => `${number(ms)} ms`,
  slow: "Lento",
  slowHelp: "Un móvil lento puede perder una pulsación ajustada. Acércalo al wifi.",
  noSuchSeat:
    "La próxima partida no tiene este puesto. Mueve estos móviles, o volverán a esperar cuando empiece.",
  rename: "Renombrar",
  renameNamed: (name) => `Renombrar a \u2068${name}\u2069`,
  remove: "Quitar",
  removeNamed: (name) => `Quitar a \u2068${name}\u2069`,
  freeSeat: (seat) => `Liberar el puesto ${seat}`,
  freeAll: "Liberar todos",
  confirmFree: (phones) => plural(phones, "Quitar # móvil", "Quitar # móviles"),
  keep: "Conservar",
};
