import { percent } from "../grammar.ts";

export const adviceWords = {
  title: "Chances",
  show: "Show the chances and the best move",
  waiting: "They appear whenever the board waits for a player.",
  percent: (share: number): string => percent(share),
  moves: (name: string): string => `${name}'s chance after each move`,
  best: "Best",
  press: "Press",
  walkAway: "Stop and win",
  pass: (name: string): string => `Pass to ${name}`,
  square: (square: number): string => `Square ${square}`,
  reward: { cash: "Take the cash", "lose-whammy": "Lose a Whammy" },
};
