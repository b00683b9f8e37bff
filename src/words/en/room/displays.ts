/**
 * What a podium's score display spells. It has eight digits of seven segments, so a word has eight letters at
 * most, no accent, and none of K, M, V, W, X and Z.
 */
export const displaysWords = {
  /** Between games: press your button to play. */
  press: "Press",
  /** This podium has joined. */
  ready: "Ready",
  round: (round: number): string => `Round ${round}`,
  /** What the button that is being held will do. */
  pass: "Pass",
  stop: "Stop",
  /** The two rewards of "$2,000 or Lose One Whammy", which light in turn. */
  cash: "Cash",
  loseWhammy: "Lose 1",
};
