import type { Ports } from "../../machines/link/ports.ts";
import type { LinkEvent } from "../../machines/link/setup.ts";
import type { Cancel } from "../system/clock.ts";
import { type Fault, isFault, setAsideFault } from "./faults.ts";
import type { RigParts } from "./host-windows.ts";
import type { Link, LinkNews } from "./link/link.ts";
import type { Port, PortSource } from "./ports/port.ts";

const LOOK_AGAIN_MS = 500;

/** A port whose board has answered the handshake. */
export interface FoundBoard {
  readonly port: Port;
  link(news: LinkNews, lostSpin: number | null): Link;
}

export interface FinderNews {
  send(event: LinkEvent): void;
  found(board: FoundBoard): void;
}

/** The link chart's hands. Each job calls off the one before it, and waits for that one to leave the port. */
export interface BoardFinder {
  listPorts(): void;
  listPortsLater(): void;
  openPort(path: string): void;
  greet(): void;
  closePort(): void;
  /** Settles when the jobs given so far have ended. */
  idle(): Promise<void>;
  /** Null when no port has failed. */
  mostTellingFault(ports: Ports): Fault | null;
}

export function boardFinder(parts: RigParts, source: PortSource, news: FinderNews): BoardFinder {
  const { clock } = parts;
  const faults = new Map<string, Fault>();
  let port: Port | null = null;
  let jobs = Promise.resolve();
  let latest: unknown;
  let stopWaiting: Cancel = () => {};

  function start(job: (wanted: () => boolean) => Promise<void>): void {
    stopWaiting();
    latest = job;
    jobs = jobs.then(() => job(() => latest === job));
  }

  function failed(path: string, fault: Fault): void {
    faults.set(path, source.explain?.(path, fault) ?? fault);
    news.send({ type: "FAILED", cause: fault.cause });
  }

  function listPorts(): void {
    start(async (wanted) => {
      const paths = await source.candidates();
      if (wanted()) news.send({ type: "LISTED", paths });
    });
  }

  return {
    listPorts,
    listPortsLater() {
      stopWaiting = clock.after(LOOK_AGAIN_MS, listPorts);
    },
    openPort: (path) =>
      start(async (wanted) => {
        if (!wanted()) return;
        const outcome = await source.open(path);
        if (!isFault(outcome)) port = outcome;
        if (!wanted()) return;
        if (isFault(outcome)) failed(path, outcome);
        else news.send({ type: "OPENED" });
      }),
    greet: () =>
      start(async (wanted) => {
        const { handshake, startLink } = await import("./link/start-link.ts");
        const open = port;
        if (!open || !wanted()) return;
        stopWaiting = handshake(clock, open, (greeting) => {
          if (isFault(greeting)) failed(open.path, greeting);
          else news.found({ port: open, link: (...rest) => startLink(parts, open, greeting, ...rest) });
        });
      }),
    closePort: () =>
      start(async () => {
        await port?.close();
        port = null;
      }),
    idle: () => jobs,
    mostTellingFault({ failures }) {
      const standing = Object.entries(failures).flatMap(([path, { setAside }]) => {
        const fault = faults.get(path);
        return fault ? [setAside ? setAsideFault(fault) : fault] : [];
      });
      return standing.find(({ cause }) => cause !== "missing") ?? standing[0] ?? null;
    },
  };
}
