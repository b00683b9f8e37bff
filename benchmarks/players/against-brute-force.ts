import { isDeepStrictEqual } from "node:util";
import { at, present } from "../../machines/rules/basics.ts";
import type { Position } from "../../machines/rules/position.ts";
import type { Ruleset } from "../../machines/rules/ruleset.ts";
import type { Effort } from "../../src/features/computers/expert/effort.ts";
import { weighWith } from "../../src/features/computers/expert/weigh.ts";
import { boardMove } from "../../src/features/computers/levels.ts";
import { loadRuleset } from "../../src/formats/rulesets/load.ts";
import type { BoardMove } from "../../src/protocol/advice.ts";
import type { Row } from "../row.ts";
import { bruteForce } from "./brute-force.ts";
import { decisions } from "./positions.ts";

/** For each number of spins left, as many extra spins as brute force can follow in a few seconds. */
const TRIALS = [
  { spins: 1, extraSpins: 4 },
  { spins: 2, extraSpins: 2 },
  { spins: 3, extraSpins: 1 },
];
const POSITIONS = 100;

/** The expert's own search, given seconds where it has a tenth of one. It follows seven extra spins. */
const SLOW: Effort = {
  depth: Number.POSITIVE_INFINITY,
  grains: [0, 0.5, 1, 2, 2, 4, 4, 4],
  lastGrains: [0, 0.125, 0.25, 0.25, 0.25, 0.5, 0.5, 0.5],
  carefulPicks: Number.POSITIVE_INFINITY,
};

type Chances = ReturnType<typeof bruteForce>;
/** In points, what one judge finds that the expert's move loses, and what the baseline's does. */
type Losses = readonly [ours: number, baseline: number];

const bestOf = (chances: Chances): Chances[number] =>
  chances.reduce((a, b) => (b.chance > a.chance + 1e-12 ? b : a));

function lossBy(chances: Chances, move: BoardMove): number {
  const { chance } = present(chances.find((option) => isDeepStrictEqual(option.move, move)) ?? null);
  return Number((100 * (bestOf(chances).chance - chance)).toFixed(6));
}

/** Each baseline shows how far brute force's own limit moves its choices. */
function judge(rules: Ruleset, position: Position, extraSpins: number): Record<"brute" | "slow", Losses> {
  const expert = boardMove(["expert", "expert", "expert"], rules, position);
  const brute = bruteForce(rules, position, extraSpins);
  const shorter = bruteForce(rules, position, extraSpins - 1);
  const slow = weighWith(rules, position, [], SLOW).map(({ move, shares }) => ({
    move,
    chance: at(shares, move.seat - 1),
  }));
  return {
    brute: [lossBy(brute, expert), lossBy(brute, bestOf(shorter).move)],
    slow: [lossBy(slow, expert), lossBy(slow, bestOf(brute).move)],
  };
}

function rowsOf(name: string, losses: readonly Losses[]): Row[] {
  const row = (kind: string, figure: (all: number[]) => number): Row => ({
    name: `${name}-${kind}`,
    ours: figure(losses.map(([ours]) => ours)),
    baseline: figure(losses.map(([, baseline]) => baseline)),
    trials: losses.length,
  });
  return [
    row("other-choices", (all) => all.filter((loss) => loss > 0).length),
    row("worst-loss", (all) => Number(Math.max(...all).toFixed(2))),
  ];
}

export async function bruteForceRows({ quick }: { quick: boolean }): Promise<Row[]> {
  const rules = loadRuleset("tv");
  return TRIALS.flatMap(({ spins, extraSpins }) => {
    const judged = decisions(rules, spins, quick ? 2 : POSITIONS).map((position) =>
      judge(rules, position, extraSpins),
    );
    return (["brute", "slow"] as const).flatMap((by) =>
      rowsOf(
        `${by}-${spins}`,
        judged.map((losses) => losses[by]),
      ),
    );
  });
}
