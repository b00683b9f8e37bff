import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { at, MAX_SEATS } from "../../machines/rules/basics.ts";
import type { Ruleset } from "../../machines/rules/ruleset.ts";
import { type SimulatedGame, simulate } from "../features/computers/simulate.ts";
import { simulateOnThreads } from "../features/computers/simulate-on-threads.ts";
import { DEFAULT_RULESET, isShipped, loadRuleset, rulesetText } from "../formats/rulesets/load.ts";
import { writeSheet } from "../formats/sheets/write.ts";
import { LEVELS, type Level } from "../protocol/game-commands.ts";
import { causeOf, UserError } from "../system/user-error.ts";
import { program as words } from "../words/en/program.ts";
import { unplayable } from "../words/unplayable.ts";
import { numberFrom } from "./options.ts";

interface SimulateOptions {
  readonly games: number;
  readonly seed: number;
  readonly players: readonly Level[];
  readonly rules: string;
  readonly sheets?: string;
  readonly json?: boolean;
}

function levels(text: string): Level[] {
  const typed = text.split(",").map((word) => word.trim().toLowerCase());
  const known = typed.flatMap((word) => LEVELS.filter((level) => level === word));
  if (typed.length <= MAX_SEATS && known.length === typed.length) return known;
  throw new InvalidArgumentError(words.computers.giveLevels(LEVELS));
}

function sheetWriter(
  folder: string,
  rules: Ruleset,
  games: number,
): (game: SimulatedGame, index: number) => void {
  const write = (name: string, text: string): void => {
    try {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, name), text);
    } catch (error) {
      throw new UserError(words.computers.sheetNotWritten(join(folder, name), causeOf(error)));
    }
  };
  const name = isShipped(rules) ? rules.name : "simulated-rules.toml";
  if (name !== rules.name) write(name, rulesetText(rules));
  return ({ levels: names, plays }, index) =>
    write(
      `game-${String(index + 1).padStart(String(games).length, "0")}.sheet`,
      writeSheet({ rules: name, ties: rules.ties, names }, plays),
    );
}

async function run(options: SimulateOptions): Promise<void> {
  const { games, seed, players, sheets } = options;
  const rules = loadRuleset(options.rules);
  const flaw = unplayable(words, rules);
  if (flaw) throw new UserError(flaw);
  const simulation = { rules, players, games, seed };
  const wins =
    sheets === undefined
      ? await simulateOnThreads(simulation, words)
      : simulate(simulation, words, sheetWriter(sheets, rules, games));
  if (options.json) {
    console.log(JSON.stringify({ wins }));
    return;
  }
  console.log(words.computers.simulated(games, rules.name));
  for (const [index, share] of wins.entries()) {
    const margin = 1.96 * Math.sqrt((share * (1 - share)) / games);
    console.log(
      `  ${at(players, index).padEnd(9)}${(100 * share).toFixed(1).padStart(5)}% ± ${(100 * margin).toFixed(1)}`,
    );
  }
}

export function addSimulateCommand(program: Command): void {
  program
    .command("simulate")
    .description("let computer players of equal quiz skill play many games, and print each one's share")
    .option("--games <n>", "how many games", numberFrom(1, 100_000_000), 1000)
    .option("--seed <n>", "the same seed gives the same games", numberFrom(0, Number.MAX_SAFE_INTEGER), 1)
    .option("--players <levels>", `one to six of ${LEVELS.join(", ")}`, levels, [...LEVELS])
    .option("--rules <name|file>", "a ruleset's name, or a TOML file", DEFAULT_RULESET)
    .option("--sheets <dir>", "write each game's score sheet here")
    .option("--json", "print one line of JSON")
    .action(run);
}
