import type { flashWords as english } from "../../en/builder/flash.ts";
import { and, number } from "../grammar.ts";

export const flashWords: typeof english = {
  several: (paths) =>
    `Mehrere Platinen sind angeschlossen: ${and(paths)}. Nenne eine, etwa mit --rig ${paths[0]}.`,
  noAvrdude: (install, sketch) =>
    `avrdude ist nicht installiert. Hol es mit \`${install}\`. Oder öffne ${sketch} in der Arduino IDE und klick auf Hochladen: Es braucht keine Bibliothek.`,
  cannotRun: (program, cause) => `${program} lässt sich nicht starten: ${cause}. Installiere avrdude neu.`,
  waiting: (port) => `Warte, bis ein anderes bigboard ${port} freigibt...`,
  inPlay: (port) =>
    `Nichts wurde geschrieben, weil ein anderes bigboard ${port} nutzt. Klick in dessen Konsole unter Werkbank auf Flashen, oder beende es und starte das hier neu.`,
  confirm: (port) => `Das ersetzt den Sketch auf ${port} durch die Firmware von bigboard. Weiter?`,
  yesOrNo: "[j/N]",
  yes: /^\s*(?:ja?|y(?:es)?)\s*$/i,
  declined: "Nichts wurde geschrieben. Antworte mit j oder ergänze --yes, um weiterzumachen.",
  writing: (baud) => `Schreibe mit ${number(baud)} Baud...`,
  otherSpeed: "Bei diesem Tempo antwortet kein Bootloader.",
  noBootloader: (port) =>
    `Auf ${port} wurde nichts geschrieben. Prüf, ob es ein Uno R3 oder ein klassischer Nano ist, ohne Kabel an D0, D1 oder RESET. Wenn ja, versuch es noch mal und drück zu Beginn des Schreibens den Reset-Knopf.`,
  otherChip: (port) =>
    `Der Chip an ${port} ist kein ATmega328P, darum wurde nichts geschrieben. Die Firmware von bigboard braucht einen Uno R3 oder einen klassischen Nano. Andere Platinen laufen mit der Firmware von node-pixel.`,
  is328pb:
    "Der Chip ist ein ATmega328PB. Dieselbe Firmware sollte laufen und wird geschrieben, aber bigboard wurde darauf nie erprobt.",
  failed: (port, said) =>
    `Das Schreiben auf ${port} schlug fehl (${said ?? "es brach vorzeitig ab"}). Meist liegt es am Kabel oder an schwacher Spannung. Zieh die LEDs ab, nimm ein anderes Kabel und flashe noch mal. Der Bootloader ist unversehrt.`,
  written: "Geschrieben und geprüft. Warte, bis sich die Platine meldet...",
  noHello: (port) =>
    `Die Firmware ist auf ${port}, antwortet aber nicht. Zieh die Platine ab, steck sie wieder ein und starte \`bigboard doctor\`.`,
  listeningSlower: "Keine Antwort. Höre langsamer hin...",
  quarterSpeed: (port) =>
    `Die Platine an ${port} führt die Firmware mit einem Viertel ihres Tempos aus. Ihr Chip ist fast sicher ein LGT8F328P, der in Nano-Klonen statt eines ATmega328P steckt. Nimm eine Platine, auf deren Chip MEGA328P steht.`,
  halfSpeed: (port) =>
    `Die Platine an ${port} läuft wie 3,3-V-Platinen mit 8 MHz, das ist zu langsam. Nimm einen Uno R3 oder klassischen Nano mit 5 V.`,
  emulated: "Der emulierte Arduino hat immer die mitgelieferte Firmware, es gibt nichts zu flashen.",
  starting: "Übernehme den Anschluss vom Spiel...",
  underWay: "Die Platine wird schon geflasht. Lass sie angeschlossen und warte.",
  doneAtBench: "Auf der Platine läuft jetzt die Firmware von bigboard. Prüf als Nächstes die Verkabelung.",
  done: (port, version) =>
    `Auf der Platine an ${port} läuft die Firmware von bigboard (${version}). Prüf als Nächstes die Verkabelung mit \`bigboard doctor\`.`,
};
