import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { at } from "../../machines/rules/basics.ts";
import { warmUps } from "../../src/features/computers/expert/warm-up.ts";
import { boardMove } from "../../src/features/computers/levels.ts";
import { loadRuleset } from "../../src/formats/rulesets/load.ts";
import type { Level } from "../../src/protocol/game-commands.ts";
import { withBuiltProgram } from "../built-program.ts";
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

function msTaken(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The share of games that `bigboard simulate` gives a level against two `reckless` players. */
function play(built: string, level: Level, games: number): number {
  const options = ["--games", `${games}`, "--seed", "1", "--players", `${level},reckless,reckless`, "--json"];
  const printed = execFileSync(process.execPath, [join(built, "bigboard.js"), "simulate", ...options]);
  return at((JSON.parse(`${printed}`) as { wins: number[] }).wins, 0);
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
  const timedGames = Math.min(games, TIMED_GAMES);
  const positions = TIMED_DECISIONS.flatMap(([spins, count]) => decisions(rules, spins, count));
  // As in a game, and before any other search, so that the slowest decision may be the process's first.
  for (const warmUp of warmUps()) {
    warmUp(rules);
    await sleep(BETWEEN_STEPS_MS);
  }
  const slowest = row("slowest-decision-ms", positions.length, (level) =>
    Math.max(
      ...positions.map((position) => msTaken(() => boardMove([level, level, level], rules, position))),
    ),
  );
  return withBuiltProgram((built) => [
    slowest,
    row("simulate-seconds", timedGames, (level) => msTaken(() => play(built, level, timedGames)) / 1000),
    row("share-of-wins", games, (level) => play(built, level, games)),
  ]);
}
