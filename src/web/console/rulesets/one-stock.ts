import type { DraftPrize, RulesetDraft } from "../../../protocol/rulesets.ts";

type Rounds = Pick<RulesetDraft, "round1" | "round2">;

/** Both rounds, after an edit of one's prizes. A prize that is listed twice shows one stock. */
export function withPrizes(draft: Rounds, round: keyof Rounds, prizes: readonly DraftPrize[]): Rounds {
  const before = [...draft.round1.prizes, ...draft.round2.prizes];
  const edited = prizes.find((prize) => !before.includes(prize));
  const old = edited && draft[round].prizes[prizes.indexOf(edited)];
  const namesake = old?.name === edited?.name ? undefined : before.find(({ name }) => name === edited?.name);
  const { stock } = namesake ?? edited ?? {};
  const stocked = (key: keyof Rounds) => ({
    ...draft[key],
    prizes: (key === round ? prizes : draft[key].prizes).map((prize) =>
      prize.name === edited?.name ? { ...prize, stock } : prize,
    ),
  });
  return { round1: stocked("round1"), round2: stocked("round2") };
}

export function inBothRounds(draft: Rounds, round: keyof Rounds): Rounds {
  const { prizes } = draft[round];
  return { round1: { ...draft.round1, prizes }, round2: { ...draft.round2, prizes } };
}
