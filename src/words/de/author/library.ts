import type { libraryWords as english } from "../../en/author/library.ts";
import { and, number } from "../grammar.ts";

export const libraryWords: typeof english = {
  builtIn: "Mitgelieferte Fragen (Englisch)",
  previewClosed: "Diese Vorschau ist geschlossen. Leg die Datei noch mal ab.",
  brokenUpload: (name) => `${name} kam nicht vollständig an. Sende die Datei noch mal.`,
  nothingToSave: "Es gibt keine Frage zu speichern.",
  noSuchBank: "Diese Sammlung gibt es nicht mehr.",
  readOnly: (name) => `„${name}“ lässt sich nicht ändern. Leg eine Kopie an und ändere die.`,
  staleEdit: "Die Sammlung hat sich inzwischen geändert. Sieh noch mal nach und wiederhole die Änderung.",
  unplayable: (reason) => `Diese Frage ist nicht spielbar: ${reason}.`,
  damaged: "die Datei ist beschädigt",
  overtaken: (name) => `${name} wurde für eine spätere Datei oder Wahl beiseitegelegt.`,
  notSkipped: "Diese Zeile gehört nicht mehr zu den übersprungenen.",
  noteOn: (name, note) => `${name}: ${note}`,
  mediaGone: (place) =>
    `Bild oder Ton von Frage ${place} liegt nicht mehr im Datenordner. Füg die Datei erneut hinzu oder entferne sie, dann exportiere.`,
  categoryEmptied: (names) =>
    `In ${and(names.map((name) => `„${name}“`))} ist keine Frage mehr, darum sind alle Kategorien im Spiel.`,
  damagedAsked: (path, copy) =>
    `${path} ist beschädigt, manche Fragen können also noch mal kommen. Eine Kopie liegt unter ${copy}.`,
  cannotOpen: (path, cause) => `${path} lässt sich nicht öffnen: ${cause}. Die Datei blieb unverändert.`,
  cannotSave: (path, cause) =>
    `${path} lässt sich nicht speichern: ${cause}. Schaff Platz oder prüf die Rechte des Ordners.`,
  someSkipped: (name, count, line, reason) =>
    `${name}: ${number(count)} übersprungen, etwa Zeile ${line}: ${reason}. "bigboard questions check" nennt alle.`,
};
