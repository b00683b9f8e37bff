import type { Clock } from "../system/clock.ts";

export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

export interface Limits {
  /** Boards and phones. The host's pages are let in even when the show is full. */
  readonly pages: number;
  readonly pagesPerAddress: number;
  /** Connections of any kind, a page's downloads included. */
  readonly socketsPerAddress: number;
  readonly hostMessages: Rate;
  readonly pageMessages: Rate;
  /** Requests and messages without the key, from all of an address's pages together. */
  readonly addressMessages: Rate;
  /** Joining and leaving cost a write to disk, and may cost a broadcast. */
  readonly pageJoins: Rate;
  readonly addressJoins: Rate;
  /** A page that is refused more often than this is disconnected. */
  readonly refusals: Rate;
  readonly helloMs: number;
  /** A page that is silent this long is pinged, and dropped if it stays silent as long again. */
  readonly silenceMs: number;
  /** A page with more than this still to be sent misses views until it has caught up. */
  readonly backlogBytes: number;
}

export const LIMITS: Limits = {
  pages: 4000,
  pagesPerAddress: 2000,
  socketsPerAddress: 8000,
  hostMessages: { burst: 5000, perSecond: 1000 },
  pageMessages: { burst: 100, perSecond: 30 },
  addressMessages: { burst: 20_000, perSecond: 2000 },
  pageJoins: { burst: 10, perSecond: 1 },
  addressJoins: { burst: 600, perSecond: 5 },
  refusals: { burst: 100, perSecond: 5 },
  helloMs: 10_000,
  silenceMs: 10_000,
  backlogBytes: 64 * 1024,
};

/** A token bucket. */
export class Allowance {
  readonly #rate: Rate;
  readonly #clock: Clock;
  #left: number;
  #countedAt: number;

  constructor(rate: Rate, clock: Clock) {
    this.#rate = rate;
    this.#clock = clock;
    this.#left = rate.burst;
    this.#countedAt = clock.now();
  }

  get isFull(): boolean {
    return this.#refill() === this.#rate.burst;
  }

  take(cost = 1): boolean {
    if (this.#refill() < cost) return false;
    this.#left -= cost;
    return true;
  }

  #refill(): number {
    const now = this.#clock.now();
    const earned = ((now - this.#countedAt) * this.#rate.perSecond) / 1000;
    this.#countedAt = now;
    this.#left = Math.min(this.#rate.burst, this.#left + earned);
    return this.#left;
  }
}

/** Lets one waiter go at each turn of the event loop, so that everything else is heard between them. */
export function turnstile(): () => Promise<void> {
  let last = Promise.resolve();
  return () => {
    last = last.then(() => new Promise((done) => setImmediate(done)));
    return last;
  };
}

/** What one network address is using. */
export interface Visitor {
  sockets: number;
  pages: number;
  readonly messages: Allowance;
  readonly joins: Allowance;
}

export class Visitors {
  readonly #limits: Limits;
  readonly #clock: Clock;
  readonly #known = new Map<string, Visitor>();

  constructor(limits: Limits, clock: Clock) {
    this.#limits = limits;
    this.#clock = clock;
  }

  at(address = ""): Visitor {
    const visitor = this.#known.get(address) ?? {
      sockets: 0,
      pages: 0,
      messages: new Allowance(this.#limits.addressMessages, this.#clock),
      joins: new Allowance(this.#limits.addressJoins, this.#clock),
    };
    this.#known.set(address, visitor);
    return visitor;
  }

  /** One who has left is remembered until its allowances are whole, so that coming back gains nothing. */
  forgetIdle(): void {
    for (const [address, { sockets, messages, joins }] of this.#known)
      if (sockets === 0 && messages.isFull && joins.isFull) this.#known.delete(address);
  }
}
