import type { oddsWords as english } from "../../en/author/odds.ts";
import { percent } from "../grammar.ts";

export const oddsWords: typeof english = {
  title: "Las probabilidades de una tirada",
  round: (round) => `Ronda ${round}`,
  whammy: "Whammy",
  extraSpin: "Tirada extra",
  meanGain: "Ganancia media",
  percent: (share) => percent(share, 1),
  assumptions:
    "Exacto para una tirada, con todas las casillas y caras igual de probables. Un premio vale la media de los de su ronda. El jugador no tiene marcador ni Whammys: un Whammy no quita nada, Doble no suma nada y Un 1 delante suma 10. Si puede elegir, evita los Whammys, luego prefiere más dinero y luego una tirada. Las caras ofrecidas se suponen independientes.",
};
