import { atMost, type Contender } from "./estimate.ts";
import type { Prospects } from "./prospects.ts";

/**
 * `estimate` for the commonest place where a search stops: one player holds the game's only spin, an earned one,
 * and both rivals are in and have different scores. It makes no copies of the players.
 */
export class LastSpin {
  readonly #prospects: Prospects;
  readonly #round: number;
  readonly #index: number;
  readonly #leader: Contender;
  readonly #trailer: Contender;
  readonly #leaderIndex: number;
  readonly #trailerIndex: number;

  /** Null when the rivals are not as this needs them. */
  static against(
    prospects: Prospects,
    round: number,
    players: readonly Contender[],
    index: number,
  ): LastSpin | null {
    const [a, b] = [players[(index + 1) % 3], players[(index + 2) % 3]];
    if (!a || !b || players.length !== 3 || a.out || b.out || a.score === b.score) return null;
    return a.earned + a.passed + b.earned + b.passed > 0 ? null : new LastSpin(prospects, round, index, a, b);
  }

  private constructor(prospects: Prospects, round: number, index: number, next: Contender, other: Contender) {
    const nextLeads = next.score > other.score;
    this.#prospects = prospects;
    this.#round = round;
    this.#index = index;
    this.#leader = nextLeads ? next : other;
    this.#trailer = nextLeads ? other : next;
    this.#leaderIndex = (index + (nextLeads ? 1 : 2)) % 3;
    this.#trailerIndex = (index + (nextLeads ? 2 : 1)) % 3;
  }

  /** The shares once `player` has no spin left. */
  finished({ score, out }: Contender): number[] {
    const own = out || score < this.#leader.score ? 0 : score > this.#leader.score ? 1 : 0.5;
    return this.#shares(own, 1 - own, 0);
  }

  /** The shares when `player` has one more spin, and takes it or, if that is better and `mayPass`, passes it. */
  oneMore(player: Contender, mayPass: boolean): number[] {
    const pressed = 1 - this.#endsAtMost(player, this.#leader.score);
    const rival = this.#trailer.score;
    const falls = mayPass && player.score >= rival ? this.#endsAtMost(this.#leader, player.score) : 0;
    const passed = player.score === rival ? falls / 2 : falls;
    return passed > pressed
      ? this.#shares(passed, 1 - falls, falls - passed)
      : this.#shares(pressed, 1 - pressed, 0);
  }

  #endsAtMost({ score, whammies }: Contender, limit: number): number {
    const { step } = this.#prospects;
    return atMost(this.#prospects.of(this.#round, 1, whammies), score / step, limit / step);
  }

  #shares(own: number, leader: number, trailer: number): number[] {
    const shares = [0, 0, 0];
    shares[this.#index] = own;
    shares[this.#leaderIndex] = leader;
    shares[this.#trailerIndex] = trailer;
    return shares;
  }
}
