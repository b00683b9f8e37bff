import { linkSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES } from "../../src/engine/store/journals.ts";
import type { Row } from "../row.ts";
import { addressOf, startProgram } from "./child.ts";
import { percentile, row, type Scratch } from "./figures.ts";

const STORED_GAMES = 1000;
const SEQ_PER_GAME = 1000;

/** One game is played, and the rest are earlier copies of it under ids of their own, all from the same day. */
async function fullFolder({ built, folder }: Scratch): Promise<string> {
  const full = folder();
  const floor = { format: 1, seq: STORED_GAMES * SEQ_PER_GAME, newest: 0 };
  writeFileSync(join(full, "sequence.json"), JSON.stringify(floor));
  const demo = await startProgram(built, full, "--demo", "--games", "1", "--speed", "100000");
  await demo.failed.catch(() => {});
  const path = (name: string): string => join(full, GAMES, name);
  const journal = readdirSync(path("")).find((name) => name.endsWith(".journal")) ?? "";
  const [id] = journal.split(".");
  const record = JSON.parse(readFileSync(path(`${id}.json`), "utf8"));
  for (let copy = 1; copy < STORED_GAMES; copy++) {
    linkSync(path(journal), path(`${id}${copy}.${copy * SEQ_PER_GAME}.journal`));
    linkSync(path(`${id}.sheet`), path(`${id}${copy}.sheet`));
    writeFileSync(path(`${id}${copy}.json`), JSON.stringify({ ...record, id: `${id}${copy}` }));
  }
  return full;
}

async function startUpMs(built: string, folder: string): Promise<number> {
  const from = performance.now();
  const program = await startProgram(built, folder);
  try {
    await (await fetch(addressOf(program, "/api/state"))).json();
    return performance.now() - from;
  } finally {
    await program.stop();
  }
}

/** Median milliseconds from starting the program to its first state, with 1,000 stored games and with none. */
export async function startUpRows(scratch: Scratch, trials: number): Promise<Row[]> {
  const empty = scratch.folder();
  // The first start in a folder writes its key, which the full folder's has done already.
  const [full] = await Promise.all([fullFolder(scratch), startUpMs(scratch.built, empty)]);
  const ours: number[] = [];
  const baseline: number[] = [];
  for (let trial = 0; trial < trials; trial++) {
    ours.push(await startUpMs(scratch.built, full));
    baseline.push(await startUpMs(scratch.built, empty));
  }
  return [row("start-up", percentile(ours, 50), percentile(baseline, 50), trials)];
}
