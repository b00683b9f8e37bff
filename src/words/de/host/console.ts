import type { consoleWords as english } from "../../en/host/console.ts";
import { and, plural } from "../grammar.ts";

export const consoleWords: typeof english = {
  title: "bigboard-Konsole",
  brand: "bigboard",
  sections: "Bereiche",
  tabGroups: { run: "Spielen", prepare: "Vorbereiten" },
  tabs: {
    play: "Spiel",
    library: "Fragen",
    phones: "Handys",
    rulesets: "Regeln",
    look: "Show",
    classroom: "Klasse",
    heats: "Turnier",
    games: "Verlauf",
    bench: "Werkbank",
    settings: "Optionen",
  },
  list: (items) => and(items),
  close: "Schließen",
  cancel: "Abbrechen",
  dismiss: "Ausblenden",
  connecting: "Verbinde mit bigboard…",
  connectionLost:
    "Die Konsole hat bigboard verloren und versucht es weiter. Prüf, ob bigboard noch läuft und dieses Gerät im selben Netz ist.",
  dropHere: "Fragendatei oder Showdatei ablegen",
  droppedOnOneScreen:
    "Die Datei enthält Antworten. Sie wartet unter Fragen, bis du den Ein-Bildschirm-Modus verlässt.",
  stuck: (seat, button) =>
    `Der ${button === "stop" ? "Stoppknopf" : "Buzzer"} von Platz ${seat} klemmt. Lös ihn oder nimm seine Taste auf der Tastatur.`,
  rig: {
    searching: "Suche Arduino",
    connected: "Arduino bereit",
    emulated: "Arduino emuliert",
    lost: "Arduino getrennt",
  },
  phones: (count, troubled) =>
    `${plural(count, "# Handy", "# Handys")}${troubled > 0 ? `, ${troubled} langsam oder weg` : ""}`,
  phonesWaiting: (count) => plural(count, "Ein Handy wartet auf Einlass.", "# Handys warten auf Einlass."),
  seePhones: "Handys ansehen",
  keyTitle: "Diese Konsole braucht den Schlüssel",
  keyHelp:
    "Öffne die Konsolenadresse, die bigboard beim Start ausgegeben hat, oder scanne den Code unter Optionen auf einer offenen Konsole. Du kannst die Adresse auch hier einfügen.",
  keyField: "Schlüssel oder Adresse",
  keyWrong: "Dieser Schlüssel gehört nicht zu dieser Show.",
  keyOpen: "Konsole öffnen",
};
