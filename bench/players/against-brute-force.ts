import { isDeepStrictEqual } from "node:util";
import { at, present } from "../../machines/rules/basics.ts";
import { loadRuleset } from "../../src/content/rulesets/load.ts";
import { boardMove } from "../../src/players/levels.ts";
import type { BoardMove } from "../../src/protocol/advice.ts";
import type { Row } from "../row.ts";
import { bruteForce } from "./brute-force.ts";
import { decisions } from "./positions.ts";

/** For each number of spins left, as many extra spins as brute force can follow in a few seconds. */
const TRIALS = [
  { spins: 1, extraSpins: 4, positions: 100 },
  { spins: 2, extraSpins: 2, positions: 100 },
  { spins: 3, extraSpins: 1, positions: 100 },
];

type Chances = ReturnType<typeof bruteForce>;

const bestOf = (chances: Chances): Chances[number] =>
  chances.reduce((a, b) => (b.chance > a.chance + 1e-12 ? b : a));

/** In points, how much worse than the best a move is. */
function lossBy(chances: Chances, move: BoardMove): number {
  const { chance } = present(chances.find((option) => isDeepStrictEqual(option.move, move)) ?? null);
  return Number((100 * (bestOf(chances).chance - chance)).toFixed(6));
}

/** The baseline is brute force with one extra spin fewer, which shows how far its own limit moves its choices. */
export async function bruteForceRows({ quick }: { quick: boolean }): Promise<Row[]> {
  const rules = loadRuleset("tv");
  return TRIALS.flatMap(({ spins, extraSpins, positions }) => {
    const trials = quick ? 2 : positions;
    const losses = decisions(rules, spins, trials).map((position) => {
      const chances = bruteForce(rules, position, extraSpins);
      const expert = boardMove(["expert", "expert", "expert"], rules, position);
      return [expert, bestOf(bruteForce(rules, position, extraSpins - 1)).move].map((move) =>
        lossBy(chances, move),
      );
    });
    const row = (name: string, figure: (losses: number[]) => number): Row => ({
      name: `${name}-${spins}`,
      ours: figure(losses.map((pair) => at(pair, 0))),
      baseline: figure(losses.map((pair) => at(pair, 1))),
      trials,
    });
    return [
      row("other-choices", (all) => all.filter((loss) => loss > 0).length),
      row("worst-loss", (all) => Number(Math.max(...all).toFixed(2))),
    ];
  });
}
