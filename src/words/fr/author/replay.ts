import type { replayWords as english } from "../../en/author/replay.ts";
import { number } from "../grammar.ts";

export const replayWords: typeof english = {
  refused: (path, line, cause) => `${path}, ligne ${line} : ${cause}`,
  over: "la partie est finie",
  during: (round, phase) => `manche ${round}, ${phase}`,
  counts: (earned, passed, whammies) => `gagnés ${earned}, reçus ${passed}, Whammys ${whammies}`,
  out: "hors jeu",
  toPlay: "à jouer",
  wins: "gagne",
  payout: (sats) => `Versement par gagnant : ${number(sats)} sats`,
};
