import type { portWords as english } from "../../en/builder/port.ts";
import { and } from "../grammar.ts";

export const portWords: typeof english = {
  emulator: "Emulator",
  arduino: "Arduino",
  clone: (chip) => `Arduino oder ein Klon (${chip})`,
  usbDevice: "USB-Gerät",
  notUsb: "kein USB-Gerät",
  busy: (port) =>
    `${port} ist von einem anderen Programm belegt. Schließ den seriellen Monitor der Arduino IDE oder das andere bigboard.`,
  locked: (port) =>
    `${port} ist von einem anderen bigboard belegt, das dort flasht oder spielt. Warte darauf oder beende es.`,
  ch340Driver: (port) =>
    `Windows kann ${port} nicht einrichten. Meist liegt es am CH340-Treiber ab Version 3.8, der mit vielen Klonen versagt. Ersetze ihn im Geräte-Manager durch Version 3.5 und steck die Platine neu ein.`,
  otherBoard: {
    "node-pixel": (port, name) =>
      `Die Platine an ${port} ist ein ${name}, auf dem die Firmware von bigboard nicht läuft. Lade mit der Arduino IDE den Sketch node_pixel_firmata von node-pixel hoch, dann läuft das Spiel mit gröberer Zeitmessung. Oder nimm einen Uno R3 oder klassischen Nano.`,
    neither: (port, name) =>
      `Die Platine an ${port} ist ein ${name}, auf dem weder die Firmware von bigboard noch die von node-pixel läuft. Nimm einen Uno R3 oder klassischen Nano. Tasten, Gamepads und Handys gehen auch ohne Platine.`,
  },
  deniedOnLinux: (port) =>
    `Du darfst ${port} nicht öffnen. Führ \`sudo usermod -aG dialout $USER\` aus und melde dich neu an.`,
  denied: (port) => `Du darfst ${port} nicht öffnen. Nimm ein Konto, das serielle Anschlüsse öffnen darf.`,
  missing: (port) =>
    `Den Anschluss ${port} gibt es nicht. Schließ die Platine mit einem Datenkabel an; \`bigboard doctor\` nennt die Anschlüsse.`,
  notSerial: "das ist kein serieller Anschluss",
  failed: (port, cause) =>
    `${port} lässt sich nicht öffnen: ${cause}. \`bigboard doctor\` nennt die Anschlüsse.`,
  silent: (port) =>
    `An ${port} antwortet nichts. Ist das dein Arduino, hat er noch keine Firmware. Starte \`bigboard flash\`.`,
  otherDevice: (port) =>
    `Das Gerät an ${port} spricht kein Firmata. Ist das dein Arduino, läuft darauf ein anderer Sketch. Starte \`bigboard flash\`.`,
  setAside: (fault) => `${fault} Steck die Platine danach neu ein.`,
  otherFirmware: (port, name) =>
    `Auf der Platine an ${port} läuft ${name || "eine namenlose Firmware"}. Damit lässt sich der Ring nicht steuern. Starte \`bigboard flash\`.`,
  otherVersion: (port, theirs, ours) =>
    `Die Firmware an ${port} spricht ${theirs === null ? "ein anderes Protokoll" : `Protokoll ${theirs}`}, dieses bigboard Protokoll ${ours}. Starte \`bigboard flash\`.`,
  noneToFlash:
    "Es ist kein Arduino zum Flashen da. Schließ ihn mit einem Datenkabel an und versuch es noch mal.",
  severalToFlash: (ports) =>
    `Mehrere Platinen sind angeschlossen: ${and(ports)}. Lass nur die stecken, die du flashen willst, und versuch es noch mal.`,
  beingFlashed: (port) => `Die Platine an ${port} wird geflasht. Lass sie angeschlossen und warte.`,
  oldFirmware: (port) =>
    `Auf der Platine an ${port} läuft eine ältere Firmware von bigboard, mit drei Plätzen und ohne Ton, Anzeigen oder Effekte. Die Rig-Datei braucht mehr: Starte \`bigboard flash\`.`,
  stockHasNoExtras: (port) =>
    `Auf der Platine an ${port} läuft die Firmware von node-pixel, die Ton, Anzeigen und Effekte der Rig-Datei nicht steuern kann. Entferne diese Abschnitte, oder starte bei einem Uno oder Nano \`bigboard flash\`.`,
  unfitPin: (port, pin) =>
    `Die Platine an ${port} kann Pin ${pin} nicht nutzen. Wähl in der Rig-Datei einen anderen.`,
};
