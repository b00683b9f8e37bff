import type { wiringWords as english } from "../../en/builder/wiring.ts";
import { and, number, percent } from "../grammar.ts";

export const wiringWords: typeof english = {
  notOnAnUno: (pins) =>
    `Ein Uno oder Nano kann ${and(pins)} nicht nutzen. Das braucht eine größere Platine mit der Firmware von node-pixel, die gröber misst.`,
  mixedBuzzers:
    "Nur manche Buzzer sind Öffner. So ein Schalter öffnet früher, als die anderen schließen, und sein Platz hat einen Vorsprung. Verkable alle gleich.",
  buttonOnD13:
    "An D13 hängt auch die LED der Platine, die gegen den Pull-up arbeitet: Der Knopf kann verklemmt wirken oder auf Störungen reagieren. Nimm einen anderen Pin.",
  beyondUsb: (leds, brightness, milliamps, usbPercent) =>
    `${leds} LEDs können bei ${percent(brightness / 100)} bis zu ${number(milliamps)} mA ziehen, mehr als USB hergibt. Gib dem Ring ein eigenes 5-V-Netzteil oder setz brightness auf ${usbPercent}.`,
  effectOnD13:
    "D13 blinkt bei jedem Start der Platine und würde den Effekt schalten. Nimm einen anderen Pin.",
  displaysBeyondUsb: (milliamps) =>
    `Die Anzeigen können ${number(milliamps)} mA ziehen, dann bleibt über USB zu wenig für den Ring. Gib beiden ein eigenes 5-V-Netzteil oder senk scores.brightness.`,
  notSpare: (pin, spare) =>
    `${pin} ist kein freier Pin. Die Rig-Datei lässt ${spare.length > 0 ? and(spare) : "keinen"} frei.`,
  cannotSave: (path, cause) =>
    `Die Rig-Datei ${path} lässt sich nicht speichern: ${cause}. Wähl einen Ordner, in den du schreiben darfst.`,
};
