import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import type { Disk } from "../../engine/store/disk.ts";
import {
  isReservedName,
  loadRuleset,
  rulesetPath,
  rulesetText,
  SAVED_RULESETS,
} from "../../formats/rulesets/load.ts";
import { causeOf } from "../../system/user-error.ts";
import { type Phrase, Problem } from "../../words/phrase.ts";

/** The file of the saved ruleset that has this name, if there is one. Otherwise `nameOrFile` as it is. */
export function savedPathOr(dataDir: string, nameOrFile: string): string {
  const path = join(dataDir, rulesetPath(nameOrFile));
  return !isReservedName(nameOrFile) && existsSync(path) ? path : nameOrFile;
}

/** The rulesets in the data folder: ordinary files, which the console or any editor may have written. */
export class SavedRulesets {
  readonly all = new Map<string, Ruleset>();
  readonly warnings: Phrase[] = [];
  readonly #disk: Disk;

  constructor(disk: Disk) {
    this.#disk = disk;
    for (const name of this.#names()) {
      const path = join(disk.folder, rulesetPath(name));
      try {
        if (isReservedName(name)) throw new Problem((words) => `${path}: ${words.ruleset.nameShips(name)}`);
        this.all.set(name, loadRuleset(path));
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        this.warnings.push(error.phrase);
      }
    }
  }

  /** A name for a title that no file has, not even one that failed to open, and that is not `taken`. */
  freeName(title: string, taken: readonly string[]): string {
    const stem = (
      title
        .normalize("NFKD")
        .replace(/\p{M}/gu, "")
        .toLowerCase()
        .match(/[a-z0-9]+/g) ?? ["ruleset"]
    ).join("-");
    const used = new Set([...taken, ...this.#names()].map((name) => name.toLowerCase()));
    let name = stem;
    // Windows keeps a few names for devices, whatever their ending.
    for (let count = 2; used.has(name) || /^(con|prn|aux|nul|com\d|lpt\d)$/.test(name); count++)
      name = `${stem}-${count}`;
    return name;
  }

  save(rules: Ruleset): void {
    this.#change(rules.name, (path) => this.#disk.write(path, rulesetText(rules)));
    this.all.set(rules.name, rules);
  }

  remove(name: string): void {
    this.#change(name, this.#disk.remove);
    this.all.delete(name);
  }

  #names(): string[] {
    return this.#disk
      .list(SAVED_RULESETS)
      .flatMap((file) => (file.endsWith(".toml") ? [basename(file, ".toml")] : []));
  }

  #change(name: string, change: (path: string) => void): void {
    try {
      change(rulesetPath(name));
    } catch (error) {
      throw new Problem((words) =>
        words.ruleset.cannotWrite(join(this.#disk.folder, rulesetPath(name)), causeOf(error)),
      );
    }
  }
}
