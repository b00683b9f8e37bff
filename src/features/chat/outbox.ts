import type { Cancel, Clock } from "../../system/clock.ts";

/** IRC allows 512 bytes with the sender and the channel, and Twitch 500 characters. */
const MAX_LINE_BYTES = 340;
/** Starts every line, so that no text can stand first, where it could be read as a command. */
const MARK = "» ";
/** Twitch drops a line that is the same as the one before it, so a repeat ends with this. */
const AGAIN = " «";
/** RFC 1459's flood control: each line costs 2 s, and a client may be 10 s in debt. This stays a line short. */
const COST_MS = 2000;
const MOST_DEBT_MS = 6000;
const LEAST_GAP_MS = 1100;

/** Text as safe lines: no control characters, each short enough, and each behind the mark. */
export function linesOf(text: string): string[] {
  const fits = (line: string): boolean => Buffer.byteLength(MARK + line + AGAIN) <= MAX_LINE_BYTES;
  const words = text.split(/[\s\p{Cc}]+/u).filter(Boolean);
  const lines = [""];
  for (const word of words) {
    for (const [index, piece] of (fits(word) ? [word] : [...word]).entries()) {
      const last = lines.at(-1) ?? "";
      const longer = last === "" || index > 0 ? last + piece : `${last} ${piece}`;
      if (fits(longer)) lines[lines.length - 1] = longer;
      else lines.push(piece);
    }
  }
  return lines.filter(Boolean).map((line) => MARK + line);
}

export interface OutboxParts {
  readonly clock: Clock;
  /** Divides every wait. */
  readonly speed: number;
  readonly say: (line: string) => void;
  /** Called whenever `behind` may have changed. */
  readonly moved: () => void;
}

/** Sends lines no faster than a server allows. The game's own go first, and an aside may be dropped. */
export class Outbox {
  readonly #parts: OutboxParts;
  #calls: string[] = [];
  #asides: string[] = [];
  #paidUntil = Number.NEGATIVE_INFINITY;
  #sentAt = Number.NEGATIVE_INFINITY;
  #lastSaid = "";
  #stopWaiting: Cancel = () => {};

  constructor(parts: OutboxParts) {
    this.#parts = parts;
  }

  /** Whether a line of the game is still to be sent. */
  get behind(): boolean {
    return this.#calls.length > 0;
  }

  call(text: string): void {
    this.#calls.push(...linesOf(text));
    this.#send();
  }

  /** Only the newest aside waits, so that a crowd's requests cannot build a backlog. */
  aside(text: string): void {
    this.#asides = linesOf(text);
    this.#send();
  }

  clear(): void {
    this.#stopWaiting();
    this.#calls = [];
    this.#asides = [];
  }

  #send(): void {
    const { clock, speed, say, moved } = this.#parts;
    this.#stopWaiting();
    const queue = this.behind ? this.#calls : this.#asides;
    const [line] = queue;
    const now = clock.now() * speed;
    // An aside runs up no debt, which leaves the burst to the game.
    const debtMs = this.behind ? MOST_DEBT_MS : 0;
    const waitMs = Math.max(this.#sentAt + LEAST_GAP_MS, this.#paidUntil - debtMs) - now;
    if (line !== undefined && waitMs < 1) {
      queue.shift();
      this.#sentAt = now;
      this.#paidUntil = Math.max(this.#paidUntil, now) + COST_MS;
      this.#lastSaid = line === this.#lastSaid ? line + AGAIN : line;
      say(this.#lastSaid);
      this.#send();
      return;
    }
    if (line !== undefined) this.#stopWaiting = clock.after(waitMs / speed, () => this.#send());
    moved();
  }
}
