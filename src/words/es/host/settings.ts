import type { settingsWords as english } from "../../en/host/settings.ts";
import { plural } from "../grammar.ts";

export const settingsWords: typeof english = {
  show: "El juego",
  language: "Idioma",
  switches: {
    muted: { label: "Silencio", help: "El tablero no suena." },
    calm: { label: "Modo tranquilo", help: "Un tablero y un anillo más suaves, con el mismo ritmo." },
    autoHost: { label: "Modo automático", help: "La partida avanza sin nadie en la consola." },
    multipleChoice: {
      label: "Opción múltiple",
      help: "Quien pulsa elige entre las opciones, y nadie tiene que juzgar.",
    },
  },
  volume: "Volumen",
  secondDevice: "Consola en otro dispositivo",
  secondDeviceHelp:
    "Escanea un código para presentar desde un móvil o una tableta de la misma red. Contiene la clave, así que no lo proyectes.",
  showCode: "Mostrar el código",
  hideCode: "Ocultar el código",
  codeLabel: "Código QR que abre esta consola",
  noNetwork:
    "Este ordenador no tiene una dirección a la que llegue otro dispositivo. Conéctalo antes a una red.",
  quit: "Salir",
  quitTitle: "Salir de bigboard",
  quitHelp: "Si cierras esta página, el juego sigue. Salir lo termina y lo guarda todo para la próxima vez.",
  quitWarning: "El tablero y todos los móviles perderán el juego.",
  quitMidGame:
    "Hay una partida en marcha. El tablero y todos los móviles perderán el juego, y la partida volverá, en pausa, al arrancar de nuevo.",
  stopped: "bigboard se ha detenido",
  stoppedHelp: "Puedes cerrar esta página. Para volver a jugar, arranca bigboard como antes.",
  buttons: "Teclas y mandos",
  buttonsHelp:
    "Elige una casilla y pulsa la tecla, o el botón de un mando o de una placa arcade. Supr la vacía y Esc la deja igual. Pulsar y parar pueden compartir tecla en un puesto. Se guardan en este navegador.",
  host: "Presentador",
  controls: {
    next: "Siguiente",
    pause: "Pausa",
    undo: "Deshacer",
    redo: "Rehacer",
    type: "Escribir",
    joinCode: "Código",
    holding: "Espera",
    black: "Negro",
    buzzer: "Pulsar",
    stop: "Parar",
  },
  option: (place) => `Opción ${place}`,
  pick: (place) => `Elegir ${place}`,
  unbound: "Ninguna",
  listening: "Púlsala…",
  takenFrom: (input, owner, control) => `${input} ya se usaba. Elige otra cosa para: ${owner}, ${control}.`,
  reset: "Restablecer teclas y mandos",
  padsSeen: (count) =>
    count === 0
      ? "No se ve ningún mando. Conecta uno y pulsa cualquiera de sus botones."
      : plural(count, "# mando conectado.", "# mandos conectados."),
  padButton: (pad, button) => `Mando ${pad} botón ${button}`,
  padAxis: (pad, axis, sign) => `Mando ${pad} eje ${axis}${sign}`,
  moreSeats: "Puestos 4 a 6",
  keyNames: {
    Ctrl: "Ctrl",
    Shift: "⇧",
    Space: "Espacio",
    Slash: "/",
    Comma: ",",
    Period: ".",
    Minus: "-",
    Equal: "=",
    Semicolon: ";",
    Backslash: "\\",
    BracketLeft: "[",
    BracketRight: "]",
    ArrowLeft: "←",
    ArrowRight: "→",
    ArrowUp: "↑",
    ArrowDown: "↓",
  },
};
