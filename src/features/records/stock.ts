import { z } from "zod";
import type { ListedPrize, Ruleset } from "../../../machines/rules/ruleset.ts";

/** `left` of a prize that the ruleset `rules` listed with a stock of `listed`. */
export const count1 = z.object({
  /** A count with none stands for every ruleset that has no count of its own. */
  rules: z.string().optional(),
  name: z.string(),
  listed: z.int(),
  left: z.int(),
});
export type Counts = readonly z.output<typeof count1>[];

type Limited = ListedPrize & { readonly stock: number };

/** A prize in both rounds is one prize, so the first listing with a stock stands for it. */
export function limitedPrizes(rules: Ruleset): Limited[] {
  const limited = rules.rounds
    .flatMap((round) => round.prizes)
    .filter((prize): prize is Limited => prize.stock !== null);
  return limited.filter((prize, index) => index === limited.findIndex(({ name }) => name === prize.name));
}

export function leftOf(counts: Counts, rules: Ruleset, prize: Limited): number {
  const named = counts.filter(({ name, listed }) => name === prize.name && listed === prize.stock);
  const count = named.find((each) => each.rules === rules.name) ?? named.find((each) => !each.rules);
  return count?.left ?? prize.stock;
}

export function counted(counts: Counts, rules: Ruleset, { name, stock }: Limited, left: number): Counts {
  return [
    ...counts.filter((count) => count.rules !== rules.name || count.name !== name),
    { rules: rules.name, name, listed: stock, left: Math.max(0, left) },
  ];
}

/** A stock that was typed anew is all there. `before` is null for a new ruleset. */
export function afterSaving(counts: Counts, rules: Ruleset, before: Ruleset | null): Counts {
  const known = before ? limitedPrizes(before) : [];
  return limitedPrizes(rules)
    .filter((prize) => !known.some(({ name, stock }) => name === prize.name && stock === prize.stock))
    .reduce((all, prize) => counted(all, rules, prize, prize.stock), counts);
}

/** Drops the counts of stocks that their ruleset's file no longer lists. */
export function stillListed(counts: Counts, listedRules: (name: string) => Ruleset | null): Counts {
  return counts.filter((count) => {
    const rules = count.rules === undefined ? null : listedRules(count.rules);
    return (
      !rules || limitedPrizes(rules).some(({ name, stock }) => name === count.name && stock === count.listed)
    );
  });
}
