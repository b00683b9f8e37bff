import type { heatsTabWords as english } from "../../en/host/heats-tab.ts";
import { number, plural } from "../grammar.ts";

const named = (name: string): string => `\u2068${name}\u2069`;

export const heatsTabWords: typeof english = {
  paste: "Teilnehmerliste einfügen",
  intro: "Mehr Leute als Plätze? Sie spielen Vorläufe, und die Sieger kommen ins Finale.",
  names: "Namen, einer pro Zeile",
  useList: "Liste übernehmen",
  pasteAnew: "Andere Liste einfügen",
  leftOut: (lines) => `Als Überschrift weggelassen: ${lines}`,
  roster: (count) => plural(count, "# Person", "# Personen"),
  rename: (name) => `${named(name)} umbenennen`,
  remove: (name) => `${named(name)} entfernen`,
  newName: "Weiterer Name",
  add: "Hinzufügen",

  plan: "Der Plan",
  seats: "Plätze im Vorlauf",
  finalSeats: "Plätze im Finale",
  upTo: (count) => `Bis zu ${count}`,
  games: (count) => plural(count, "Noch # Spiel", "Noch # Spiele"),
  enoughQuestions: (needed, fresh) =>
    `Die Fragen reichen: Die kommenden Spiele brauchen ${number(needed)}, und ${number(fresh)} sind noch ungestellt.`,
  tooFewQuestions: (needed, fresh) =>
    `Die kommenden Spiele brauchen ${number(needed)} Fragen, aber nur ${plural(fresh, "# ist", "# sind")} noch ungestellt. Manche kämen also doppelt. Füg Fragen hinzu oder wähl mehr Plätze oder ein kürzeres Regelwerk.`,
  finalPrizes: (count) => `Preise nur fürs Finale (${count})`,
  draw: "Vorläufe auslosen",
  drawAgain: "Neu auslosen",
  clear: "Auslosung löschen",
  confirmClear: "Auslosung und Ergebnisse löschen? Die Teilnehmerliste und gewonnene Preise bleiben.",
  lateEntry: "Nachmeldung",
  lateEntryHelp:
    "Sie bekommt einen freien Platz in der frühesten Runde mit einem offenen Spiel, sonst eine Qualifikation.",

  setUp: "Einrichten",
  running: "Läuft gerade",
  playNext: "Als Nächstes",
  through: (isFinal) => (isFinal ? "Sieg" : "Weiter"),
  noShow: "Fehlt",
  noShowNamed: (name) => `Fehlt: ${named(name)}`,
  isBack: "Jetzt da",
  isBackNamed: (name) => `Jetzt da: ${named(name)}`,
  again: {
    tie: "Gleichstand. Es gibt ein Stechen, außer du entscheidest hier.",
    "no-winner": "Niemand hat gewonnen. Alle spielen noch mal, außer du entscheidest hier.",
  },
  sendThrough: (name) => `${named(name)} gewinnt`,
  byLot: "Losen",
  undo: "Zurücknehmen",
  confirmUndo: (heat) =>
    `${heat}: das letzte Ergebnis zurücknehmen? Alle Spiele, die daraus folgten, werden auch gelöscht. Ihre Preise gehen zurück in den Vorrat, auch wenn sie übergeben sind.`,

  notDrawn:
    "Eine Teilnehmerliste wartet. Bis zur Auslosung ist ein Spiel kein Vorlauf und kann die Preise des Finales vergeben.",
  openHeats: "Turnier öffnen",
  fromTheBracket: "Aus dem Bereich Turnier übernommen.",
  otherGame: "Erst ein anderes Spiel",
  showBracket: "Turnierbaum zeigen",
};
