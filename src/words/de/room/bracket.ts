import type { bracketWords as english } from "../../en/room/bracket.ts";
import { plural } from "../grammar.ts";

const title: typeof english.title = ({ kind, round, number: place }) =>
  ({
    heat: `Vorlauf ${place}`,
    qualifier: `Qualifikation ${place}`,
    round: `Runde ${round}, Spiel ${place}`,
    "semi-final": `Halbfinale ${place}`,
    final: "Finale",
    bye: "Freilos",
  })[kind];

export const bracketWords: typeof english = {
  title,
  heading: "Der Weg ins Finale",
  round: (round, rounds) =>
    round === rounds
      ? "Finale"
      : round === 1
        ? "Vorläufe"
        : round === rounds - 1
          ? "Halbfinale"
          : `Runde ${round}`,
  played: (round, done, games) => `${round}: ${done} von ${games} gespielt`,
  winnerOf: (heat) => `Sieger aus ${title(heat)}`,
  upNext: (heat) => `Als Nächstes: ${title(heat)}`,
  again: { tie: (heat) => `Stechen: ${title(heat)}`, "no-winner": (heat) => `Wiederholung: ${title(heat)}` },
  winners: (count) => (count === 0 ? "Niemand ist übrig" : plural(count, "Gewonnen hat", "Gewonnen haben")),
  absent: "Fehlt",
  page: (page, pages) => `Seite ${page} von ${pages}`,
};
