import { at } from "../../../../machines/rules/basics.ts";
import type { Game } from "../../../../machines/rules/position.ts";
import type { Ruleset } from "../../../../machines/rules/ruleset.ts";
import type { Effort } from "./effort.ts";
import { estimate } from "./estimate.ts";
import { Hands, LOSE_A_WHAMMY, NO_CHANGE, ONE_MORE_SPIN, WHAMMY } from "./hands.ts";
import { HOLDER, LastSpin, RIVAL } from "./last-spin.ts";
import { Lattice } from "./lattice.ts";
import { type Prospects, prospectsFor } from "./prospects.ts";
import { addTo, isBetter, type Shares, sharesOf } from "./shares.ts";
import { bestOption, type Effect, type SpinOdds, scoreAfter, spinOdds } from "./spin-odds.ts";
import { TICKS } from "./ticks.ts";
import { type Tier, tiersOf } from "./tiers.ts";

/**
 * Expectimax, in which each player does what is best for themself. A position is passed as plain numbers, for speed:
 * the scores `a`, `b` and `c` by seat and in ticks, the hands, a bit for each face `spent` since the search began, and its `tier`,
 * which is the number of extra spins won since then.
 *
 * The lists that it reads are made with `Array.from`. `map` makes lists of two inner kinds, and the engine throws its
 * compiled code away on meeting the second, which slows that decision threefold.
 */
export class Search {
  readonly #round: number;
  readonly #isLastRound: boolean;
  readonly #depth: number;
  readonly #neverPass: readonly boolean[];
  readonly #prospects: Prospects;
  readonly #hands: Hands;
  readonly #tiers: readonly Tier[];
  readonly #lattices: readonly (Lattice | null)[];
  readonly #lastTiers: () => Tier[];
  #lastSpin: LastSpin | undefined;
  /** Room for what each effect is worth to a player who picks. */
  readonly #worth: Float64Array;

  constructor(rules: Ruleset, game: Game, neverPass: readonly boolean[], effort: Effort) {
    const odds = spinOdds(rules, game);
    this.#round = game.round;
    this.#isLastRound = game.round === rules.rounds.length;
    this.#depth = effort.depth;
    this.#neverPass = Array.from(game.players, (_, index) => neverPass[index] ?? false);
    this.#prospects = prospectsFor(rules);
    this.#worth = new Float64Array(odds.effects.length);
    this.#hands = new Hands(rules, game);
    this.#tiers = tiersOf(odds, this.#prospects.unit, effort.grains, effort.carefulPicks);
    this.#lattices = Array.from(this.#tiers, ({ grain }, tier) =>
      grain === 0
        ? null
        : new Lattice(grain, (a, b, c, hands, spent) =>
            this.#decide(a, b, c, hands, spent, tier, this.#depth),
          ),
    );
    this.#lastTiers = () => tiersOf(odds, this.#prospects.unit, effort.lastGrains, 0);
  }

  /** The shares when the player whose turn it is takes their best move. */
  turn(game: Game): Shares {
    const [a = 0, b = 0, c = 0] = game.players.map(({ score }) => score * TICKS);
    return this.#turn(a, b, c, this.#hands.of(game), 0, 0, this.#depth);
  }

  /** The shares when they press. */
  press(game: Game): Shares {
    const [a = 0, b = 0, c = 0] = game.players.map(({ score }) => score * TICKS);
    return this.#press(a, b, c, this.#hands.of(game), 0, 0, this.#depth);
  }

  #turn(a: number, b: number, c: number, hands: Hands, spent: number, tier: number, depth: number): Shares {
    const { turn } = hands;
    if (hands.stillIn <= 1 && (turn < 0 || !this.#neverPass[turn])) return hands.walkedAway;
    if (turn < 0) return this.#isLastRound ? atTheEnd(a, b, c, hands) : this.#estimate(a, b, c, hands);
    const duel = hands.spins === 1 && this.#isLastRound ? this.#duel(a, b, c, hands, spent, tier) : null;
    if (duel) return duel;
    const lattice = this.#lattices[tier];
    if (!lattice) return this.#decide(a, b, c, hands, spent, tier, depth);
    return lattice.sharesAt(a, b, c, hands, this.#tiers[tier]?.isSimple ? 0 : spent);
  }

  /** The last spin, unless level scores give all three players a part in it. */
  #duel(a: number, b: number, c: number, hands: Hands, spent: number, extraSpins: number): Shares | null {
    const { turn, out } = hands;
    const nextIndex = (turn + 1) % 3;
    const otherIndex = (turn + 2) % 3;
    const own = pick(turn, a, b, c);
    const next = out[nextIndex] ? -1 : pick(nextIndex, a, b, c);
    const other = out[otherIndex] ? -1 : pick(otherIndex, a, b, c);
    const rival = Math.max(next, other);
    const third = Math.min(next, other);
    if (rival === third || rival <= 0 || own === third || (own === 0 && third < 0)) return null;
    const rivalIndex = next > other ? nextIndex : otherIndex;
    const passers = (this.#neverPass[turn] ? 0 : HOLDER) | (this.#neverPass[rivalIndex] ? 0 : RIVAL);
    this.#lastSpin ??= new LastSpin(this.#lastTiers());
    const tier = this.#lastSpin.tierAfter(extraSpins);
    const chance = hands.mustSpin
      ? this.#lastSpin.press(own, rival, third, passers, spent, tier)
      : this.#lastSpin.turn(own, rival, third, passers, spent, tier);
    const shares = sharesOf(0, 0, 0);
    shares[turn] = chance;
    shares[rivalIndex] = 1 - chance;
    return shares;
  }

  #decide(a: number, b: number, c: number, hands: Hands, spent: number, tier: number, depth: number): Shares {
    const { turn, out } = hands;
    let best = depth === 0 ? this.#estimate(a, b, c, hands) : this.#press(a, b, c, hands, spent, tier, depth);
    if (hands.mustSpin || this.#neverPass[turn]) return best;
    for (let to = 0; to < 3; to++) {
      const other = 3 - turn - to;
      if (to === turn || out[to] || (!out[other] && pick(other, a, b, c) > pick(to, a, b, c))) continue;
      const shares = this.#turn(a, b, c, hands.afterPass(to), spent, tier, depth);
      if (isBetter(shares, best, turn)) best = shares;
    }
    return best;
  }

  #press(a: number, b: number, c: number, hands: Hands, spent: number, tier: number, depth: number): Shares {
    const { turn } = hands;
    const { odds, isSimple, mostDoubling } = at(this.#tiers, tier);
    const own = pick(turn, a, b, c);
    const outlooks: Shares[] | null = odds.picks.length > 0 ? [] : null;
    const sum = sharesOf(0, 0, 0);
    let place = 0;
    for (const effect of odds.effects) {
      const isSpent = (spent & effect.once) !== 0;
      const change = changeBy(effect, isSpent, hands);
      let score = change === LOSE_A_WHAMMY ? own : scoreAfter(own, effect, isSpent);
      if (isSimple && effect.kind === "double") score = Math.min(score, own + mostDoubling);
      const shares = this.#turn(
        turn === 0 ? score : a,
        turn === 1 ? score : b,
        turn === 2 ? score : c,
        hands.afterSpin(change),
        spent | effect.once,
        change === ONE_MORE_SPIN ? tier + 1 : tier,
        depth - 1,
      );
      addTo(sum, shares, odds.sure[place++] ?? 0);
      outlooks?.push(shares);
    }
    if (outlooks) this.#addPicks(sum, outlooks, odds, turn);
    return sum;
  }

  #addPicks(sum: number[], outlooks: readonly Shares[], { picks }: SpinOdds, turn: number): void {
    const worth = this.#worth;
    for (let place = 0; place < outlooks.length; place++) worth[place] = outlooks[place]?.[turn] ?? 0;
    for (const { share, options } of picks) addTo(sum, at(outlooks, bestOption(options, worth)), share);
  }

  #estimate(a: number, b: number, c: number, { game }: Hands): Shares {
    const players = game.players.map(({ earned, passed, whammies, out }, index) => ({
      score: pick(index, a, b, c) / TICKS,
      earned,
      passed,
      whammies,
      out,
    }));
    const [first = 0, second = 0, third = 0] = estimate(
      this.#prospects,
      this.#round,
      this.#isLastRound,
      players,
    );
    return sharesOf(first, second, third);
  }
}

function pick(index: number, a: number, b: number, c: number): number {
  return index === 0 ? a : index === 1 ? b : c;
}

function atTheEnd(a: number, b: number, c: number, { out }: Hands): Shares {
  const best = Math.max(out[0] ? -1 : a, out[1] ? -1 : b, out[2] ? -1 : c);
  const first = !out[0] && a === best ? 1 : 0;
  const second = !out[1] && b === best ? 1 : 0;
  const third = !out[2] && c === best ? 1 : 0;
  const winners = first + second + third;
  return sharesOf(first / winners, second / winners, third / winners);
}

function changeBy({ kind, spin }: Effect, isSpent: boolean, { hasWhammy }: Hands): number {
  if (kind === "whammy") return WHAMMY;
  if (kind === "lose-whammy" && hasWhammy) return LOSE_A_WHAMMY;
  return spin && !isSpent ? ONE_MORE_SPIN : NO_CHANGE;
}
