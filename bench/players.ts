import { at } from "../machines/rules/basics.ts";
import { openingPosition, type Position } from "../machines/rules/position.ts";
import { restock } from "../machines/rules/prizes.ts";
import type { Ruleset } from "../machines/rules/ruleset.ts";
import { loadRuleset } from "../src/content/rulesets/load.ts";
import { boardMove } from "../src/players/levels.ts";
import { simulate } from "../src/players/simulate.ts";
import type { Level } from "../src/protocol/game-commands.ts";
import { seededRandom } from "../src/system/random.ts";
import type { Row } from "./row.ts";

const TIMED_GAMES = 4000;

/** Close games with one to twelve spins left, two in three of them where the search is deepest. */
function positions(rules: Ruleset, count: number): Position[] {
  const random = seededRandom(1);
  const opening = openingPosition(rules, [{ name: "A" }, { name: "B" }, { name: "C" }]);
  return Array.from({ length: count }, () => {
    const holders = Array.from({ length: 1 + random(random(3) === 0 ? 12 : 3) }, () => 1 + random(3));
    const players = opening.players.map((player) => ({
      ...player,
      score: random(300) * 50,
      whammies: random(4),
      earned: holders.filter((seat) => seat === player.seat).length,
    }));
    return {
      ...restock(rules, { ...opening, round: 2, order: [1, 2, 3], players }, random(1000)),
      step: "deciding",
    };
  });
}

function timed<Result>(work: () => Result): { result: Result; ms: number } {
  const start = performance.now();
  return { result: work(), ms: performance.now() - start };
}

/** The baseline is `casual` in the expert's place. */
export async function playerRows({ quick }: { quick: boolean }): Promise<Row[]> {
  const rules = loadRuleset("tv");
  const [games, decisions] = [quick ? 400 : 100_000, 500];
  const row = (name: string, trials: number, figure: (level: Level) => number): Row => ({
    name,
    ours: Number(figure("expert").toPrecision(4)),
    baseline: Number(figure("casual").toPrecision(4)),
    trials,
  });
  const play = (level: Level, count: number): number =>
    at(simulate({ rules, players: [level, "reckless", "reckless"], games: count, seed: 1 }), 0);
  const timedGames = Math.min(games, TIMED_GAMES);
  return [
    row("simulate-seconds", timedGames, (level) => timed(() => play(level, timedGames)).ms / 1000),
    row("slowest-decision-ms", decisions, (level) =>
      Math.max(
        ...positions(rules, decisions).map(
          (position) => timed(() => boardMove([level, level, level], rules, position)).ms,
        ),
      ),
    ),
    row("share-of-wins", games, (level) => play(level, games)),
  ];
}
