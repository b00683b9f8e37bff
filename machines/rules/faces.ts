import type { Player, Reward, ShownFace } from "./position.ts";
import type { Ruleset } from "./ruleset.ts";

export const WHAMMIES_TO_GO_OUT = 4;

/** Writes a 1 in front of the score. */
export function addAOne(score: number): number {
  return Number(`1${score}`);
}

/** Passed spins are spent first. */
export function spendSpin(player: Player): Player {
  return player.passed > 0
    ? { ...player, passed: player.passed - 1 }
    : { ...player, earned: player.earned - 1 };
}

/** A player is out exactly when their Whammies say so, and then holds nothing. */
export function countWhammies(rules: Ruleset, player: Player): Player {
  const out = rules.elimination && player.whammies >= WHAMMIES_TO_GO_OUT;
  return out ? { ...player, out, score: 0, prizes: [], earned: 0, passed: 0 } : { ...player, out };
}

/** What a face does to the player who wins it. A move does nothing by itself. */
export function applyFace(rules: Ruleset, player: Player, face: ShownFace, reward: Reward | null): Player {
  const { score, earned, whammies } = player;
  switch (face.kind) {
    case "cash":
      return { ...player, score: score + face.amount, earned: earned + Number(face.spin) };
    case "prize":
      return {
        ...player,
        score: score + face.value,
        prizes: [...player.prizes, { name: face.name, value: face.value }],
      };
    case "whammy": {
      const freed = { earned: earned + player.passed, passed: 0 };
      return countWhammies(rules, { ...player, ...freed, score: 0, prizes: [], whammies: whammies + 1 });
    }
    case "add-a-one":
      return { ...player, score: addAOne(score) };
    case "double":
      return { ...player, score: score * 2, earned: earned + Number(face.spin) };
    case "cash-or-lose-whammy":
      return reward === "lose-whammy"
        ? { ...player, whammies: whammies - 1 }
        : { ...player, score: score + face.amount };
    case "move":
      return player;
  }
}
