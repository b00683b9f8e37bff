import { readdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { parse, stringify, TomlError } from "smol-toml";
import { at } from "../../../machines/rules/basics.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import { shippedFile } from "../../system/package-root.ts";
import { Problem } from "../../words/phrase.ts";
import { readText } from "../read-text.ts";
import { complaintAbout, rulesetFile, toRulesetFile } from "./schema.ts";

type TomlTable = Record<string, unknown>;

export const DEFAULT_RULESET = "tv";
export const SAVED_RULESETS = "rulesets";
const SHIPPED_FOLDER = shippedFile("content", "rulesets");

/** Where a saved ruleset lies in the data folder. */
export const rulesetPath = (name: string): string => `${SAVED_RULESETS}/${name}.toml`;

/** The usual one first, as menus list them. */
export function shippedRulesetNames(): string[] {
  const names = readdirSync(SHIPPED_FOLDER).map((file) => basename(file, ".toml"));
  return [DEFAULT_RULESET, ...names.filter((name) => name !== DEFAULT_RULESET).sort()];
}

/** Data folders from before these shipped may have saved rulesets of the same names, which go on winning. */
const YIELDING_NAMES = ["prop", "whole-class"];

/** Whether a saved ruleset cannot have this name. */
export function isReservedName(name: string): boolean {
  return shippedRulesetNames().includes(name) && !YIELDING_NAMES.includes(name);
}

/** A bare word is a shipped ruleset's name. Anything with a dot or a slash is a file. */
function pathOf(nameOrFile: string, folder: string): string {
  if (/[./\\]/.test(nameOrFile)) return isAbsolute(nameOrFile) ? nameOrFile : join(folder, nameOrFile);
  const names = shippedRulesetNames();
  if (names.includes(nameOrFile.toLowerCase()))
    return join(SHIPPED_FOLDER, `${nameOrFile.toLowerCase()}.toml`);
  throw new Problem((words) => words.ruleset.noSuchRuleset(nameOrFile, names));
}

function isTable(value: unknown): value is TomlTable {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Tables merge key by key. Anything else, a list included, replaces what it extends. */
function merged(base: TomlTable, over: TomlTable): TomlTable {
  const changes = Object.entries(over).map(([key, value]) => {
    const old = base[key];
    return [key, isTable(old) && isTable(value) ? merged(old, value) : value];
  });
  return { ...base, ...Object.fromEntries(changes) };
}

function parseToml(path: string): TomlTable {
  try {
    // Text copied from a web page brings no-break spaces, which TOML refuses and nobody can see.
    return parse(readText(path, "ruleset").replaceAll("\u00a0", " "));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [cause] = error.message.split("\n");
    throw new Problem((words) => words.ruleset.badToml(path, error.line, String(cause)));
  }
}

function readMerged(path: string, extenders: readonly string[]): TomlTable {
  if (extenders.includes(resolve(path))) {
    throw new Problem((words) => words.ruleset.extendsItself(path));
  }
  const { extends: parent, ...own } = parseToml(path);
  if (parent === undefined) return own;
  try {
    return merged(readMerged(pathOf(String(parent), dirname(path)), [...extenders, resolve(path)]), own);
  } catch (error) {
    throw error instanceof Problem
      ? new Problem((words) => `${path}, extends: ${error.phrase(words)}`)
      : error;
  }
}

/** Checks a whole ruleset in the file's shape. `source` names it in a refusal. */
export function checkRuleset(table: unknown, name: string, source: string): Ruleset {
  const checked = rulesetFile.safeParse(table, { reportInput: true });
  if (checked.success) return { name, ...checked.data };
  const issue = at(checked.error.issues, 0);
  throw new Problem(({ ruleset: words }) => {
    const place = issue.path.map((part) =>
      typeof part === "number" ? words.item(part + 1) : `.${String(part)}`,
    );
    const where = [source, place.join("").slice(1)].filter(Boolean).join(", ");
    return `${where}: ${complaintAbout(words, issue)}.`;
  });
}

/** A shipped ruleset by name, or a file. A relative path starts from `folder`. */
export function loadRuleset(nameOrFile: string, folder = "."): Ruleset {
  const path = pathOf(nameOrFile, folder);
  const name = basename(path, ".toml");
  return checkRuleset(readMerged(path, []), name, path);
}

/** A file that stands alone, whatever becomes of the rulesets that it came from. */
export function rulesetText(rules: Ruleset): string {
  return stringify(toRulesetFile(rules));
}

export function isShipped(rules: Ruleset): boolean {
  return shippedRulesetNames().includes(rules.name) && isDeepStrictEqual(rules, loadRuleset(rules.name));
}
