import type { adviceWords as english } from "../../en/host/advice.ts";
import { percent } from "../grammar.ts";

export const adviceWords: typeof english = {
  title: "Probabilidades",
  show: "Ver las probabilidades y la mejor jugada",
  waiting: "Aparecen cuando el tablero espera a un jugador.",
  percent: (share) => percent(share),
  moves: (name) => `Probabilidad de ${name} tras cada jugada`,
  best: "Mejor",
  press: "Arriesgar",
  walkAway: "Plantarse y ganar",
  pass: (name) => `Pasar a ${name}`,
  square: (square) => `Casilla ${square}`,
  reward: { cash: "Llevarse el dinero", "lose-whammy": "Quitar 1 Whammy" },
};
