import type { oddsWords as english } from "../../en/author/odds.ts";
import { percent } from "../grammar.ts";

export const oddsWords: typeof english = {
  title: "Die Chancen eines Drehs",
  round: (round) => `Runde ${round}`,
  whammy: "Whammy",
  extraSpin: "Extra-Dreh",
  meanGain: "Mittlerer Gewinn",
  percent: (share) => percent(share, 1),
  assumptions:
    "Exakt für einen Dreh, wenn alle Felder und Motive gleich wahrscheinlich sind. Ein Preis zählt als Mittelwert der Preise seiner Runde. Der Spieler hat weder Stand noch Whammys: Ein Whammy kostet nichts, Doppelt bringt nichts und Eins davor bringt 10. Bei einer Wahl meidet er Whammys, nimmt dann das meiste Geld, dann einen Dreh. Die angebotenen Motive gelten als unabhängig.",
};
