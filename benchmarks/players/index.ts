import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { at, USUAL_SEATS } from "../../machines/rules/basics.ts";
import type { Position } from "../../machines/rules/position.ts";
import type { Ruleset } from "../../machines/rules/ruleset.ts";
import { weighMoves } from "../../src/features/computers/expert/weigh.ts";
import { boardMove } from "../../src/features/computers/levels.ts";
import { searchThread } from "../../src/features/computers/search-thread.ts";
import { loadRuleset } from "../../src/formats/rulesets/load.ts";
import type { Level } from "../../src/protocol/game-commands.ts";
import { systemClock } from "../../src/system/clock.ts";
import { program } from "../../src/words/en/program.ts";
import { withBuiltProgram } from "../built-program.ts";
import type { Row } from "../row.ts";
import { decisions } from "./positions.ts";

const OTHER_SEATS = [1, 2, 4, 5, 6];
const OTHER_SEATS_GAMES = 2000;
const TIMED_GAMES = 4000;
/** Spins left, and how many positions. Most are where the search is deepest. */
const TIMED_DECISIONS = [
  [3, 200],
  [2, 120],
  [1, 60],
  [4, 60],
  [12, 60],
] as const;
/** Long enough for the monitor of delays to take a sample. */
const BETWEEN_SEARCHES_MS = 3;

function msTaken(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The longest that the process could not have heard a press, while it searched each position in turn. */
async function longestStallMs(
  positions: readonly Position[],
  search: (position: Position) => unknown,
): Promise<number> {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  for (const position of positions) {
    await sleep(BETWEEN_SEARCHES_MS);
    await search(position);
  }
  await sleep(BETWEEN_SEARCHES_MS);
  delays.disable();
  return Number((delays.max / 1e6).toPrecision(3));
}

/** The baseline is the same searches with no thread. */
async function stallRow(rules: Ruleset, positions: readonly Position[]): Promise<Row> {
  const thread = searchThread({ clock: systemClock, words: program, warn: console.error });
  const ours = await longestStallMs(
    positions,
    (position) => new Promise((done) => thread.weigh({ rules, position }, done)),
  );
  await thread.close();
  const baseline = await longestStallMs(positions, (position) => weighMoves(rules, position));
  return { name: "longest-stall-ms", ours, baseline, trials: positions.length };
}

/** The share of games that `bigboard simulate` gives a level against `reckless` players. */
function play(built: string, level: Level, games: number, seats = USUAL_SEATS): number {
  const players = [level, ...Array(seats - 1).fill("reckless")].join();
  const options = ["--games", `${games}`, "--seed", "1", "--players", players, "--json"];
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
  const otherGames = Math.min(games, OTHER_SEATS_GAMES);
  const positions = TIMED_DECISIONS.flatMap(([spins, count]) => decisions(rules, spins, count));
  // Before any other search, so that the slowest decision may be the process's first.
  const slowest = row("slowest-decision-ms", positions.length, (level) =>
    Math.max(
      ...positions.map((position) => msTaken(() => boardMove([level, level, level], rules, position))),
    ),
  );
  const stall = await stallRow(rules, positions);
  return withBuiltProgram((built) => [
    slowest,
    stall,
    row("simulate-seconds", timedGames, (level) => msTaken(() => play(built, level, timedGames)) / 1000),
    row("share-of-wins", games, (level) => play(built, level, games)),
    ...OTHER_SEATS.map((seats) =>
      row(`share-of-wins-${seats}-seats`, otherGames, (level) => play(built, level, otherGames, seats)),
    ),
  ]);
}
