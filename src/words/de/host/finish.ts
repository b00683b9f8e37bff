import type { finishWords as english } from "../../en/host/finish.ts";
import { number, plural } from "../grammar.ts";

export const finishWords: typeof english = {
  title: "Schlusszeit",
  about:
    "Das Spiel lernt das Tempo der Klasse und lässt Fragen und Drehs weg, um pünktlich zu enden. Alle Teams behalten denselben Anteil ihrer Drehs.",
  endBy: "Ende um",
  set: "Festlegen",
  inMinutes: (minutes) => `In ${minutes} Min.`,
  lift: "Aufheben",
  hasPassed: "Diese Zeit ist vorbei. Gib eine spätere für heute an.",
  ending: (clock) => `Ende um ${clock}`,
  waiting: "Der Plan erscheint, wenn das Spiel beginnt.",
  allFit: "alle Fragen passen",
  someFit: (fit, all) => `Zeit für ${fit} von ${all} Fragen`,
  spinsTrimmed: (count) => plural(count, "# Dreh gestrichen", "# Drehs gestrichen"),
  round: (round) => `Runde ${round}`,
  questionsOf: (fit, all) => `${fit} von ${all} Fragen`,
  pace: "Tempo",
  paceIs: (question, spin) => `${number(question)} s pro Frage, ${number(spin)} s pro Dreh`,
  spins: "Drehs",
  noneTrimmed: "bisher keine gestrichen",
  spared:
    "Du hast eine Kürzung zurückgenommen, also wird diese Hälfte ganz gespielt. Leg die Zeit neu fest, um doch zu kürzen.",
};
