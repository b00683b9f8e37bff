import type { adviceWords as english } from "../../en/host/advice.ts";
import { percent } from "../grammar.ts";

export const adviceWords: typeof english = {
  title: "Chances",
  show: "Montrer les chances et le meilleur coup",
  waiting: "Elles apparaissent quand le tableau attend un joueur.",
  percent: (share) => percent(share),
  moves: (name) => `Chances pour ${name} après chaque coup`,
  best: "Meilleur",
  press: "Tenter",
  walkAway: "Arrêter et gagner",
  pass: (name) => `Passer à ${name}`,
  square: (square) => `Case ${square}`,
  reward: { cash: "Prendre l’argent", "lose-whammy": "Effacer 1 Whammy" },
};
