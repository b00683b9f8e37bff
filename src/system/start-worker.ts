import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { shippedFile } from "./package-root.ts";

/** The workers' sources, by their names in the built program. */
export const WORKERS = {
  "emulator-worker": "src/rig/emulator/worker.ts",
  "read-worker": "src/formats/questions/read-worker.ts",
  "search-worker": "src/features/computers/search-worker.ts",
  "simulation-worker": "src/features/computers/simulation-worker.ts",
};

export function startWorker(name: keyof typeof WORKERS, workerData: unknown): Worker {
  const here = import.meta.url;
  if (!here.endsWith(".ts")) return new Worker(new URL(`${name}.js`, here), { workerData });
  // A thread does not inherit the loader that lets its parent run TypeScript.
  const loader = JSON.stringify(createRequire(here).resolve("tsx/cjs/api"));
  const source = JSON.stringify(shippedFile(WORKERS[name]));
  return new Worker(`require(${loader}).require(${source}, ${source})`, {
    eval: true,
    execArgv: [],
    workerData,
  });
}

/** Node keeps three spaces of this size beside the cap, and would make each 16 MB or more. */
const YOUNG_HEAP_MB = 4;

/** A worker in a process of its own, which ends if its heap passes `heapMb`. It has a standard input, and no output. */
export function startWorkerProcess(
  name: keyof typeof WORKERS,
  heapMb: number,
  signal?: AbortSignal,
): ChildProcess {
  const here = import.meta.url;
  const isSource = here.endsWith(".ts");
  const loader = isSource ? ["--import", pathToFileURL(createRequire(here).resolve("tsx")).href] : [];
  return fork(isSource ? shippedFile(WORKERS[name]) : fileURLToPath(new URL(`${name}.js`, here)), {
    execArgv: [...loader, `--max-old-space-size=${heapMb}`, `--max-semi-space-size=${YOUNG_HEAP_MB}`],
    serialization: "advanced",
    stdio: ["pipe", "ignore", "ignore", "ipc"],
    signal,
  });
}
