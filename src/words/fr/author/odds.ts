import type { oddsWords as english } from "../../en/author/odds.ts";
import { percent } from "../grammar.ts";

export const oddsWords: typeof english = {
  title: "Les chances d’un lancer",
  round: (round) => `Manche ${round}`,
  whammy: "Whammy",
  extraSpin: "Lancer bonus",
  meanGain: "Gain moyen",
  percent: (share) => percent(share, 1),
  assumptions:
    "Exact pour un lancer, toutes les cases et faces étant aussi probables. Un lot vaut la moyenne des lots de sa manche. Le joueur n’a ni score ni Whammy : un Whammy ne coûte rien, Double n’ajoute rien et Un 1 devant ajoute 10. S’il a le choix, il évite les Whammys, puis prend le plus d’argent, puis un lancer. Les faces proposées sont supposées indépendantes.",
};
