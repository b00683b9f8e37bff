import type { rulesetWords as english } from "../../en/author/ruleset.ts";
import { or } from "../grammar.ts";

export const rulesetWords: typeof english = {
  titles: {
    "Chat channel": "Chatkanal",
    Classroom: "Klassenzimmer",
    Prop: "Modellwand",
    "Quick game": "Schnelles Spiel",
    "TV rules, 1983 board": "TV-Regeln, Wand von 1983",
    "TV rules, 1985 board": "TV-Regeln, Wand von 1985",
    "TV rules": "TV-Regeln",
    "Whole class": "Ganze Klasse",
  },
  noSuchRuleset: (name, names) =>
    `Das Regelwerk „${name}“ gibt es nicht. Nimm eins aus ${names.join(", ")} oder eine .toml-Datei.`,
  cannotRead: (path, cause) =>
    `${path}: Dieses Regelwerk lässt sich nicht lesen: ${cause}. Prüf den Pfad und die Rechte.`,
  tooLarge: "die Datei ist dafür viel zu groß",
  badToml: (path, line, cause) => `${path}, Zeile ${line}: ${cause}. Korrigiere diese Zeile.`,
  extendsItself: (path) =>
    `${path}, extends: Dieses Regelwerk erweitert sich selbst. Erweitere ein anderes, etwa "tv".`,
  item: (place) => `, Eintrag ${place}`,
  missing: 'fehlt. Ergänze es oder schreib extends = "tv" an den Anfang',
  unknownKeys: (keys) =>
    `hier gibt es keine Einstellung ${or(keys.map((key) => `"${key}"`))}. Prüf die Schreibweise und die [Tabelle], unter der sie steht`,
  oneOf: (values) => `muss ${or(values.map((value) => `"${value}"`))} sein`,
  wholeNumber: (least, most) => `muss eine ganze Zahl von ${least} bis ${most} sein`,
  text: (least, most) => `muss ein Text mit ${least} bis ${most} Zeichen sein`,
  unquoted: (cause) => `${cause}, ohne Anführungszeichen`,
  trueOrFalse: "muss true oder false sein, ohne Anführungszeichen",
  list: "muss eine Liste in [eckigen Klammern] sein",
  table: "muss eine Tabelle mit Einstellungen sein",
  noFace: (typed, examples) => `"${typed}" ist kein Motiv. Nimm eins wie ${examples}`,
  threeFaces: "muss genau drei Motive nennen",
  noSpins: "niemand bekäme einen Dreh. Gib dieser Runde eine Frage oder Drehs, etwa mit spins = 3",
  onePrize: "muss mindestens einen Preis nennen",
  chainedMove: (square) =>
    `ein Sprung von hier kann Feld ${square} erreichen, das auch einen Sprung hat. Ersetze einen der beiden`,
  endless: (title, round) =>
    `„${title}“ ist nicht spielbar: Jeder Dreh in Runde ${round} bringt einen neuen, das Spiel würde nie enden. Gib dieser Spielwand ein Whammy-Feld, einen Preis oder Geld ohne Dreh.`,
  uncountable: (title, faces) =>
    `„${title}“ ist nicht spielbar: Mit ${faces} Motiven Eins davor und Doppelt könnte ein Stand zu groß zum genauen Zählen werden. Ersetze einige davon.`,
  newer: "stammt von einem neueren bigboard. Aktualisiere bigboard, um es zu öffnen",
  nameShips: (name) => `„${name}“ ist ein mitgeliefertes Regelwerk. Benenne die Datei um.`,
  notSaved: (name) => `„${name}“ ist keins deiner gespeicherten Regelwerke.`,
  cannotWrite: (path, cause) =>
    `${path} ließ sich nicht ändern: ${cause}. Schaff Platz oder erlaube das Schreiben.`,
};
