import type { Worker } from "node:worker_threads";
import type { Cancel, Clock } from "../../system/clock.ts";
import { startWorker } from "../../system/start-worker.ts";
import { causeOf } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import type { Weighed } from "./expert/weigh.ts";
import type { SearchAnswered, Searcher, SearchRequest } from "./searcher.ts";

/** Longer than the wait between two decisions of a board half, as a new thread's first searches are slow. */
const IDLE_MS = 60_000;
const LONGEST_SEARCH_MS = 15_000;

export interface SearchThreadParts {
  readonly clock: Clock;
  readonly words: Words;
  readonly warn: (message: string) => void;
  readonly start?: () => Worker;
}

export interface SearchThread extends Searcher {
  close(): Promise<void>;
}

interface Job {
  readonly request: SearchRequest;
  readonly answered: SearchAnswered;
}

/** Searches one request at a time on a thread, which starts when it is needed and ends when it is idle or fails. */
export function searchThread(parts: SearchThreadParts): SearchThread {
  const { clock, warn, start = () => startWorker("search-worker", null) } = parts;
  /** In order of asking. A job that is cancelled leaves, even while it runs. */
  const wanted = new Set<Job>();
  let running: Job | undefined;
  let worker: Worker | null = null;
  let cancelTimer: Cancel = () => {};

  async function letGo(): Promise<void> {
    const old = worker;
    worker = null;
    await old?.terminate();
  }

  function finish(weighed: readonly Weighed[] | null): void {
    const job = running;
    running = undefined;
    const isWanted = job && wanted.delete(job);
    runNext();
    if (isWanted) job.answered(weighed);
  }

  function fail(cause: string): void {
    warn(parts.words.computers.searchFailed(cause));
    void letGo();
    finish(null);
  }

  function started(): Worker {
    const own = start();
    return own
      .on("message", (weighed: Weighed[]) => own === worker && finish(weighed))
      .on("error", (error) => own === worker && fail(causeOf(error)));
  }

  function runNext(): void {
    cancelTimer();
    [running] = wanted;
    if (!running) {
      if (worker) cancelTimer = clock.after(IDLE_MS, letGo);
      return;
    }
    try {
      worker ??= started();
      worker.postMessage(running.request);
      cancelTimer = clock.after(LONGEST_SEARCH_MS, () =>
        fail(parts.words.computers.noAnswer(LONGEST_SEARCH_MS / 1000)),
      );
    } catch (error) {
      fail(causeOf(error));
    }
  }

  return {
    weigh(request, answered) {
      const job = { request, answered };
      wanted.add(job);
      if (!running) runNext();
      return () => void wanted.delete(job);
    },
    close() {
      wanted.clear();
      running = undefined;
      cancelTimer();
      return letGo();
    },
  };
}
