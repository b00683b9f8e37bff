import { once } from "node:events";
import { availableParallelism } from "node:os";
import { startWorker } from "../../system/start-worker.ts";
import type { Words } from "../../words/catalogues.ts";
import { type Simulation, sharesOfWins, simulate, winsOrRefusal } from "./simulate.ts";

/** Each thread compiles the code anew, which fewer games would not repay. */
const GAMES_FOR_A_THREAD = 400;
const MOST_THREADS = 8;

function threadsFor(games: number): number {
  return Math.min(availableParallelism(), MOST_THREADS, Math.floor(games / GAMES_FOR_A_THREAD));
}

/** Gives what `simulate` gives, to the last digit, with the games shared among the machine's cores. */
export async function simulateOnThreads(
  simulation: Simulation,
  words: Words,
  threads = threadsFor(simulation.games),
): Promise<number[]> {
  if (threads <= 1) return simulate(simulation, words);
  const workers = Array.from({ length: threads }, (_, index) =>
    startWorker("simulation-worker", [simulation, { index, of: threads }]),
  );
  try {
    const parts = await Promise.all(
      workers.map(async (worker) => winsOrRefusal((await once(worker, "message"))[0], simulation, words)),
    );
    return sharesOfWins(simulation, parts);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
