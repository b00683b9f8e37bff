import { at } from "../../../machines/rules/basics.ts";
import { addAOne, WHAMMIES_TO_GO_OUT } from "../../../machines/rules/faces.ts";
import type { Game } from "../../../machines/rules/position.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import { type Contender, estimate } from "./estimate.ts";
import { LastSpin } from "./last-spin.ts";
import { type Prospects, prospectsFor } from "./prospects.ts";
import { type Effect, type SpinOdds, spinOdds } from "./spin-odds.ts";

export interface Outlook {
  /** Each seat's share of the game, with a tie split. */
  readonly shares: readonly number[];
  /** The chance of coming to a position that was estimated, not played out. */
  readonly unseen: number;
}

type Players = readonly Contender[];

/** Rounding must not make a player who does not care change their move, as that can decide between the others. */
const ROUNDING = 1e-12;
/** About half of what a spin gains. */
const GRAIN_STEPS = 12;

export function isBetter(a: Outlook, b: Outlook, index: number): boolean {
  return (a.shares[index] ?? 0) > (b.shares[index] ?? 0) + ROUNDING;
}

/** The outlook before a spin, from the one after each effect. This loop is most of a search's work. */
function blend(outlooks: readonly Outlook[], { sure, picks }: SpinOdds, index: number): Outlook {
  const weights = sure.slice();
  const own = outlooks.map((outlook) => outlook.shares[index] ?? 0);
  for (const { share, options } of picks) {
    let best = options[0] ?? 0;
    for (const option of options) if ((own[option] ?? 0) > (own[best] ?? 0) + ROUNDING) best = option;
    weights[best] = (weights[best] ?? 0) + share;
  }
  const shares = at(outlooks, 0).shares.map(() => 0);
  let unseen = 0;
  let place = 0;
  for (const outlook of outlooks) {
    const weight = weights[place++] ?? 0;
    for (let seat = 0; seat < shares.length; seat++)
      shares[seat] = (shares[seat] ?? 0) + weight * (outlook.shares[seat] ?? 0);
    unseen += weight * outlook.unseen;
  }
  return { shares, unseen };
}

function contender(score: number, earned: number, passed: number, whammies: number, out = false): Contender {
  return { score, earned, passed, whammies, out };
}

function replaced(players: Players, index: number, player: Contender): Players {
  const next = players.slice();
  next[index] = player;
  return next;
}

/**
 * Expectimax over the rest of a board half, where each player does what is best for themself. It plays on bare
 * numbers, as the chart is too slow for this. A test holds it to a brute-force search of the rules.
 */
export class Search {
  /** How many positions have been weighed. */
  visits = 0;
  readonly #round: number;
  readonly #isLastRound: boolean;
  readonly #elimination: boolean;
  readonly #order: readonly number[];
  readonly #odds: SpinOdds;
  readonly #prospects: Prospects;
  readonly #neverPass: readonly boolean[];
  /** Several players may pass, which makes the tree several times wider. */
  readonly #isWide: boolean;
  readonly #known = new Map<string, Outlook>();

  /** `neverPass` marks, by seat, the players who are known to press every spin. */
  constructor(rules: Ruleset, game: Game, neverPass: readonly boolean[]) {
    this.#round = game.round;
    this.#isLastRound = game.round === rules.rounds.length;
    this.#elimination = rules.elimination;
    this.#order = game.order.map((seat) => seat - 1);
    this.#odds = spinOdds(rules, game);
    this.#prospects = prospectsFor(rules);
    this.#neverPass = neverPass;
    this.#isWide = game.players.filter(({ seat }) => !neverPass[seat - 1]).length > 1;
  }

  /** The outlook before a turn, `depth` spins deep. */
  turn(game: Game, depth: number): Outlook {
    return this.#turn(bare(game), 0, depth);
  }

  /** The outlook when the player at `index` spins now. */
  press(game: Game, index: number, depth: number): Outlook {
    return this.#press(bare(game), index, 0, depth);
  }

  #turn(players: Players, spent: number, depth: number): Outlook {
    this.visits++;
    let stillIn = 0;
    let index = -1;
    for (const place of this.#order) {
      const player = players[place];
      if (!player || player.out) continue;
      stillIn++;
      if (index < 0 && player.earned + player.passed > 0) index = place;
    }
    // The last player left may stop and win. Between rounds they need only wait for that.
    if (stillIn <= 1 && (index < 0 || !this.#neverPass[index]))
      return { shares: players.map(({ out }) => Number(!out)), unseen: 0 };
    if (index < 0) return this.#estimate(players, this.#isLastRound);

    let best = depth === 0 ? this.#estimate(players) : this.#press(players, index, spent, depth);
    const { score, earned, passed, whammies } = at(players, index);
    if (passed > 0 || this.#neverPass[index]) return best;
    let top = -1;
    for (const [place, rival] of players.entries())
      if (place !== index && !rival.out) top = Math.max(top, rival.score);
    for (const [place, rival] of players.entries()) {
      if (place === index || rival.out || rival.score !== top) continue;
      const given = replaced(
        players,
        place,
        contender(top, rival.earned, rival.passed + earned, rival.whammies),
      );
      const after = replaced(given, index, contender(score, 0, 0, whammies));
      const outlook = depth === 0 ? this.#estimate(after) : this.#turn(after, spent, depth);
      if (isBetter(outlook, best, index)) best = outlook;
    }
    return best;
  }

  #estimate(players: Players, isOver = false): Outlook {
    return {
      shares: estimate(this.#prospects, this.#round, this.#isLastRound, players),
      unseen: isOver ? 0 : 1,
    };
  }

  /** In a wide tree, near scores share an outlook where the search cannot reach the end of the game anyway. */
  #keyOf(players: Players, spent: number, depth: number): string {
    const spins = players.reduce((sum, { earned, passed }) => sum + earned + passed, 0);
    const grain = this.#isWide && spins > depth ? this.#prospects.step * GRAIN_STEPS : 0;
    let key = `${depth} ${spent}`;
    for (const { score, earned, passed, whammies } of players) {
      const place = grain
        ? Math.round(score / grain) * 4 + players.filter((rival) => rival.score < score).length
        : score;
      key += ` ${place} ${(earned * 1000 + passed) * 1000 + whammies}`;
    }
    return key;
  }

  #press(players: Players, index: number, spent: number, depth: number): Outlook {
    const key = this.#keyOf(players, spent, depth);
    const known = this.#known.get(key);
    if (known) return known;

    const spinner = at(players, index);
    const isLastSpin = depth === 1 && this.#isLastRound && spinner.earned + spinner.passed === 1;
    const last = isLastSpin ? LastSpin.against(this.#prospects, this.#round, players, index) : null;
    const outlooks = this.#odds.effects.map((effect): Outlook => {
      const player = this.#after(spinner, effect, (spent & effect.once) !== 0);
      if (last) {
        this.visits++;
        return player.earned > 0
          ? { shares: last.oneMore(player, !this.#neverPass[index]), unseen: 1 }
          : { shares: last.finished(player), unseen: 0 };
      }
      return this.#turn(replaced(players, index, player), spent | effect.once, depth - 1);
    });
    const outlook = blend(outlooks, this.#odds, index);
    this.#known.set(key, outlook);
    return outlook;
  }

  #after(player: Contender, { kind, gain, spin }: Effect, isSpent: boolean): Contender {
    const { score, whammies } = player;
    const passed = Math.max(0, player.passed - 1);
    const left = player.passed > 0 ? player.earned : player.earned - 1;
    if (isSpent) return contender(score + gain, left, passed, whammies);
    const earned = left + Number(spin);
    switch (kind) {
      case "whammy":
        return this.#elimination && whammies + 1 >= WHAMMIES_TO_GO_OUT
          ? contender(0, 0, 0, whammies + 1, true)
          : contender(0, earned + passed, 0, whammies + 1);
      case "lose-whammy":
        return whammies > 0
          ? contender(score, earned, passed, whammies - 1)
          : contender(score + gain, earned, passed, 0);
      case "double":
        return contender(score * 2, earned, passed, whammies);
      case "add-a-one":
        return contender(addAOne(score), earned, passed, whammies);
      case "gain":
        return contender(score + gain, earned, passed, whammies);
    }
  }
}

function bare(game: Game): Players {
  return game.players.map(({ score, earned, passed, whammies, out }) =>
    contender(score, earned, passed, whammies, out),
  );
}
