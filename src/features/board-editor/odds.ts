import { at } from "../../../machines/rules/basics.ts";
import { applyFace } from "../../../machines/rules/faces.ts";
import { openingPosition, type Player } from "../../../machines/rules/position.ts";
import { totalValue } from "../../../machines/rules/prizes.ts";
import type { Face, RoundRules, Ruleset } from "../../../machines/rules/ruleset.ts";
import { moveTargets } from "../../../machines/rules/squares.ts";
import type { RoundOdds } from "../../protocol/rulesets.ts";

function roundOdds(rules: Ruleset, { squares, prizes }: RoundRules): RoundOdds {
  const newcomer = at(openingPosition(rules, [{ name: "" }]).players, 0);
  const meanPrize = { kind: "prize", name: "", value: totalValue(prizes) / prizes.length } as const;
  const after = (face: Face): Player =>
    applyFace(rules, newcomer, face.kind === "prize" ? meanPrize : face, null);
  const better = (a: Player, b: Player): Player =>
    (a.whammies - b.whammies || b.score - a.score || b.earned - a.earned) > 0 ? b : a;
  /** Equally likely results, one for each set of faces that the squares on offer can show. */
  const results = (face: Face, square: number): Player[] =>
    face.kind === "move"
      ? moveTargets(face.move, square)
          .map((target) => at(squares, target - 1).map(after))
          .reduce((bests, offered) => bests.flatMap((best) => offered.map((player) => better(best, player))))
      : [after(face)];
  const ways = squares.flatMap((faces, index) => faces.map((face) => results(face, index + 1)));
  const mean = (values: readonly number[]): number =>
    values.reduce((sum, value) => sum + value) / values.length;
  const meanOf = (field: "whammies" | "earned" | "score"): number =>
    mean(ways.map((players) => mean(players.map((player) => player[field]))));
  return { whammy: meanOf("whammies"), extraSpin: meanOf("earned"), meanGain: meanOf("score") };
}

/** What one spin gives in each round, counted over every face. `rulesetWords.assumptions` states the terms. */
export function oddsOf(rules: Ruleset): RoundOdds[] {
  return rules.rounds.map((round) => roundOdds(rules, round));
}
