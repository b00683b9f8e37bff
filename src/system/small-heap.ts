import { setFlagsFromString } from "node:v8";

function holdNewSpace(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
}

/**
 * A show keeps about 25 MB alive. On a machine with memory to spare, V8 would let five times that pile up, and set
 * aside 32 MB more for new objects in each thread.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--optimize-for-size");
  holdNewSpace();
  // V8 puts the factor back to 2 whenever a thread starts.
  process.on("worker", (worker) => worker.once("online", holdNewSpace));
}
