import type { Ruleset } from "../../machines/rules/ruleset.ts";
import * as rulesets from "../formats/rulesets/load.ts";
import * as sheets from "../formats/sheets/replay.ts";
import { program } from "../words/en/program.ts";
import { inWords } from "../words/phrase.ts";

/** A shipped ruleset by name, or a file. A relative path starts from `folder`. */
export function loadRuleset(nameOrFile: string, folder = "."): Ruleset {
  try {
    return rulesets.loadRuleset(nameOrFile, folder);
  } catch (error) {
    throw inWords(program, error);
  }
}

/** Runs a score sheet through the chart. `load` finds the ruleset that it names. */
export function replaySheet(text: string, load: (name: string) => Ruleset): sheets.Replayed {
  return sheets.replaySheet(program, text, load);
}
