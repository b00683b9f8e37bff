import type { wiringWords as english } from "../../en/builder/wiring.ts";
import { and, number, percent } from "../grammar.ts";

export const wiringWords: typeof english = {
  notOnAnUno: (pins) =>
    `Un Uno o un Nano no puede usar ${and(pins)}. Hace falta una placa mayor con el firmware de node-pixel, menos preciso.`,
  mixedBuzzers:
    "Solo algunos pulsadores son normalmente cerrados. Uno así se abre antes de que los otros cierren, y da ventaja a su puesto. Cabléalos todos igual.",
  buttonOnD13:
    "D13 también maneja el LED de la placa, que se opone a la resistencia interna: su botón puede parecer atascado o responder al ruido. Usa otro pin.",
  beyondUsb: (leds, brightness, milliamps, usbPercent) =>
    `${leds} LED al ${percent(brightness / 100)} pueden consumir ${number(milliamps)} mA, más de lo que da el USB. Da al anillo su propia fuente de 5 V, o pon brightness a ${usbPercent}.`,
  effectOnD13: "D13 parpadea cada vez que arranca la placa, y activaría su efecto. Usa otro pin.",
  displaysBeyondUsb: (milliamps) =>
    `Los marcadores pueden consumir ${number(milliamps)} mA, y al USB le queda poco para el anillo. Da a ambos su propia fuente de 5 V, o baja scores.brightness.`,
  notSpare: (pin, spare) =>
    `${pin} no es un pin libre. El archivo de montaje ${spare.length > 0 ? `deja ${and(spare)}` : "no deja ninguno"}.`,
  cannotSave: (path, cause) =>
    `No se puede guardar el archivo de montaje ${path}: ${cause}. Elige una carpeta en la que puedas escribir.`,
};
