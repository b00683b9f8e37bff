import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { shippedFile } from "./package-root.ts";

/** The threads' sources, by their names in the built program. */
export const WORKERS = {
  "emulator-worker": "src/rig/emulator/worker.ts",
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
