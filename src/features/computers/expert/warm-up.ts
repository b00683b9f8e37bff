import { at } from "../../../../machines/rules/basics.ts";
import { WHAMMIES_TO_GO_OUT } from "../../../../machines/rules/faces.ts";
import { openingPosition, type Position } from "../../../../machines/rules/position.ts";
import { restock } from "../../../../machines/rules/prizes.ts";
import type { Ruleset } from "../../../../machines/rules/ruleset.ts";
import { prospectsFor } from "./prospects.ts";
import { type Weighed, weighMoves } from "./weigh.ts";

/** The spins that each seat holds. Short searches come first, as they are run by code that is still slow. */
const EXERCISES = [
  { spins: [4, 4, 4], thorough: false },
  { spins: [0, 1, 0], thorough: false },
  { spins: [0, 1, 0], thorough: true },
  { spins: [0, 0, 2], thorough: false },
  { spins: [0, 2, 0], thorough: false },
  { spins: [1, 1, 0], thorough: true },
  { spins: [1, 1, 1], thorough: true },
  { spins: [2, 0, 1], thorough: true },
];

function positionFor(rules: Ruleset, spins: readonly number[]): Position {
  const opening = openingPosition(rules, [{ name: "A" }, { name: "B" }, { name: "C" }]);
  const players = opening.players.map((player, index) => ({
    ...player,
    score: index * 3 * prospectsFor(rules).unit,
    whammies: rules.elimination ? WHAMMIES_TO_GO_OUT - 1 : 0,
    earned: at(spins, index),
  }));
  const game = { ...opening, round: rules.rounds.length, order: [1, 2, 3], players };
  return { ...restock(rules, game, 0), step: "deciding" };
}

/**
 * A process's first searches take five times as long, until the engine has compiled them. These are searches of made-up
 * positions, to be run one at a time while nobody waits.
 */
export function warmUps(): ((rules: Ruleset) => Weighed[])[] {
  return EXERCISES.map(
    ({ spins, thorough }) =>
      (rules) =>
        weighMoves(rules, positionFor(rules, spins), { thorough }),
  );
}
