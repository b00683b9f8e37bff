import type { phonesTabWords as english } from "../../en/host/phones-tab.ts";
import { number, plural } from "../grammar.ts";

export const phonesTabWords: typeof english = {
  howToJoin: "So spielt man mit",
  scanOrType:
    "Die Spieler scannen diesen Code, den auch die Spielwand zeigt, oder tippen Adresse und Spielcode ein.",
  joinCode: "Spielcode",
  network: "Das Netz, in dem die Handys sind",
  addressOn: (address, adapter) => `${address} (${adapter})`,

  waiting: (count) => (count === 0 ? "Warten auf Einlass" : `Warten auf Einlass (${count})`),
  nobodyWaiting: "Niemand wartet. Der Name eines neuen Handys erscheint hier zum Zulassen.",
  seatedAtOnce: "Die Automatik ist an, Handys bekommen ihren Platz also ohne Nachfrage.",
  showNames: "Namen zeigen (der Saal sieht sie auch)",
  unseenHelp:
    "Der Saal sieht diesen Bildschirm, darum sind die Namen verborgen. Um sie vorab zu lesen, öffne die Konsole auf einem zweiten Gerät.",
  unseen: (place) => `Handy ${place} in der Schlange`,
  seatUnnamed: "Ohne Namen zulassen",
  asksNow: (name) => `Es möchte jetzt \u2068${name}\u2069 heißen. Übernehmen`,
  name: "Name",
  seat: "Platz",
  seatOf: (name) => `Platz von \u2068${name}\u2069`,
  seatNamed: (seat, name) => `${seat} · \u2068${name}\u2069`,
  approve: "Zulassen",
  approveAll: (count) => `Alle ${count} zulassen`,
  refuse: "Ablehnen",

  seats: "Plätze",
  teamHelp:
    "Handys auf einem Platz sind ein Team: Jedes darf buzzern, und bei der Wahl zählt die Mehrheit. Die Zeit ist die Antwortzeit eines Handys.",
  noPhones: "Kein Handy",
  computer: "Auf diesem Platz spielt ein Computer.",
  connected: "Verbunden",
  offline: "Getrennt",
  roundTrip: (ms) => `${number(ms)} ms`,
  slow: "Langsam",
  slowHelp: "Ein langsames Handy kann knappe Duelle am Buzzer verlieren. Bring es näher ans WLAN.",
  noSuchSeat:
    "Das nächste Spiel hat diesen Platz nicht. Setz diese Handys um, sonst warten sie beim Start wieder.",
  rename: "Umbenennen",
  renameNamed: (name) => `\u2068${name}\u2069 umbenennen`,
  remove: "Entfernen",
  removeNamed: (name) => `\u2068${name}\u2069 entfernen`,
  freeSeat: (seat) => `Platz ${seat} räumen`,
  freeAll: "Alle Plätze räumen",
  confirmFree: (phones) => plural(phones, "# Handy entfernen", "# Handys entfernen"),
  keep: "Behalten",
};
