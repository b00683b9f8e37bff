import { setTimeout as sleep } from "node:timers/promises";
import { at } from "../../machines/rules/basics.ts";
import { loadRuleset } from "../../src/content/rulesets/load.ts";
import { warmUps } from "../../src/players/expert/warm-up.ts";
import { boardMove } from "../../src/players/levels.ts";
import { simulate } from "../../src/players/simulate.ts";
import type { Level } from "../../src/protocol/game-commands.ts";
import type { Row } from "../row.ts";
import { decisions } from "./positions.ts";

const TIMED_GAMES = 4000;
/** Spins left, and how many positions. Most are where the search is deepest. */
const TIMED_DECISIONS = [
  [3, 200],
  [2, 120],
  [1, 60],
  [4, 60],
  [12, 60],
] as const;
const BETWEEN_STEPS_MS = 300;

function timed<Result>(work: () => Result): { result: Result; ms: number } {
  const start = performance.now();
  return { result: work(), ms: performance.now() - start };
}

/** The baseline is `casual` in the expert's place. */
export async function playerRows({ quick }: { quick: boolean }): Promise<Row[]> {
  const rules = loadRuleset("tv");
  const games = quick ? 400 : 100_000;
  const row = (name: string, trials: number, figure: (level: Level) => number): Row => ({
    name,
    ours: Number(figure("expert").toPrecision(4)),
    baseline: Number(figure("casual").toPrecision(4)),
    trials,
  });
  const play = (level: Level, count: number): number =>
    at(simulate({ rules, players: [level, "reckless", "reckless"], games: count, seed: 1 }), 0);
  const timedGames = Math.min(games, TIMED_GAMES);
  const positions = TIMED_DECISIONS.flatMap(([spins, count]) => decisions(rules, spins, count));
  // As in a game, and before any other search, so that the slowest decision may be the process's first.
  for (const warmUp of warmUps()) {
    warmUp(rules);
    await sleep(BETWEEN_STEPS_MS);
  }
  return [
    row("slowest-decision-ms", positions.length, (level) =>
      Math.max(
        ...positions.map((position) => timed(() => boardMove([level, level, level], rules, position)).ms),
      ),
    ),
    row("simulate-seconds", timedGames, (level) => timed(() => play(level, timedGames)).ms / 1000),
    row("share-of-wins", games, (level) => play(level, games)),
  ];
}
