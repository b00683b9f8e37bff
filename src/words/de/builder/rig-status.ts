import type { rigStatusWords as english } from "../../en/builder/rig-status.ts";

export const rigStatusWords: typeof english = {
  onScreen: "Gespielt wird am Bildschirm, mit Tasten und Handys als Knöpfen.",
  looking: "Suche den Arduino. Bis er antwortet, wird am Bildschirm gespielt.",
  noBoard: "Kein Arduino gefunden, gespielt wird am Bildschirm. Du kannst jederzeit einen anschließen.",
  onScreenBecause: (fault) => `${fault} Vorerst wird am Bildschirm gespielt.`,
  emulated: "Gespielt wird auf einem emulierten Arduino.",
  connected: (port) => `Gespielt wird auf dem Arduino an ${port}.`,
  stockFirmware:
    "Auf ihm läuft die Firmware von node-pixel. Sie misst gröber: Sehr knappe Duelle können falsch ausgehen. Bei einem Uno oder Nano hilft `bigboard flash`.",
  fallsShort:
    "Seine Firmware kann weder Motive auf dem Ring noch freie Pins steuern. Bei einem Uno oder Nano starte `bigboard flash`.",
  lateStop: (seat, square) =>
    `Während die Verbindung weg war, hat Platz ${seat} den Ring auf Feld ${square} gestoppt. Dieser Dreh wurde nicht gezählt.`,
  stuck: {
    buzzer: (seat) => `Der Buzzer von Platz ${seat} klemmt.`,
    stop: (seat) => `Der Stoppknopf von Platz ${seat} klemmt.`,
  },
  stuckRemedy:
    "Lös ihn, such nach einem Kurzschluss im Kabel oder nenne ihn in der Rig-Datei unter normally_closed.",
  lost: {
    unplugged: (port) =>
      `Die Platine an ${port} wurde abgezogen. Steck sie in irgendeine USB-Buchse oder spiel mit der Tastatur weiter.`,
    reset: (port) =>
      `Die Platine an ${port} hat neu gestartet. Passiert das wieder, senk die Helligkeit des Rings oder gib ihm ein eigenes Netzteil.`,
    silent: (port) =>
      `Die Platine an ${port} antwortet nicht mehr. Prüf ihr Kabel, drück ihren Reset-Knopf oder spiel mit der Tastatur weiter.`,
  },
};
