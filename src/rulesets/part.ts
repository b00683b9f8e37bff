import type { Ruleset } from "../../machines/rules/ruleset.ts";
import { loadRuleset, shippedRulesetNames } from "../content/rulesets/load.ts";
import type { Part } from "../protocol/command.ts";
import type { RulesetsView, rulesetCommands } from "../protocol/rulesets.ts";
import { UserError } from "../system/user-error.ts";

export interface Rulesets extends Part<typeof rulesetCommands, RulesetsView> {
  /** The ruleset of that name, or the chosen one. */
  find(name: string | undefined): Ruleset;
}

export function openRulesets<Stage extends { readonly rules: Ruleset }>({ rules }: Stage): Rulesets {
  const shipped = shippedRulesetNames().map((name) => loadRuleset(name));
  const all = [...shipped.filter(({ name }) => name !== rules.name), rules];
  const list = all.map((ruleset) => ({
    name: ruleset.name,
    title: ruleset.title,
    questions: ruleset.rounds.reduce((sum, round) => sum + round.questions, 0),
    shipped: shipped.some(({ name }) => name === ruleset.name),
    champions: ruleset.champions !== null,
  }));
  return {
    handlers: {},
    view: () => ({ chosen: rules.name, list }),
    find(name = rules.name) {
      const found = all.find((ruleset) => ruleset.name === name);
      if (!found) throw new UserError(`There is no ruleset "${name}".`);
      return found;
    },
  };
}
