import type { gameWords as english } from "../../en/host/game.ts";
import { plural } from "../grammar.ts";

export const gameWords: typeof english = {
  defaultName: (seat) => `Spieler ${seat}`,
  namesake: (name, seat) => `${name} (${seat})`,
  nameTaken: (name, seat) =>
    `Auf Platz ${seat} heißt schon jemand \u2068${name}\u2069. Häng zur Unterscheidung eine Initiale an.`,
  seatedTwice: "Diese Person hat in diesem Spiel schon einen Platz.",
  noSuchSeat: (seat, seats) =>
    `Platz ${seat} gibt es nicht: Das Spiel hat ${plural(seats, "einen Platz", "# Plätze")}.`,
  refused: (why) => `${why.charAt(0).toUpperCase()}${why.slice(1)}.`,
  gameOver: "Das Spiel ist vorbei.",
  demoNames: ["Blitz", "Pünktchen", "Ritzel", "Pixel", "Dingsda", "Relais"],
  demoWouldEndAGame:
    "Im Datenordner liegt ein offenes Spiel. Beende es zuerst oder gib der Demo mit --data einen anderen Ordner.",
  seatCount: (most) => `ein Spiel hat 1 bis ${most} Plätze`,
  noQuestions: "Dieses Spiel hat keine Fragen.",
  noGame: "Es läuft kein Spiel. Starte zuerst eins.",
  gameRunning: "Es läuft noch ein Spiel. Spiel es zu Ende oder bestätige den Abbruch.",
  paused: "Das Spiel ist pausiert. Setz es zuerst fort.",
  notPaused: "Das Spiel ist nicht pausiert.",
  stale: "Das Spiel ist inzwischen weiter.",
  nothingToUndo: "Es gibt nichts rückgängig zu machen.",
  nothingToRedo: "Es gibt nichts zu wiederholen.",
  noSpareQuestion: "Es gibt keine Ersatzfrage mehr. Spiel diese und korrigiere notfalls die Drehs.",
  needsADecision: "Dieser Schritt braucht ein Urteil oder eine Wahl, einfach weiter geht es nicht.",
  nobodyAwaited: "Dafür ist gerade niemand an der Reihe.",
  notSpinning: "Auf diesem Platz läuft kein Dreh.",
  noSuchOption: (place) => `Option ${place} gibt es gerade nicht.`,
  answerNeedsWords: "Ohne Spielleitung muss die Antwort getippt oder gewählt werden.",
  notInterrupted: "Ein Feld lässt sich nur nach einem abgebrochenen Dreh eintragen.",
  emptyBank: "Es ist keine Frage im Spiel. Füg welche hinzu oder füll mit den mitgelieferten englischen auf.",
  noneMissed:
    "Es gibt keine verpasste Frage zum Wiederholen. Dazu muss eine Klasse gespielt und manches nicht gewusst haben.",
  practiceBusy: "Eine Uhr läuft. Pausiere das Spiel zum Üben.",
  unknownCommand: (name) => `Den Befehl „${name}“ gibt es nicht. docs/api.md nennt alle.`,
  badCommand: (name, cause) => `Der Befehl „${name}“ wurde nicht verstanden: ${cause}.`,
  hostOnly: "Das darf nur die Spielleitung. Es braucht ihren Schlüssel.",
  ownSeatOnly: "Jeder spielt nur für den eigenen Platz.",
  phoneOnly: "Das darf nur ein Handy.",
};
