import { flawOf } from "../../machines/rules/playable.ts";
import type { Ruleset } from "../../machines/rules/ruleset.ts";
import type { Words } from "./catalogues.ts";

/** Why no game can be played by a ruleset that is otherwise in order. Null when one can. */
export function unplayable({ ruleset: words }: Words, rules: Ruleset): string | null {
  const flaw = flawOf(rules);
  if (!flaw) return null;
  return flaw.kind === "endless"
    ? words.endless(rules.title, flaw.round)
    : words.uncountable(rules.title, flaw.faces);
}
