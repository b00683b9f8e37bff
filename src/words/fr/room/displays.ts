import type { displaysWords as english } from "../../en/room/displays.ts";

export const displaysWords: typeof english = {
  press: "Appuie",
  ready: "Inscrit",
  round: (round) => `Tour ${round}`,
  pass: "Passe",
  stop: "Stop",
  cash: "Argent",
  loseWhammy: "Efface 1",
};
