import type { propWords as english } from "../../en/builder/prop.ts";
import { and, number } from "../grammar.ts";

export const propWords: typeof english = {
  title: "Emulierter Aufbau",
  about:
    "Die echte Firmware in einem emulierten Uno. Was du siehst, wird von seinen Pins gelesen, und die Knöpfe schalten sie.",
  ownPage: "In eigenem Fenster öffnen",
  none: "Diese Show hat keinen emulierten Aufbau. Starte sie mit --rig emulated.",
  connecting: "Verbinde mit dem Spiel…",
  noKey: "Diese Seite braucht den Schlüssel. Öffne sie in der Konsole unter Werkbank.",
  ring: "Der LED-Ring",
  seat: (seat) => `Platz ${seat}`,
  buttons: { buzzer: "Buzzer", stop: "Stopp" },
  buttonName: (seat, button) => `Platz ${seat}: ${button}`,
  lampOn: (seat) => `Die Lampe von Platz ${seat} leuchtet`,
  lampOff: (seat) => `Die Lampe von Platz ${seat} ist aus`,
  both: "Knopf",
  display: (line) => `Die Anzeige zeigt: ${line}`,
  piezoSounds: (hz) => `Der Piezo tönt mit ${number(hz)} Hz`,
  piezoSilent: "Der Piezo ist still",
  effectOn: (cues) => `Der Effekt für ${and(cues)} ist an`,
  effectOff: (cues) => `Der Effekt für ${and(cues)} ist aus`,
  holdHint: "Am Pult mit einem Knopf: kurz drücken zum Drehen, halten zum Abgeben.",
  jam: "Klemmen",
  jamName: (button) => `Klemmen: ${button}`,
  miswire: "Falsch verkabeln",
  miswireHint:
    "Zwei vertauschte Buzzer, ein klemmender Knopf und ein 24er-Ring, der verdreht, umgekehrt und RGB ist. Bring es an der Werkbank in Ordnung.",
};
