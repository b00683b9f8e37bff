import type { HeatTitle } from "../../../protocol/heats.ts";

const title = ({ kind, round, number }: HeatTitle): string =>
  ({
    heat: `Heat ${number}`,
    qualifier: `Qualifier ${number}`,
    round: `Round ${round}, game ${number}`,
    "semi-final": `Semi-final ${number}`,
    final: "The final",
    bye: "Bye",
  })[kind];

/** The heats, as the board and the console both show them. */
export const bracketWords = {
  title,
  heading: "The road to the final",
  round: (round: number, rounds: number): string =>
    round === rounds
      ? "The final"
      : round === 1
        ? "Heats"
        : round === rounds - 1
          ? "Semi-finals"
          : `Round ${round}`,
  played: (round: string, done: number, games: number): string => `${round}: ${done} of ${games} played`,
  winnerOf: (heat: HeatTitle): string => `Winner of ${title(heat).toLowerCase()}`,
  upNext: (heat: HeatTitle): string => `Up next: ${title(heat)}`,
  again: {
    tie: (heat: HeatTitle): string => `Play-off: ${title(heat)}`,
    "no-winner": (heat: HeatTitle): string => `Replay: ${title(heat)}`,
  },
  winners: (count: number): string =>
    count === 0 ? "Nobody is left" : count === 1 ? "Our winner" : "Our winners",
  absent: "Absent",
  page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
};
