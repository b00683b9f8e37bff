import type { Face, RoundRules, Ruleset } from "./ruleset.ts";

/** Far more spins in a row than anybody wins. */
const LONG_RUN_SPINS = 100;

/** Why no game can be played by a ruleset. */
export type Flaw =
  | { readonly kind: "endless"; readonly round: number }
  | { readonly kind: "uncountable"; readonly faces: number };

/** Double + a spin works once, and then gives none. A move ends on one of the other faces. */
function isEndless({ squares }: RoundRules): boolean {
  return squares.flat().every((face) => face.kind === "move" || (face.kind === "cash" && face.spin));
}

function growthBy({ kind }: Face): number {
  if (kind === "add-a-one") return 10;
  return kind === "double" ? 2 : 1;
}

/** Null for a ruleset whose games end, with scores that are exact. */
export function flawOf({ rounds }: Ruleset): Flaw | null {
  const endless = rounds.findIndex(isEndless);
  if (endless >= 0) return { kind: "endless", round: endless + 1 };
  const faces = rounds.flatMap((round) => round.squares.flat());
  const richest = Math.max(
    ...faces.map((face) => ("amount" in face ? face.amount : 1)),
    ...rounds.flatMap((round) => round.prizes.map(({ value }) => value)),
  );
  const multipliers = faces.map(growthBy).filter((growth) => growth > 1);
  const highest = multipliers.reduce((score, growth) => score * growth, richest * LONG_RUN_SPINS);
  return highest > Number.MAX_SAFE_INTEGER ? { kind: "uncountable", faces: multipliers.length } : null;
}
