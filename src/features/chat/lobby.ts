import type { Cancel, Clock } from "../../system/clock.ts";
import type { Words } from "../../words/catalogues.ts";
import { nickKey } from "./channel.ts";

const WAIT_FOR_OTHERS_MS = 60_000;
const MOST_WAITING = 30;

export interface LobbyParts {
  readonly words: Words;
  readonly clock: Clock;
  /** Divides every wait. */
  readonly speed: number;
  readonly seats: number;
  readonly isFree: () => boolean;
  readonly begin: (nicks: readonly string[]) => void;
  readonly aside: (text: string) => void;
}

/** Those who have asked to play, in order. A game begins once its seats are full, or after a wait. */
export class Lobby {
  readonly #parts: LobbyParts;
  #waiting: string[] = [];
  #stopWaiting: Cancel | null = null;

  constructor(parts: LobbyParts) {
    this.#parts = parts;
  }

  has(nick: string): boolean {
    return this.#waiting.some((waiting) => nickKey(waiting) === nickKey(nick));
  }

  join(nick: string): void {
    if (this.has(nick) || this.#waiting.length >= MOST_WAITING) return;
    this.#waiting.push(nick);
    const seatsLeft = this.#parts.seats - this.#waiting.length;
    if (!this.#parts.isFree()) this.#parts.aside(this.#parts.words.chat.queued(this.#waiting));
    else if (seatsLeft > 0) this.#parts.aside(this.#parts.words.chat.joined(this.#waiting, seatsLeft));
    this.consider();
  }

  leave(nick: string): void {
    this.#waiting = this.#waiting.filter((waiting) => nickKey(waiting) !== nickKey(nick));
    this.consider();
  }

  rename(nick: string, to: string): void {
    this.#waiting = this.#waiting.map((waiting) => (nickKey(waiting) === nickKey(nick) ? to : waiting));
  }

  /** Call when the board may have come free. */
  consider(): void {
    const { clock, speed, isFree } = this.#parts;
    if (!isFree() || this.#waiting.length === 0) this.close();
    else if (this.#waiting.length >= this.#parts.seats) this.start();
    else this.#stopWaiting ??= clock.after(WAIT_FOR_OTHERS_MS / speed, () => this.start());
  }

  start(): void {
    this.close();
    if (this.#parts.isFree() && this.#waiting.length > 0)
      this.#parts.begin(this.#waiting.splice(0, this.#parts.seats));
  }

  close(): void {
    this.#stopWaiting?.();
    this.#stopWaiting = null;
  }
}
