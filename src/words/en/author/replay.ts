/** What `bigboard replay` prints. */
export const replayWords = {
  refused: (path: string, line: number, cause: string): string => `${path}, line ${line}: ${cause}`,
  over: "the game is over",
  during: (round: number, phase: string): string => `round ${round}, ${phase}`,
  counts: (earned: number, passed: number, whammies: number): string =>
    `earned ${earned}, passed ${passed}, Whammies ${whammies}`,
  out: "out",
  toPlay: "to play",
  wins: "wins",
  payout: (sats: number): string => `Payout to each winner: ${sats} sats`,
};
