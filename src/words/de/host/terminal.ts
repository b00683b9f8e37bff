import type { terminalWords as english } from "../../en/host/terminal.ts";

export const terminalWords: typeof english = {
  wholeNumber: (least, most) => `Gib eine ganze Zahl von ${least} bis ${most} an.`,
  number: (least, most) => `Gib eine Zahl von ${least} bis ${most} an.`,
  address: "Gib eine IPv4-Adresse dieses Computers an, etwa 127.0.0.1.",
  on: "bigboard läuft. Lass dieses Fenster offen. Strg+C beendet es, ebenso Beenden unter Optionen in der Konsole.",
  alreadyOn: (url) => `bigboard läuft schon. Die Konsole ist unter ${url}`,
  notStarted: "bigboard konnte nicht starten",
  pressEnter: "Drück Enter, um dieses Fenster zu schließen.",
  console: "Konsole",
  projector: "Beamer",
  phones: "Handys",
  emulatedRig: "Emulierter Aufbau",
  dataFolder: "Datenordner",
  standsAlone:
    "Diese Regeln brauchen weder Spielleitung noch Bildschirm. Drück zum Mitspielen den Knopf eines Pults.",
  recovered: "Das letzte Spiel ist wieder da und pausiert.",
  tooFewQuestions: (needed, available) =>
    `Ein Spiel braucht ${needed} Fragen, die Sammlung hat ${available}. Die Spiele werden entsprechend kürzer, außer du füllst in der Konsole mit mitgelieferten Fragen auf.`,
  noBrowser: (cause, url) => `Kein Browser ging auf (${cause}). Öffne ${url} selbst.`,
};
