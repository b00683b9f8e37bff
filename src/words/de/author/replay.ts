import type { replayWords as english } from "../../en/author/replay.ts";
import { number } from "../grammar.ts";

export const replayWords: typeof english = {
  refused: (path, line, cause) => `${path}, Zeile ${line}: ${cause}`,
  over: "das Spiel ist vorbei",
  during: (round, phase) => `Runde ${round}, ${phase}`,
  counts: (earned, passed, whammies) => `eigene ${earned}, erhalten ${passed}, Whammys ${whammies}`,
  out: "raus",
  toPlay: "am Zug",
  wins: "gewinnt",
  payout: (sats) => `Auszahlung je Sieger: ${number(sats)} Sats`,
};
