import { z } from "zod";
import type { Deadline } from "../../machines/rules/ruleset.ts";
import { command, lineArg } from "./command.ts";

const name = lineArg(100);
const ruleset = z.looseObject({}).describe("a whole ruleset, with the keys of a ruleset file");

export const rulesetCommands = {
  "open-ruleset": command("host", "Give a ruleset, with the keys of a ruleset file.", { name }),
  "check-ruleset": command("host", "Check a ruleset, and give its odds and its text as a file.", { ruleset }),
  "ruleset-faults": command(
    "host",
    "List all that is wrong with a ruleset, each with the keys that lead to it.",
    { ruleset },
  ),
  "save-ruleset": command(
    "host",
    "Save a ruleset in the data folder, and give the name that it is saved under.",
    {
      ruleset,
      replaces: name
        .optional()
        .describe("the saved ruleset to overwrite; left out, the title makes a new name"),
    },
  ),
  "delete-ruleset": command("host", "Delete a saved ruleset.", { name }),
};

export interface DraftPrize {
  readonly name: string;
  readonly value: number;
  readonly stock?: number | undefined;
}

export interface DraftRound {
  readonly questions: number;
  readonly spins: number;
  readonly prizes: readonly DraftPrize[];
  readonly squares: Readonly<Record<number, readonly string[]>>;
}

export interface DraftChampions {
  readonly wins: number;
  readonly cap: number | false;
  readonly limit: number | false;
}

export interface RulesetFault {
  /** The keys that lead to the value. A list's items count from 0. */
  readonly path: readonly (string | number)[];
  readonly complaint: string;
}

/** A ruleset in the shape of its file. These are the keys that the console edits, and it keeps the others. */
export interface RulesetDraft {
  readonly [other: string]: unknown;
  readonly title: string;
  readonly unit: string;
  readonly elimination: boolean;
  readonly buzzers: boolean;
  readonly champions: DraftChampions | false;
  readonly seconds: Readonly<Record<Deadline, number>>;
  readonly round1: DraftRound;
  readonly round2: DraftRound;
}

/** `whammy` and `extraSpin` are shares of 1. */
export interface RoundOdds {
  readonly whammy: number;
  readonly extraSpin: number;
  readonly meanGain: number;
}

export interface CheckedRuleset {
  readonly rounds: readonly RoundOdds[];
  readonly text: string;
  /** Why a new game on it would be refused. It can still be saved. */
  readonly unplayable: string | null;
}

export interface RulesetsView {
  /** The ruleset of a new game that names none. */
  readonly chosen: string;
  readonly list: readonly {
    readonly name: string;
    readonly title: string;
    readonly questions: number;
    readonly shipped: boolean;
    /** It is in the data folder, so the console can change or delete it. */
    readonly saved: boolean;
    readonly champions: boolean;
  }[];
  /** Saved files that could not be opened. */
  readonly warnings: readonly string[];
}
