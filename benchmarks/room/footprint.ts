import { setTimeout as sleep } from "node:timers/promises";
import { at } from "../../machines/rules/basics.ts";
import type { Row } from "../row.ts";
import { type Child, command, startChild, startProgram } from "./child.ts";
import { row, type Scratch } from "./figures.ts";
import { openPages, type Pages } from "./pages.ts";

const PAGES = 100;
const BROWSER_BEAT_MS = 5000;
/** A phone that has just connected is pinged more often for this long. */
const SETTLING_MS = 1000;

type Contender = Child & { readonly pages: Pages };

async function sideBySide(
  { built, folder }: Scratch,
  args: readonly string[],
  measure: (ours: Contender, bare: Contender) => Promise<Row[]>,
): Promise<Row[]> {
  const starting = [startProgram(built, folder(), ...args), startChild(built, "bare-server.js", [folder()])];
  const both = await Promise.all(
    starting.map(async (child) => ({ ...(await child), pages: await openPages(await child, PAGES) })),
  );
  try {
    return await measure(at(both, 0), at(both, 1));
  } finally {
    for (const { pages } of both) pages.close();
    await Promise.all(both.map((child) => child.stop()));
  }
}

/** The least-squares slope over the second half, by when the heap has found its size. */
function growthPerGame(readings: readonly number[]): number {
  const late = readings.slice(Math.floor((readings.length - 1) / 2));
  const offsets = late.map((_, index) => index - (late.length - 1) / 2);
  const weighted = (values: readonly number[]): number =>
    offsets.reduce((sum, offset, index) => sum + offset * at(values, index), 0);
  return weighted(late) / weighted(offsets);
}

/** Resident MB of the demo after each game, beside a bare server that repeats each game's last view ten times. */
export function memoryRows(scratch: Scratch, games: number): Promise<Row[]> {
  return sideBySide(scratch, ["--demo", "--speed", "2000"], async (ours, bare) => {
    const ended = new Set<string>();
    let gameOver = (_text: string): void => {};
    ours.pages.watch((text) => {
      if (!text.includes('"step":"over"') || ended.has(JSON.parse(text).view.game.id)) return;
      ended.add(JSON.parse(text).view.game.id);
      gameOver(text);
    });
    const ourMb: number[] = [];
    const bareMb: number[] = [];
    while (ourMb.length < games) {
      const text = await Promise.race([new Promise<string>((done) => (gameOver = done)), ours.failed]);
      ourMb.push((await ours.usage()).residentMb);
      for (let sent = 0; sent < 10; sent++) await bare.ask({ order: "press", text });
      bareMb.push((await bare.usage()).residentMb);
    }
    return [
      row("memory", at(ourMb, games - 1), at(bareMb, games - 1), games),
      row("memory-per-game", growthPerGame(ourMb), growthPerGame(bareMb), games),
    ];
  });
}

/** Percent of one core while a question waits for the host. */
export function idleRows(scratch: Scratch, seconds: number): Promise<Row[]> {
  return sideBySide(scratch, [], async (ours, bare) => {
    for (const type of ["new-game", "next", "show-question"]) await command(ours, { type });
    async function percent(child: Contender): Promise<number> {
      child.pages.beatEvery(BROWSER_BEAT_MS);
      await sleep(SETTLING_MS);
      const [before, from] = [await child.usage(), performance.now()];
      await sleep(seconds * 1000);
      return (100 * ((await child.usage()).cpuMs - before.cpuMs)) / (performance.now() - from);
    }
    const [ourPercent, barePercent] = await Promise.all([percent(ours), percent(bare)]);
    return [row("idle-cpu", ourPercent, barePercent, seconds)];
  });
}
