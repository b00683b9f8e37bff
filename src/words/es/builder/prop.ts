import type { propWords as english } from "../../en/builder/prop.ts";
import { and, number } from "../grammar.ts";

export const propWords: typeof english = {
  title: "Montaje emulado",
  about:
    "El firmware real, en un Uno emulado. Lo que ves se lee de sus pines, y los botones actúan sobre ellos.",
  ownPage: "Abrir en otra ventana",
  none: "Este juego no tiene montaje emulado. Arráncalo con --rig emulated.",
  connecting: "Conectando con la partida…",
  noKey: "Esta página necesita la clave. Ábrela desde la pestaña Taller de la consola.",
  ring: "El anillo de LED",
  seat: (seat) => `Puesto ${seat}`,
  buttons: { buzzer: "Pulsador", stop: "Parar" },
  buttonName: (seat, button) => `Puesto ${seat}: ${button}`,
  lampOn: (seat) => `La lámpara del puesto ${seat} está encendida`,
  lampOff: (seat) => `La lámpara del puesto ${seat} está apagada`,
  both: "Botón",
  display: (line) => `El marcador muestra: ${line}`,
  piezoSounds: (hz) => `El piezo suena a ${number(hz)} Hz`,
  piezoSilent: "El piezo está en silencio",
  effectOn: (cues) => `El efecto de ${and(cues)} está encendido`,
  effectOff: (cues) => `El efecto de ${and(cues)} está apagado`,
  holdHint: "En un atril de un botón, se toca para tirar y se mantiene para pasar.",
  jam: "Atascar",
  jamName: (button) => `Atascar ${button}`,
  miswire: "Cablearlo mal",
  miswireHint:
    "Dos pulsadores cambiados, un botón atascado y un anillo de 24 girado, invertido y RGB. Arréglalo en el taller.",
};
