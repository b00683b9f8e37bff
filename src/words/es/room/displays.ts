import type { displaysWords as english } from "../../en/room/displays.ts";

export const displaysWords: typeof english = {
  press: "Pulsa",
  ready: "Listo",
  round: (round) => `Ronda ${round}`,
  pass: "Pasar",
  stop: "Parar",
  cash: "Dinero",
  loseWhammy: "Borra 1",
};
