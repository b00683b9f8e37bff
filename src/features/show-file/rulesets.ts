import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { parse } from "smol-toml";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import type { FolderFiles } from "../../engine/store/disk.ts";
import {
  checkRuleset,
  isReservedName,
  loadRuleset,
  rulesetPath,
  rulesetText,
  SAVED_RULESETS,
  shippedRulesetNames,
} from "../../formats/rulesets/load.ts";
import { RULESET_FORMAT } from "../../formats/rulesets/schema.ts";
import { Problem } from "../../words/phrase.ts";
import type { ShowPart } from "./show-part.ts";

/** A file with a reserved name is never played. */
const owns = (path: string): boolean =>
  /^rulesets\/[^./\\][^/\\]*\.toml$/.test(path) && !isReservedName(basename(path, ".toml"));

/** Refuses a show whose set-up names a ruleset that would not be there. */
export function checkCarried(name: string | null, show: ReadonlyMap<string, string>): void {
  if (name !== null && !shippedRulesetNames().includes(name) && !show.has(rulesetPath(name)))
    throw new Problem((words) => words.showFile.lacks(rulesetPath(name)));
}

function saved(folder: FolderFiles, path: string): Ruleset | null {
  try {
    return loadRuleset(join(folder.folder, path));
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}

/** It must stand alone: `extends` could name any file on this computer. */
function carried(path: string, text: string): Ruleset {
  let table: Record<string, unknown> = {};
  try {
    table = parse(text);
    return checkRuleset(table, basename(path, ".toml"), path);
  } catch {
    const isNewer = Number(table.format) > RULESET_FORMAT;
    throw new Problem((words) => (isNewer ? words.showFile.newer : words.showFile.damaged(path)));
  }
}

/** The saved rulesets, each with all that it extends written into it. */
export const rulesetsPart: ShowPart = {
  owns,
  gather: (folder) =>
    folder
      .list(SAVED_RULESETS)
      .map((name) => `${SAVED_RULESETS}/${name}`)
      .filter(owns)
      .map((path) => {
        const rules = saved(folder, path);
        if (!rules) throw new Problem((words) => words.showFile.damagedHere(path));
        return [path, rulesetText(rules)];
      }),
  arrival(path, text, folder) {
    const rules = carried(path, text);
    const here = saved(folder, path);
    const isNew = folder.read(path) === null;
    return {
      action: isNew ? "new" : isDeepStrictEqual(here, rules) ? "same" : "replace",
      what: (words) => words.showFile.ruleset(rules.title),
      before: here && ((words) => words.showFile.ruleset(here.title)),
      note: null,
      text: rulesetText(rules),
    };
  },
};
