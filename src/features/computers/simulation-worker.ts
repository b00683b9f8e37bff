import { parentPort, workerData } from "node:worker_threads";
import { type Part, playPart, type Simulation } from "./simulate.ts";

const [simulation, part] = workerData as [Simulation, Part];
parentPort?.postMessage(playPart(simulation, part));
