import type { Command } from "commander";
import { oddsOf } from "../features/board-editor/odds.ts";
import { DEFAULT_RULESET, loadRuleset } from "../formats/rulesets/load.ts";
import { program as words } from "../words/en/program.ts";

function printOdds(options: { rules: string; json?: boolean }): void {
  const rules = loadRuleset(options.rules);
  const rounds = oddsOf(rules);
  const { title, round, whammy, extraSpin, meanGain, percent, assumptions } = words.odds;
  const rows = [
    ["", whammy, extraSpin, meanGain],
    ...rounds.map((one, index) => [
      round(index + 1),
      percent(one.whammy),
      percent(one.extraSpin),
      one.meanGain.toFixed(2),
    ]),
  ];
  const table = rows.map((cells) => cells.map((cell) => cell.padStart(12)).join("")).join("\n");
  const terms = assumptions.replace(/(.{1,78})(?: |$)/g, "$1\n").trimEnd();
  console.log(options.json ? JSON.stringify({ rounds }) : `${title}: ${rules.title}\n\n${table}\n\n${terms}`);
}

export function addOddsCommand(program: Command): void {
  program
    .command("odds")
    .description("print each round's chance of a Whammy and of an extra spin, and the mean gain of a spin")
    .option("--rules <name|file>", "a ruleset's name, or a TOML file", DEFAULT_RULESET)
    .option("--json", "print one line of JSON")
    .action(printOdds);
}
