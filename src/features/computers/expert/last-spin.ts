import { at } from "../../../../machines/rules/basics.ts";
import { bestOption, scoreAfter } from "./spin-odds.ts";
import { pointsOver, wholeGrains } from "./ticks.ts";
import type { Tier } from "./tiers.ts";

/** Bits for who may pass: the spin's holder, and their rival. */
export const HOLDER = 1;
export const RIVAL = 2;
const SWAPPED = [0, RIVAL, HOLDER, HOLDER | RIVAL];

/** In grains: a greater lead is as good as this one. */
const GREATEST_LEAD = 80;
/** The holder's own score matters only when it is doubled, so it is kept in a few bands of so many grains. */
const SCORE_BANDS = 5;
const SCORE_BAND = 16;
/** So is the way that they have to go to get past the third player, after which passing can win. */
const CLIMB_BANDS = 3;
const CLIMB_BAND = 6;
const UNKNOWN = -1;

/**
 * The game's last spin, where most of a search's positions are. It is a duel between its holder and their higher
 * rival, in which little but the lead matters, so one chance serves for many positions. Every chance is the holder's.
 * Drawing level with the third player on an extra spin counts as staying behind them.
 */
export class LastSpin {
  readonly #tiers: readonly Tier[];
  readonly #firstRounded: number;
  readonly #known: (Float64Array | undefined)[];
  /** Room for each tier's chances by effect. A spin leads only to the next tier, so one each is enough. */
  readonly #worths: Float64Array[] = [];

  constructor(tiers: readonly Tier[]) {
    this.#tiers = tiers;
    this.#known = new Array(tiers.length * 4 * SCORE_BANDS * (CLIMB_BANDS + 1)).fill(undefined);
    for (const { odds } of tiers) this.#worths.push(new Float64Array(odds.effects.length));
    this.#firstRounded = Math.min(tiers.length - 1, tiers.filter(({ grain }) => grain === 0).length);
  }

  /** The tier for a last spin that comes after so many extra spins. Its finest rounding is cheap enough for them all. */
  tierAfter(extraSpins: number): number {
    return Math.min(extraSpins, this.#firstRounded);
  }

  /** The better of pressing and passing. */
  turn(own: number, rival: number, third: number, passers: number, spent: number, tier: number): number {
    const pressed = this.press(own, rival, third, passers, spent, tier);
    if (own <= third || (passers & HOLDER) === 0) return pressed;
    return Math.max(pressed, 1 - this.press(rival, own, third, SWAPPED[passers] ?? 0, spent, tier));
  }

  press(own: number, rival: number, third: number, passers: number, spent: number, tier: number): number {
    const grain = this.#tiers[tier]?.grain ?? 0;
    if (grain === 0) return this.#spin(own, rival, third, passers, spent, tier);
    const size = Math.min(SCORE_BANDS - 1, own / (grain * SCORE_BAND)) | 0;
    const mustClimb = own <= third && (passers & HOLDER) !== 0;
    const climb = mustClimb ? Math.min(CLIMB_BANDS, 1 + (third - own) / (grain * CLIMB_BAND)) | 0 : 0;
    const chances = this.#chancesByLead(
      ((tier * 4 + passers) * SCORE_BANDS + size) * (CLIMB_BANDS + 1) + climb,
    );
    // In half grains: even for a lead of whole grains, and odd for one between.
    const grains = Math.max(-GREATEST_LEAD, Math.min(GREATEST_LEAD - 1, wholeGrains(own - rival, grain))) | 0;
    const lead = grains * 2 + (pointsOver(own - rival, grains, grain) === 0 ? 0 : 1);
    const known = chances[lead + GREATEST_LEAD * 2] ?? 0;
    if (known >= 0) return known;
    const score = (size * 2 + 1) * (grain / 2) * SCORE_BAND;
    const thirdScore = mustClimb
      ? score + (climb * 2 - 1) * (grain / 2) * CLIMB_BAND
      : -GREATEST_LEAD * grain;
    const chance = this.#spin(score, score - (lead * grain) / 2, thirdScore, passers, 0, tier);
    chances[lead + GREATEST_LEAD * 2] = chance;
    return chance;
  }

  #chancesByLead(place: number): Float64Array {
    this.#known[place] ??= new Float64Array(GREATEST_LEAD * 4).fill(UNKNOWN);
    return this.#known[place];
  }

  #spin(own: number, rival: number, third: number, passers: number, spent: number, tier: number): number {
    const { effects, sure, picks } = at(this.#tiers, tier).odds;
    const worth = at(this.#worths, tier);
    let sum = 0;
    let place = 0;
    for (const effect of effects) {
      const isSpent = (spent & effect.once) !== 0;
      const score = scoreAfter(own, effect, isSpent);
      let chance = effect.kind === "whammy" || score < rival ? 0 : score > rival ? 1 : 0.5;
      if (effect.spin && !isSpent)
        chance = this.turn(score, rival, third, passers, spent | effect.once, tier + 1);
      worth[place] = chance;
      sum += (sure[place++] ?? 0) * chance;
    }
    for (const { share, options } of picks) sum += share * (worth[bestOption(options, worth)] ?? 0);
    return sum;
  }
}
