import { once } from "node:events";
import { availableParallelism } from "node:os";
import { startWorker } from "../../system/start-worker.ts";
import { UserError } from "../../system/user-error.ts";
import { type Simulation, sharesOfWins, simulate } from "./simulate.ts";

/** Each thread compiles the code anew, which fewer games would not repay. */
const GAMES_FOR_A_THREAD = 400;
const MOST_THREADS = 8;

function threadsFor(games: number): number {
  return Math.min(availableParallelism(), MOST_THREADS, Math.floor(games / GAMES_FOR_A_THREAD));
}

/** Gives what `simulate` gives, to the last digit, with the games shared among the machine's cores. */
export async function simulateOnThreads(
  simulation: Simulation,
  threads = threadsFor(simulation.games),
): Promise<number[]> {
  if (threads <= 1) return simulate(simulation);
  const workers = Array.from({ length: threads }, (_, index) =>
    startWorker("simulation-worker", [simulation, { index, of: threads }]),
  );
  try {
    const parts = await Promise.all(
      workers.map(async (worker) => (await once(worker, "message"))[0] as number[]),
    );
    return sharesOfWins(simulation, parts);
  } catch (error) {
    // An error keeps its name between threads, but not its class.
    throw error instanceof Error && error.name === "UserError" ? new UserError(error.message) : error;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
