import type { Line } from "../../protocol/show.ts";
import { afterAbout, type Cancel, type Clock } from "../../system/clock.ts";
import { PhoneClock } from "./phone-clock.ts";

/** A phone that has just connected is pinged quickly, so that its first buzz is already fair. */
const FIRST_PINGS = 8;
const FIRST_PING_MS = 100;
const PING_MS = 2000;
const MAX_UNANSWERED = 16;

interface OpenLine {
  readonly clock: PhoneClock;
  stopPinging: Cancel;
}

export interface LineNews {
  /** A phone came on line or went off. */
  presence(id: string): void;
  /** A phone's round trip was measured again. */
  measured(id: string): void;
}

/** Which phones are connected, and their clocks. A phone with several tabs open is timed by its newest. */
export class Lines {
  readonly #clock: Clock;
  readonly #news: LineNews;
  readonly #open = new Map<string, OpenLine[]>();

  constructor(clock: Clock, news: LineNews) {
    this.#clock = clock;
    this.#news = news;
  }

  clockOf(id: string): PhoneClock | undefined {
    return this.#open.get(id)?.[0]?.clock;
  }

  isOnline(id: string): boolean {
    return this.#open.has(id);
  }

  connect(id: string, ping: (pingId: number) => void): Line {
    const line: OpenLine = { clock: new PhoneClock(), stopPinging: () => {} };
    const sent = new Map<number, number>();
    const pingAfter = (ms: number, pingId: number): void => {
      line.stopPinging = afterAbout(this.#clock, ms, () => {
        sent.set(pingId, this.#clock.now());
        sent.delete(pingId - MAX_UNANSWERED);
        pingAfter(pingId < FIRST_PINGS ? FIRST_PING_MS : PING_MS, pingId + 1);
        ping(pingId);
      });
    };
    pingAfter(0, 1);
    this.#set(id, [line, ...(this.#open.get(id) ?? [])]);
    return {
      pong: (pingId, phoneAt) => {
        const sentAt = sent.get(pingId);
        if (sentAt === undefined) return;
        sent.delete(pingId);
        line.clock.add({ sentAt, phoneAt, answeredAt: this.#clock.now() });
        this.#news.measured(id);
      },
      close: () => {
        line.stopPinging();
        this.#set(id, this.#open.get(id)?.filter((other) => other !== line) ?? []);
      },
    };
  }

  close(): void {
    for (const line of [...this.#open.values()].flat()) line.stopPinging();
    this.#open.clear();
  }

  #set(id: string, lines: OpenLine[]): void {
    const wasOnline = this.isOnline(id);
    if (lines.length > 0) this.#open.set(id, lines);
    else this.#open.delete(id);
    if (this.isOnline(id) !== wasOnline) this.#news.presence(id);
  }
}
