import type { adviceWords as english } from "../../en/host/advice.ts";
import { percent } from "../grammar.ts";

export const adviceWords: typeof english = {
  title: "Chancen",
  show: "Chancen und besten Zug zeigen",
  waiting: "Sie erscheinen, wenn die Spielwand auf jemanden wartet.",
  percent: (share) => percent(share),
  moves: (name) => `Chance für ${name} nach jedem Zug`,
  best: "Am besten",
  press: "Riskieren",
  walkAway: "Aufhören und gewinnen",
  pass: (name) => `An ${name} abgeben`,
  square: (square) => `Feld ${square}`,
  reward: { cash: "Geld nehmen", "lose-whammy": "Whammy streichen" },
};
