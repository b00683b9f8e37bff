import type { Ruleset } from "../../../machines/rules/ruleset.ts";

function stocksOf(rules: Ruleset | null, name: string): (number | null)[] {
  const prizes = rules?.rounds.flatMap((round) => round.prizes) ?? [];
  return prizes.filter((prize) => prize.name === name).map(({ stock }) => stock);
}

const firstLimit = (stocks: readonly (number | null)[]): number | null =>
  stocks.find((stock) => stock !== null) ?? null;

/** A prize that is listed twice has one stock: the one that was changed since `before`, or else the first. */
export function withOneStock(rules: Ruleset, before: Ruleset | null): Ruleset {
  function stockOf(name: string): number | null {
    const [now, earlier] = [stocksOf(rules, name), stocksOf(before, name)];
    const changed = now.filter((stock, index) => index < earlier.length && stock !== firstLimit(earlier));
    return firstLimit(changed.length > 0 ? changed : now);
  }
  const rounds = rules.rounds.map((round) => ({
    ...round,
    prizes: round.prizes.map((prize) => ({ ...prize, stock: stockOf(prize.name) })),
  }));
  return { ...rules, rounds };
}
