import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import { questionsInAGame } from "../../engine/commands/new-game.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Disk } from "../../engine/store/disk.ts";
import {
  checkRuleset,
  DEFAULT_RULESET,
  loadRuleset,
  rulesetPath,
  rulesetText,
  shippedRulesetNames,
} from "../../formats/rulesets/load.ts";
import { faultsIn, toRulesetFile } from "../../formats/rulesets/schema.ts";
import type { Feature } from "../../protocol/command.ts";
import type { CheckedRuleset, RulesetsView, rulesetCommands } from "../../protocol/rulesets.ts";
import { UserError } from "../../system/user-error.ts";
import { inWords } from "../../words/phrase.ts";
import { shownName } from "../../words/shipped-names.ts";
import { unplayable } from "../../words/unplayable.ts";
import { oddsOf } from "./odds.ts";
import { withOneStock } from "./one-stock.ts";
import { SavedRulesets } from "./saved.ts";

export interface RulesetsParts {
  /** From the command line: the ruleset of a new game that names none. */
  readonly rules: Ruleset;
  readonly disk: Disk;
  /** `before` is null for a new ruleset. */
  readonly onSaved: (rules: Ruleset, before: Ruleset | null) => void;
}

export interface Rulesets extends Feature<typeof rulesetCommands, RulesetsView> {
  /** The ruleset of that name, or the chosen one. */
  find(name: string | undefined): Ruleset;
  /** Null for a ruleset that has been deleted. */
  listed(name: string | undefined): Ruleset | null;
  /** Reads the saved rulesets again. Those at these paths count as saved just now. */
  reopen(imported: readonly string[]): void;
}

export function openBoardEditor(port: ShowPort, { rules: given, disk, onSaved }: RulesetsParts): Rulesets {
  const shipped = shippedRulesetNames();
  let saved = new SavedRulesets(disk);
  const all = new Map(
    [...shipped.map((name) => loadRuleset(name)), ...saved.all.values(), given].map((rules) => [
      rules.name,
      rules,
    ]),
  );
  const chosen = (): string => (all.has(given.name) ? given.name : DEFAULT_RULESET);

  function find(name = chosen()): Ruleset {
    const found = all.get(name);
    if (!found) throw new UserError(port.words.ruleset.noSuchRuleset(name, [...all.keys()]));
    return found;
  }

  function orRefuse<Result>(attempt: () => Result): Result {
    try {
      return attempt();
    } catch (error) {
      throw inWords(port.words, error);
    }
  }

  function ownName(name: string): string {
    if (!saved.all.has(name)) throw new UserError(port.words.ruleset.notSaved(name));
    return name;
  }

  return {
    find,
    listed: (name = chosen()) => all.get(name) ?? null,
    reopen(imported) {
      saved = new SavedRulesets(disk);
      for (const rules of saved.all.values()) {
        if (!imported.includes(rulesetPath(rules.name))) continue;
        const before = all.get(rules.name) ?? null;
        all.set(rules.name, rules);
        onSaved(rules, before);
      }
      port.viewChanged("host");
    },
    view: () => ({
      chosen: chosen(),
      list: [...all.values()].map(({ name, title, rounds, champions }) => ({
        name,
        title: shownName(port.words.ruleset.titles, title),
        questions: questionsInAGame({ rounds }),
        shipped: shipped.includes(name) && !saved.all.has(name),
        saved: saved.all.has(name),
        champions: champions !== null,
      })),
      warnings: saved.warnings.map((warning) => warning(port.words)),
    }),
    handlers: {
      "open-ruleset": ({ name }) => toRulesetFile(withOneStock(find(name), null)),
      "check-ruleset"({ ruleset }): CheckedRuleset {
        const rules = orRefuse(() => checkRuleset(ruleset, "", ""));
        return { rounds: oddsOf(rules), text: rulesetText(rules), unplayable: unplayable(port.words, rules) };
      },
      "ruleset-faults": ({ ruleset }) => faultsIn(port.words.ruleset, ruleset),
      "save-ruleset"({ ruleset, replaces }) {
        const checked = orRefuse(() => checkRuleset(ruleset, "", ""));
        const name =
          replaces === undefined ? saved.freeName(checked.title, [...all.keys()]) : ownName(replaces);
        const before = all.get(name) ?? null;
        const rules = withOneStock({ ...checked, name }, before);
        orRefuse(() => saved.save(rules));
        all.set(name, rules);
        onSaved(rules, before);
        port.viewChanged("host");
        return name;
      },
      "delete-ruleset"({ name }) {
        orRefuse(() => saved.remove(ownName(name)));
        if (shipped.includes(name)) all.set(name, loadRuleset(name));
        else all.delete(name);
        port.viewChanged("host");
      },
    },
  };
}
