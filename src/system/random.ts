import { randomInt } from "node:crypto";
import type { Random } from "../../machines/rules/basics.ts";

/** For every draw in a real game: nobody can predict it from the draws before. */
export const secureRandom: Random = (bound) => randomInt(bound);

/** A repeatable source for simulations and benchmarks: a Weyl sequence through MurmurHash3's finalizer. */
export function seededRandom(seed: number): Random {
  let state = Math.imul(seed ^ 0x5bd1e995, 0x27d4eb2f);
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * bound);
  };
}
