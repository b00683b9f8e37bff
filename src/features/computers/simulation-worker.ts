import { parentPort, workerData } from "node:worker_threads";
import { playShare, type Share, type Simulation } from "./simulate.ts";

const [simulation, part] = workerData as [Simulation, Share];
parentPort?.postMessage(playShare(simulation, part));
