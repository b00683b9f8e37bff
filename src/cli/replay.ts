import { dirname } from "node:path";
import type { Command } from "commander";
import type { Position } from "../../machines/rules/position.ts";
import type { Ruleset } from "../../machines/rules/ruleset.ts";
import { summarize } from "../../machines/rules/summary.ts";
import { readText } from "../formats/read-text.ts";
import { loadRuleset } from "../formats/rulesets/load.ts";
import { type Replayed, replaySheet } from "../formats/sheets/replay.ts";
import { program as words } from "../words/en/program.ts";
import { Problem } from "../words/phrase.ts";

/** A file that cannot be read is refused at line 0. */
function replayFile(path: string, load: (name: string, folder: string) => Ruleset): Replayed {
  try {
    return replaySheet(words, readText(path, "sheet"), (name) => load(name, dirname(path)));
  } catch (error) {
    if (error instanceof Problem) return { error: error.phrase(words), line: 0 };
    throw error;
  }
}

function standings(path: string, rules: Ruleset, position: Position): string {
  const { phase, round, turn, winners, sats } = summarize(rules, position);
  const rows = position.players.map(({ seat, name, score, earned, passed, whammies, out }) => {
    const marks = [
      out && words.replay.out,
      seat === turn && words.replay.toPlay,
      winners.includes(seat) && words.replay.wins,
    ].filter(Boolean);
    const counts = words.replay.counts(earned, passed, whammies);
    return `  ${seat} ${name.padEnd(16)} ${words.show.number(score).padStart(9)}  ${[counts, ...marks].join("  ")}`;
  });
  const where = phase === "over" ? words.replay.over : words.replay.during(round, phase);
  return [`${path}: ${where}`, ...rows, ...(sats ? [`  ${words.replay.payout(sats)}`] : [])].join("\n");
}

function replayAll(paths: readonly string[], { json }: { json?: boolean }): void {
  const loaded = new Map<string, Ruleset>();
  const load = (name: string, folder: string): Ruleset => {
    const key = `${folder}\n${name}`;
    const rules = loaded.get(key) ?? loadRuleset(name, folder);
    loaded.set(key, rules);
    return rules;
  };
  for (const path of paths) {
    const result = replayFile(path, load);
    if ("error" in result) {
      process.exitCode = 1;
      if (json) console.log(JSON.stringify(result));
      else
        console.error(
          result.line === 0 ? result.error : words.replay.refused(path, result.line, result.error),
        );
    } else {
      const { rules, position } = result;
      console.log(json ? JSON.stringify(summarize(rules, position)) : standings(path, rules, position));
    }
  }
}

export function addReplayCommand(program: Command): void {
  program
    .command("replay")
    .description("run score sheets through the rules, and print where each game stands")
    .argument("<sheets...>", "score sheet files")
    .option("--json", "print one line of JSON for each file")
    .action(replayAll);
}
