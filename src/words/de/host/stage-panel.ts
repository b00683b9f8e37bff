import type { stagePanelWords as english } from "../../en/host/stage-panel.ts";

export const stagePanelWords: typeof english = {
  title: "Bühne: Licht, Cues und Knöpfe",
  help: "Nichts wird gesendet oder empfangen, bevor du es hier einträgst. docs/stage.md hat Anleitungen für WLED, QLab, Companion und OBS.",
  kinds: {
    oscOut: {
      title: "OSC-Ausgang",
      help: "Sendet jeden Cue an ein Ton- oder Lichtpult.",
      add: "Ziel hinzufügen",
    },
    sacn: {
      title: "Licht über sACN",
      help: "Sendet den Ring und die Farben der Pulte an einen LED-Streifen oder DMX-Geräte. Ein Ring im Netz kann nachhinken: Es zählt das Feld auf der Spielwand.",
      add: "Licht hinzufügen",
    },
    oscIn: {
      title: "OSC-Eingang",
      help: "Nimmt Spielbefehle und die Knöpfe der Plätze an. OSC hat keinen Schlüssel, darum zählen nur dieser Computer und die Adressen, die du nennst.",
      add: "OSC empfangen",
    },
  },
  on: "An",
  test: "Testen",
  edit: "Ändern",
  remove: "Entfernen",
  save: "Speichern",
  cancel: "Abbrechen",
  actionOn: (action, subject) => `${action}: ${subject}`,
  testSent: "Ein Test wurde gesendet.",
  testPattern: "Die Lichter zeigen Rot, Grün und Blau und dann jedes Feld der Reihe nach.",
  fromFlag: "Von der Befehlszeile, nur bis zum Beenden",

  host: "Name oder Adresse",
  port: "Port",
  ownMessages: "Cues mit anderer Adresse",
  ownMessagesHelp:
    "Argumente folgen nach Leerzeichen. {seat} und {amount} werden eingesetzt, etwa in /cue/1{seat}/start.",
  cue: "Cue",
  message: "Stattdessen senden",
  addCue: "Einem Cue eine andere Adresse geben",
  onlyThese: "Keine anderen Cues senden",

  multicast: "Multicast",
  adapter: "Von dieser Adresse des Computers",
  anyAdapter: "Automatisch",
  universe: "Universum",
  firstChannel: "Erster Kanal",
  priority: "Priorität",
  ledsPerSquare: "LEDs pro Feld",
  channels: (universe, first, seatsFrom, last) =>
    first === seatsFrom
      ? `Universum ${universe}: die Plätze auf Kanal ${first} bis ${last}`
      : `Universum ${universe}: der Ring auf Kanal ${first} bis ${seatsFrom - 1}, die Plätze auf ${seatsFrom} bis ${last}`,

  onPort: (port) => `Port ${port}`,
  allow: "Auch auf diese Adressen hören, mit Kommas dazwischen",
  hears: (addresses) =>
    addresses ? `Hört auf diesen Computer und ${addresses}` : "Hört nur auf diesen Computer",
  stranger: (address) => `${address} hat etwas gesendet und wurde ignoriert.`,
  allowStranger: (address) => `Auf ${address} hören`,
};
