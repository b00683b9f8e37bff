import type { heatsWords as english } from "../../en/host/heats.ts";

const named = (name: string): string => `\u2068${name}\u2069`;

export const heatsWords: typeof english = {
  noNames: "In dieser Liste stehen keine Namen. Füg eine Person pro Zeile ein.",
  unclearList:
    "Jede Zeile könnte eine Person sein oder zwei. Füg pro Zeile einen ganzen Namen ohne Komma ein.",
  tooMany: (count, most) => `Das sind ${count} Personen, ins Turnier passen höchstens ${most}.`,
  tooFew: (fewest) => `Ein Turnier braucht mindestens ${fewest} Personen. Setz sie zuerst auf die Liste.`,
  onTheRoster: (name) =>
    `${named(name)} steht schon auf der Liste. Häng zur Unterscheidung eine Initiale an.`,
  notOnTheRoster: (name) => `${named(name)} steht nicht auf der Liste.`,
  noSuchPrize: (name, rules) => `„${rules}“ hat keinen Preis „${name}“.`,
  notDrawn: "Die Vorläufe sind noch nicht ausgelost.",
  alreadyDrawn:
    "Die Vorläufe sind ausgelost. Markiere, wer nicht da ist, melde nach oder lösch zuerst die Auslosung.",
  alreadyBegun: "Ein Vorlauf ist schon gespielt. Nimm sein Ergebnis zurück oder lösch zuerst die Auslosung.",
  noSuchHeat: (id) => `Im Turnierbaum gibt es kein Spiel mit der ID ${id}.`,
  notReady: "Dieses Spiel ist vorbei oder wartet noch auf ein früheres.",
  noResult: "Dieses Spiel hat kein Ergebnis zum Zurücknehmen.",
  nothingToDecide: "Nur ein Gleichstand oder ein Spiel ohne Sieger lässt sich ohne neues Spiel entscheiden.",
  notAContender: (name) => `${named(name)} kann dieses Spiel nicht mehr gewinnen.`,
  tooLate: "Das Finale hat begonnen, jetzt kann niemand mehr dazukommen.",
  notDue: (name) => `${named(name)} hat kein Spiel mehr vor sich.`,
  isPlaying: (name) => `Das Spiel mit ${named(name)} läuft. Beende es zuerst.`,
  missedIt: (name) =>
    `Der Platz von ${named(name)} ist weg. Nimm zuerst das Spiel zurück, das ohne diese Person lief.`,
};
