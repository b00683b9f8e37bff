import { at } from "../../../../machines/rules/basics.ts";
import { applyFace, spendSpin } from "../../../../machines/rules/faces.ts";
import { type Game, playersIn, type ShownFace, withPlayer } from "../../../../machines/rules/position.ts";
import type { Ruleset } from "../../../../machines/rules/ruleset.ts";
import { holdsPassedSpins, nextToSpin, passSpins, spinsOf } from "../../../../machines/rules/turn.ts";
import { type Shares, sharesOf } from "./shares.ts";

/** All that a face can do to a player's spins and Whammies. */
export const [NO_CHANGE, ONE_MORE_SPIN, WHAMMY, LOSE_A_WHAMMY] = [0, 1, 2, 3] as const;
const FACES: readonly ShownFace[] = [
  { kind: "cash", amount: 0, spin: false },
  { kind: "cash", amount: 0, spin: true },
  { kind: "whammy" },
  { kind: "cash-or-lose-whammy", amount: 0 },
];

/**
 * The players' spins and Whammies, which is a position but for its scores. A search meets few of these, so the rules'
 * own functions work out each one once.
 */
export class Hands {
  readonly id: number;
  /** Its scores mean nothing. */
  readonly game: Game;
  /** The index of the player whose turn it is, or -1 when no spins are left. */
  readonly turn: number;
  readonly mustSpin: boolean;
  readonly hasWhammy: boolean;
  readonly spins: number;
  readonly stillIn: number;
  readonly out: readonly boolean[];
  /** The shares when no more than one player is left, and they stop. */
  readonly walkedAway: Shares;
  readonly #rules: Ruleset;
  readonly #all: Map<string, Hands>;
  readonly #afterFace: (Hands | undefined)[] = [undefined, undefined, undefined, undefined];
  readonly #afterPass: (Hands | undefined)[] = [undefined, undefined, undefined];

  constructor(rules: Ruleset, game: Game, all = new Map<string, Hands>()) {
    const seat = nextToSpin(game);
    this.id = all.size;
    this.game = game;
    this.turn = (seat ?? 0) - 1;
    this.mustSpin = seat !== null && holdsPassedSpins(game, seat);
    this.hasWhammy = seat !== null && at(game.players, seat - 1).whammies > 0;
    this.spins = game.players.reduce((sum, player) => sum + spinsOf(player), 0);
    this.stillIn = playersIn(game).length;
    this.out = Array.from(game.players, ({ out }) => out);
    this.walkedAway = sharesOf(Number(!this.out[0]), Number(!this.out[1]), Number(!this.out[2]));
    this.#rules = rules;
    this.#all = all.set(keyOf(game), this);
  }

  /** The hands of another position in the same board half. */
  of(game: Game): Hands {
    return this.#all.get(keyOf(game)) ?? new Hands(this.#rules, game, this.#all);
  }

  afterSpin(change: number): Hands {
    return this.#afterFace[change] ?? this.#spin(change);
  }

  afterPass(to: number): Hands {
    this.#afterPass[to] ??= this.of(passSpins(this.game, this.turn + 1, to + 1));
    return this.#afterPass[to];
  }

  #spin(change: number): Hands {
    const spinner = spendSpin(at(this.game.players, this.turn));
    const player = applyFace(this.#rules, spinner, at(FACES, change), "lose-whammy");
    this.#afterFace[change] = this.of(withPlayer(this.game, player.seat, player));
    return this.#afterFace[change];
  }
}

function keyOf(game: Game): string {
  return game.players.map(({ earned, passed, whammies }) => `${earned} ${passed} ${whammies}`).join();
}
