import { loadRuleset } from "../../src/formats/rulesets/load.ts";
import { goTo, landOn, toTheBoard } from "./stage.ts";

/** The quick rules with one prize, of which there are `stock`. */
export function mugRules(stock) {
  const quick = loadRuleset("quick");
  const prizes = [{ name: "Mug", value: 800, stock }];
  return {
    ...quick,
    name: "fair",
    title: "School fair",
    rounds: quick.rounds.map((round) => ({ ...round, prizes })),
  };
}

/** Ann stops on a prize face with the game's only spin, and wins. */
export function winAPrize(on) {
  toTheBoard(on, [1, 0, 0]);
  landOn(on, 2, 3);
  goTo(on, "over");
}

export function winWith(on, name, score, newGame = {}) {
  on.must({ type: "new-game", players: [name, "Bo", "Cy"], ...newGame });
  on.must({ type: "correct", seat: 1, score });
  goTo(on, "over");
}
