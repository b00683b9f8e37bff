import type { rigCheckPageWords as english } from "../../en/builder/rig-check-page.ts";
import { decimal } from "../grammar.ts";

export const rigCheckPageWords: typeof english = {
  title: "Revisar el montaje",
  about:
    "El taller prueba uno a uno los LED, las lámparas y los botones, aprende cómo están cableados y lo guarda en el archivo de montaje.",
  pauses: "La partida se pausará. Reanudarla cierra el taller.",
  open: "Abrir el taller",
  flash: {
    title: "Firmware",
    about: "Un Uno R3 o un Nano clásico nuevo necesita una vez el firmware de bigboard. Tarda medio minuto.",
    start: "Grabar",
    ask: "Esto sustituye el programa que tiene el Arduino y pausa la partida. Deja la placa conectada hasta el final.",
    confirm: "Sustituir el programa",
    cancel: "Cancelar",
  },
  close: "Cerrar el taller",
  unsaved: "Aún sin guardar",
  steps: "Pasos",
  stepNames: {
    board: "Arduino",
    colours: "Colores",
    ring: "Anillo",
    leds: "Cada LED",
    lamps: "Lámparas",
    buttons: "Botones",
    extras: "Extras",
    save: "Guardar",
  },
  verdicts: { ok: "Bien", warning: "Aviso", fault: "Fallo" },
  findings: "Encontrado hasta ahora",
  next: "Siguiente",
  pickLed: "Haz clic en el LED que está encendido en tu anillo.",
  position: (position) => `Posición ${position}`,
  columns: { button: "Botón", pin: "Pin", state: "Estado", presses: "Veces", bounce: "Rebote" },
  states: { unread: "Sin leer", up: "Suelto", down: "Pulsado", stuck: "Atascado" },
  normallyClosed: (pin) => `${pin}, normalmente cerrado`,
  bounce: (ms) => `${decimal(ms, 1)} ms`,
};
