import type { replayWords as english } from "../../en/author/replay.ts";
import { number } from "../grammar.ts";

export const replayWords: typeof english = {
  refused: (path, line, cause) => `${path}, línea ${line}: ${cause}`,
  over: "la partida ha terminado",
  during: (round, phase) => `ronda ${round}, ${phase}`,
  counts: (earned, passed, whammies) => `propias ${earned}, recibidas ${passed}, Whammys ${whammies}`,
  out: "fuera",
  toPlay: "juega",
  wins: "gana",
  payout: (sats) => `Pago por ganador: ${number(sats)} sats`,
};
