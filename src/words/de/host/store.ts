import type { storeWords as english } from "../../en/host/store.ts";

export const storeWords: typeof english = {
  failing: (folder, cause) =>
    `In ${folder} lässt sich nichts speichern: ${cause}. Das Spiel geht weiter, kann aber verloren gehen, bis das behoben ist. Schaff Platz oder erlaube das Schreiben, dann wird sofort alles gespeichert.`,
  unreadable: (folder, path, cause) =>
    `${path} in ${folder} lässt sich nicht lesen: ${cause}. Prüf die Rechte oder gib mit --data einen anderen Ordner an.`,
  inUse: (folder) =>
    `Ein anderes bigboard nutzt ${folder}. Beende es zuerst oder gib mit --data einen anderen Ordner an.`,
  notAFolder: (folder) => `${folder} ist kein Ordner. Gib mit --data einen Ordner an.`,
  newer: (path) =>
    `${path} stammt von einem neueren bigboard. Aktualisiere bigboard oder gib mit --data einen anderen Ordner an.`,
  damagedJournal: (path, line, copy) =>
    `${path} ist in Zeile ${line} beschädigt. Das Spiel steht wieder an der letzten heilen Stelle davor: Prüf die Stände, dann setz es fort oder starte ein neues. Die ganze Datei liegt unter ${copy}.`,
  damagedFinished: (path, line, copy) =>
    `${path} ist in Zeile ${line} beschädigt. Das Spiel war beendet; Ergebnis, Spielbogen, Titel und Preise bleiben. Verloren sind nur seine Schritte und sein Klassenbericht. Die ganze Datei liegt unter ${copy}.`,
  damagedGame: (id) =>
    `Das Journal des Spiels „${id}“ ist beschädigt, seine Schritte sind nicht lesbar. War das Spiel beendet, stehen Ergebnis und Spielbogen noch unter Verlauf.`,
  damagedFile: (path, copy) =>
    `${path} ist beschädigt und ließ sich nicht öffnen, bigboard macht ohne sie weiter. Die Datei liegt unter ${copy}.`,
  noSuchGame: (id) => `Es gibt kein gespeichertes Spiel „${id}“.`,
};
