import { setTimeout as sleep } from "node:timers/promises";
import { USUAL_SEATS } from "../../machines/rules/basics.ts";
import type { Row } from "../row.ts";
import { type Child, command, startChild } from "./child.ts";
import { percentile, row, type Scratch } from "./figures.ts";
import { openPages, type Pages } from "./pages.ts";

const OPEN = '"step":"buzzing"';
export const BUZZED = '"step":"answering"';
/** About as many steps as a whole game has, so that the history is no longer than a real one. */
const TRIALS_PER_GAME = 60;
/** Ours is idle while the buzzers are open, so the baseline starts from rest too. */
const REST_MS = 25;

export interface Room {
  readonly name: string;
  readonly pages: number;
  readonly trials: number;
  readonly warmUps: number;
  /** A second console imports a 50 MB file all the while. */
  readonly importing?: boolean;
}

export async function openBuzzers(show: Child, pages: Pages, trial: number): Promise<void> {
  const shown = pages.allHear(OPEN);
  if (trial % TRIALS_PER_GAME > 0) await command(show, { type: "undo" });
  else {
    await command(show, { type: "new-game", abandon: true });
    for (const type of ["next", "show-question", "open-buzzers"]) await command(show, { type });
  }
  await shown;
}

async function measure(show: Child, bare: Child, room: Room): Promise<Row[]> {
  const [ourPages, barePages] = [await openPages(show, room.pages), await openPages(bare, room.pages)];
  const ours: number[] = [];
  const baseline: number[] = [];
  for (let trial = 0; trial < room.warmUps + room.trials; trial++) {
    await openBuzzers(show, ourPages, trial);
    const seat = (trial % USUAL_SEATS) + 1;
    const [{ at, text }] = await Promise.all([ourPages.allHear(BUZZED), show.ask({ order: "press", seat })]);
    ours.push(at - (await show.ask<number>({ order: "when" })));
    await sleep(REST_MS);
    const [heard, pressedAt] = await Promise.all([
      barePages.allHear(BUZZED),
      bare.ask<number>({ order: "press", text }),
    ]);
    baseline.push(heard.at - pressedAt);
  }
  for (const pages of [ourPages, barePages]) pages.close();
  const rowAt = (name: string, percent: number): Row => {
    const figure = (times: number[]): number => percentile(times.slice(room.warmUps), percent);
    return row(name, figure(ours), figure(baseline), room.trials);
  };
  return [rowAt(room.name, 99), rowAt(`${room.name}-median`, 50)];
}

/** Milliseconds from the emulated board's report of a buzz to the last page, in turns with a bare broadcast. */
export async function pressToScreenRows({ built, folder }: Scratch, rooms: readonly Room[]): Promise<Row[]> {
  const [show, bare] = await Promise.all([
    startChild(built, "wired-show.js", [folder()]),
    startChild(built, "bare-server.js", [folder()]),
  ]);
  try {
    const rows: Row[] = [];
    for (const room of rooms) {
      const importer = room.importing ? await startChild(built, "importer.js", [show.board, show.key]) : null;
      const measured = measure(show, bare, room);
      rows.push(...(await Promise.race([measured, importer?.failed ?? measured]).finally(importer?.stop)));
    }
    return rows;
  } finally {
    await Promise.all([show.stop(), bare.stop()]);
  }
}
