import type { displaysWords as english } from "../../en/room/displays.ts";

export const displaysWords: typeof english = {
  press: "Spielen",
  ready: "Bereit",
  round: (round) => `Runde ${round}`,
  pass: "Abgeben",
  stop: "Stopp",
  cash: "Geld",
  loseWhammy: "Tilge 1",
};
