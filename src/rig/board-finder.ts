import type { Cancel } from "../system/clock.ts";
import { portWords } from "../words/en.ts";
import { type Fault, isFault } from "./faults.ts";
import type { RigParts } from "./host-windows.ts";
import type { Greeting } from "./link/handshake.ts";
import type { Link, LinkNews } from "./link/link.ts";
import type { Port, PortSource } from "./ports/port.ts";

const LOOK_AGAIN_MS = 500;
/** Long enough for `bigboard flash` to get at the port between two visits. */
const REVISIT_MS = 5000;
/** Opening a port resets its device, so one that is probably not ours is not tried for ever. */
const VISITS_TO_A_STRANGER = 2;

/** A port whose board has answered the handshake. */
export interface FoundBoard {
  readonly port: Port;
  link(news: LinkNews, lostSpin: number | null): Link;
}

export interface FinderNews {
  found(board: FoundBoard): void;
  /** Every port has been tried once more. `fault` is the most telling, and null when there was no port. */
  notFound(fault: Fault | null): void;
}

export interface BoardFinder {
  /** Looks until it finds a board. `previous` is a port to close first. */
  search(previous?: Port): void;
  stop(): Promise<void>;
}

interface Visit {
  readonly fault: Fault;
  readonly count: number;
  readonly againAt: number;
}

export function boardFinder(parts: RigParts, source: PortSource, news: FinderNews): BoardFinder {
  const { clock } = parts;
  const visits = new Map<string, Visit>();
  let ourPath = source.expected;
  let stopped = false;
  let interrupt: Cancel = () => {};
  let searching = Promise.resolve();

  /** Waits for `start` to call back, or gives null when the finder is stopped. */
  function unlessStopped<Outcome>(
    start: (done: (outcome: Outcome) => void) => Cancel,
  ): Promise<Outcome | null> {
    return new Promise((resolve) => {
      const cancel = stopped ? () => {} : start(resolve);
      interrupt = () => {
        cancel();
        resolve(null);
      };
      if (stopped) interrupt();
    });
  }

  async function greet(port: Port): Promise<FoundBoard | Fault | null> {
    const { handshake, startLink } = await import("./link/start-link.ts");
    const greeting = await unlessStopped<Greeting | Fault>((done) => handshake(clock, port, done));
    if (stopped || greeting === null || isFault(greeting)) {
      await port.close();
      return greeting && isFault(greeting) ? greeting : null;
    }
    return { port, link: (linkNews, lostSpin) => startLink(parts, port, greeting, linkNews, lostSpin) };
  }

  function remember(path: string, fault: Fault): void {
    const before = visits.get(path);
    const count = before?.fault.cause === fault.cause ? before.count + 1 : 1;
    const unknown = fault.cause === "silent" || fault.cause === "other-device";
    const answered = fault.cause === "other-firmware" || fault.cause === "other-version";
    if (unknown && path !== ourPath && count >= VISITS_TO_A_STRANGER) {
      const message = portWords.setAside(fault.message);
      visits.set(path, { fault: { ...fault, message }, count, againAt: Number.POSITIVE_INFINITY });
    } else {
      const waits = answered || (unknown && count > 1);
      visits.set(path, { fault, count, againAt: clock.now() + (waits ? REVISIT_MS : 0) });
    }
  }

  async function visitAll(): Promise<FoundBoard | null> {
    const paths = (await source.candidates()).toSorted(
      (a, b) => Number(b === ourPath) - Number(a === ourPath),
    );
    for (const path of visits.keys()) if (!paths.includes(path)) visits.delete(path);
    for (const path of paths) {
      if (stopped || clock.now() < (visits.get(path)?.againAt ?? 0)) continue;
      const port = await source.open(path);
      const outcome = isFault(port) ? port : await greet(port);
      if (outcome === null) continue;
      if (!isFault(outcome)) return outcome;
      remember(path, outcome);
    }
    return null;
  }

  async function search(previous: Port | undefined): Promise<void> {
    await previous?.close();
    while (!stopped) {
      const board = await visitAll();
      if (stopped) return board?.port.close();
      if (board) {
        ourPath = board.port.path;
        visits.delete(ourPath);
        return news.found(board);
      }
      const faults = [...visits.values()].map(({ fault }) => fault);
      news.notFound(faults.find(({ cause }) => cause !== "missing") ?? faults[0] ?? null);
      await unlessStopped<void>((done) => clock.after(LOOK_AGAIN_MS, done));
    }
  }

  return {
    search(previous) {
      searching = search(previous);
    },
    stop() {
      stopped = true;
      interrupt();
      return searching;
    },
  };
}
