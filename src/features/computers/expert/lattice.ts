import type { Hands } from "./hands.ts";
import { Memo } from "./memo.ts";
import { type Shares, sharesOf } from "./shares.ts";
import { pointsOver, TICKS, wholeGrains } from "./ticks.ts";

/** The shares in a position: three scores by seat, the hands, and a bit for each spent face. */
type Solve = (a: number, b: number, c: number, hands: Hands, spent: number) => Shares;

/**
 * A score's whole grains, and in two low bits a tick for each score on that grain that it beats, and for beating 0.
 * So scores that round to the same keep their order, which decides who is passed to.
 */
function placeOf(
  own: number,
  score: number,
  next: number,
  nextScore: number,
  other: number,
  otherScore: number,
): number {
  const beaten = (own === next && score > nextScore ? 1 : 0) + (own === other && score > otherScore ? 1 : 0);
  return own * 4 + beaten + (own === 0 && score > 0 ? 1 : 0);
}

/** Solves and remembers only positions whose scores are multiples of a grain. Any other is a blend of those around it. */
export class Lattice {
  readonly #grain: number;
  readonly #solve: Solve;
  readonly #known = new Memo<Shares>();

  constructor(grain: number, solve: Solve) {
    this.#grain = grain;
    this.#solve = solve;
  }

  /**
   * The blend is the mean over every level from a whole grain down to 0, where a score is rounded up if what it has
   * over reaches that level. That takes at most four positions, keeps each score's mean, and never swaps two scores.
   */
  sharesAt(a: number, b: number, c: number, hands: Hands, spent: number): Shares {
    const grain = this.#grain;
    const points = grain / TICKS;
    let i = wholeGrains(a, grain) | 0;
    let j = wholeGrains(b, grain) | 0;
    let k = wholeGrains(c, grain) | 0;
    const x = pointsOver(a, i, grain) | 0;
    const y = pointsOver(b, j, grain) | 0;
    const z = pointsOver(c, k, grain) | 0;
    let first = 0;
    let second = 0;
    let third = 0;
    for (let level = points; level > 0; ) {
      const shares = this.#sharesOn(
        placeOf(i, a, j, b, k, c),
        placeOf(j, b, k, c, i, a),
        placeOf(k, c, i, a, j, b),
        hands,
        spent,
      );
      const next = Math.max(0, x < level ? x : 0, y < level ? y : 0, z < level ? z : 0);
      if (level - next === points) return shares;
      first += (level - next) * (shares[0] ?? 0);
      second += (level - next) * (shares[1] ?? 0);
      third += (level - next) * (shares[2] ?? 0);
      if (x === next) i++;
      if (y === next) j++;
      if (z === next) k++;
      level = next;
    }
    return sharesOf(first / points, second / points, third / points);
  }

  #sharesOn(p: number, q: number, r: number, hands: Hands, spent: number): Shares {
    const rest = (spent << 16) | hands.id;
    return (
      this.#known.get(p, q, r, rest) ??
      this.#known.add(
        p,
        q,
        r,
        rest,
        this.#solve(this.#scoreOf(p), this.#scoreOf(q), this.#scoreOf(r), hands, spent),
      )
    );
  }

  #scoreOf(place: number): number {
    return (place >> 2) * this.#grain + (place & 3);
  }
}
