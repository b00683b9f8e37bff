import type { showFileWords as english } from "../../en/host/show-file.ts";
import { questionCount } from "../author/question-count.ts";
import { number, plural } from "../grammar.ts";
import { showFileCardWords } from "./show-file-card.ts";

export const showFileWords: typeof english = {
  actions: showFileCardWords.actions,
  look: (title) => (title ? `Aussehen und Klang von „${title}“` : "Aussehen und Klang"),
  ruleset: (title) => `Das Regelwerk „${title}“`,
  bank: (name, count) => `Die Sammlung „${name}“ mit ${questionCount(count)}`,
  inPlay: "Welche Fragen im Spiel sind",
  roster: (count) =>
    count === 0 ? "Eine leere Teilnehmerliste" : `Die Teilnehmerliste mit ${number(count)} Namen`,
  setUp: "Die Einrichtung des nächsten Spiels",
  settings: "Die Optionen",
  outputs: "Die Bühnenausgänge",
  media: (count) => plural(count, "# Bild oder Ton", "# Bilder und Töne"),
  heatsDrawn:
    "Hier ist ein Turnier ausgelost. Für die Teilnehmerliste der Datei lösch unter Turnier die Auslosung und importiere noch mal.",
  outputsOff:
    "Sie kommen ausgeschaltet an. Prüf unter Optionen ihre Adressen für dieses Netz und schalte sie dort ein.",

  refused: (why) => `${why} Nichts wurde geändert.`,
  cannotExport: (why) => `Die Show wurde nicht exportiert. ${why}`,
  notAShow:
    "Das ist keine Showdatei. Wähl eine, die unter Show mit Exportieren oder mit „bigboard show export“ erstellt wurde.",
  cutShort: "Die Datei ist beschädigt oder unvollständig. Kopiere oder exportiere sie noch mal.",
  damaged: (path) =>
    `Die Datei ist beschädigt: ${path} darin ist nicht wie exportiert. Kopiere oder exportiere sie noch mal.`,
  lacks: (path) => `Die Datei ist beschädigt: ${path} fehlt darin. Exportiere sie noch mal.`,
  newer: "Die Show stammt von einem neueren bigboard. Aktualisiere bigboard auf diesem Computer.",
  unknownPart: (path) =>
    `Die Datei enthält ${path}, was dieses bigboard nicht aus einer Show übernimmt. Stammt sie von einem neueren bigboard, aktualisiere dieses.`,
  leavesFolder: (path) =>
    `Die Show hat einen Pfad, der aus dem Datenordner führen könnte: ${path}. Benenne die Datei dort um, wo die Show entstand, und exportiere noch mal.`,
  tooLarge: (size, limit) =>
    `Die Show ist zu groß: mindestens ${number(size)} MB, erlaubt sind ${number(limit)} MB. Lösch Sammlungen oder Musik, die sie nicht braucht, und exportiere noch mal.`,
  tooMuchText: (limit) =>
    `Die Show ist zu groß: Fragen und Regelwerke haben über ${number(limit)} MB. Lösch Sammlungen, die sie nicht braucht, und exportiere noch mal.`,
  tooManyFiles: (limit) =>
    `Die Show ist zu groß: Sie hat über ${number(limit)} Dateien. Lösch Sammlungen, die sie nicht braucht, und exportiere noch mal.`,
  damagedHere: (path) =>
    `${path} im Datenordner lässt sich nicht öffnen. Repariere oder entferne die Datei und versuch es noch mal.`,
  mediaGone: (media, namedBy) =>
    `${namedBy} im Datenordner braucht ${media}, aber die Datei fehlt oder ist beschädigt. Füg sie erneut hinzu oder entferne sie aus der Show.`,
  givenGone: (why) =>
    `Ihre Fragen kamen über --questions und sind jetzt nicht lesbar. Leg die Datei zurück oder starte die Show und wähl andere Fragen. ${why}`,

  notAgreed:
    "Nichts wurde importiert, weil etwas ohne deine Zustimmung ersetzt würde. Sieh dir die Änderungen noch mal an.",
  cannotSave: (folder, cause) =>
    `Die Show lässt sich nicht in ${folder} speichern: ${cause}. Nichts wurde geändert. Schaff Platz oder erlaube das Schreiben und versuch es noch mal.`,
  unfinished: (folder, cause) =>
    `Ein Import nach ${folder} ließ sich nicht abschließen: ${cause}. Schaff Platz oder erlaube das Schreiben und starte bigboard neu, das schließt ihn ab.`,

  inUse: (folder) =>
    `Ein anderes bigboard nutzt ${folder}. Importiere die Datei in seiner Konsole unter Show oder beende es zuerst.`,
  cannotRead: (file, cause) => `${file} lässt sich nicht lesen: ${cause}.`,
  cannotWrite: (file, cause) => `${file} lässt sich nicht schreiben: ${cause}.`,
  otherFile: (file) =>
    `${file} gibt es schon und ist keine Showdatei, darum blieb sie unverändert. Gib einen anderen Namen an.`,
  exported: (file) => `Die Show liegt in ${file}. Darin ist:`,
  wouldChange: (file, folder) => `Von ${file} nach ${folder}:`,
  askToReplace: "Das ersetzen? Von allem bleibt eine Kopie.",
  needsReplace: "Nichts wurde geändert. Mit --replace stimmst du dem Ersetzen zu.",
  dryRun: "Wegen --dry-run wurde nichts geändert.",
  imported: "Die Show ist importiert.",
};
