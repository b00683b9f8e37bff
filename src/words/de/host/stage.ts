import type { stageWords as english } from "../../en/host/stage.ts";

export const stageWords: typeof english = {
  notAHost: (text) =>
    `„${text}“ ist weder ein Name noch eine IPv4-Adresse. Gib etwas wie wled.local oder 192.168.1.50 an, und den Port getrennt.`,
  notAnAddress: (text) => `„${text}“ ist keine IPv4-Adresse. Gib eine wie 192.168.1.50 an.`,
  notAMessage: (text) =>
    `„${text}“ ist keine OSC-Nachricht. Beginne mit einem Schrägstrich, etwa /cue/12/start. In geschweiften Klammern dürfen nur {seat} und {amount} stehen.`,
  pastTheUniverse: (last, most) =>
    `Das braucht Kanäle bis ${last}, ein Universum hat ${most}. Wähl einen niedrigeren ersten Kanal oder weniger LEDs pro Feld.`,
  listedTwice: (place) => `${place} steht doppelt da. Entferne einen Eintrag oder schalte ihn aus.`,
  oscOutFlag: "Gib einen Namen oder eine IPv4-Adresse mit Port an, etwa 192.168.1.50:53000.",
  sacnFlag:
    'Gib einen Namen oder eine IPv4-Adresse an, etwa 192.168.1.50 oder wled.local:5568, oder "multicast".',
  noSuchOutput: "Diesen Ausgang gibt es nicht, oder er ist ausgeschaltet.",

  off: "Ausgeschaltet.",
  opening: "Wird gesucht…",
  ready: "Bereit. Noch wurde nichts gesendet.",
  sending: "Sendet. UDP bestätigt nichts, prüf also am anderen Ende.",
  slowName: (host) =>
    `Die Suche nach ${host} dauert, darum wird noch nichts dorthin gesendet. Prüf die Schreibweise oder gib die Adresse an.`,
  unknownName: (host) =>
    `Der Name ${host} wurde nicht gefunden, darum wird nichts dorthin gesendet. Prüf die Schreibweise oder gib die Adresse an.`,
  nobodyListens: (place) => `Unter ${place} hört nichts zu. Starte dort das Programm oder prüf den Port.`,
  cannotSend: (place, cause) =>
    `An ${place} lässt sich nichts senden (${cause}). Prüf die Adresse und das Netz dieses Computers.`,

  listening: (port) => `Hört auf UDP-Port ${port}. Noch kam nichts an.`,
  cannotListen: (port, cause) =>
    `Auf Port ${port} lässt sich kein OSC empfangen (${cause}). Schließ das Programm, das ihn hat, oder wähl einen anderen.`,
  heard: (message) => `Zuletzt empfangen: ${message}`,
  refused: (message, why) => `Zuletzt empfangen: ${message}. Das wurde abgelehnt: ${why}`,
  notOsc: "Das letzte Paket war nicht lesbar. Sende OSC mit ganzen Zahlen, Kommazahlen oder Text.",
  ownCue:
    "bigboard sendet seine Cues an den eigenen OSC-Port und ignoriert sie. Gib einem der beiden einen anderen Port.",
  unknownAddress: "Diese Adresse gibt es nicht. docs/stage.md nennt alle.",
  tooManyArguments: "Es sind zu viele Argumente.",
};
