import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "playwright-core";
import { goOnTo, setPodiums } from "../scripts/screenshots/director.ts";
import { dress, samplePictures } from "../scripts/screenshots/sample-look.ts";
import { openTheatre, type ServedStage, type Theatre } from "../scripts/screenshots/theatre.ts";
import { loadRuleset } from "../src/formats/rulesets/load.ts";
import { systemClock } from "../src/system/clock.ts";
import { row } from "./room/figures.ts";
import type { Row } from "./row.ts";

const FULL_HD = { width: 1920, height: 1080 };
/** The first drawing of a page, and its fitting of text, are over by then. */
const SETTLING_MS = 3000;

/** Of all Chromium's processes together. */
async function cpuSeconds(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Percent of one core, while the board shows what `prepare` leaves. */
async function percent(
  theatre: Theatre,
  seconds: number,
  prepare: (on: ServedStage) => unknown,
): Promise<number> {
  const tv = loadRuleset("tv");
  const rules = { ...tv, seconds: { ...tv.seconds, spin: 120 } };
  const on = await theatre.stage({ rules, clock: systemClock });
  const page = await on.open("/board?mute", { size: FULL_HD });
  await page.waitForSelector("[data-seq]");
  await prepare(on);
  await sleep(SETTLING_MS);
  const [before, from] = [await cpuSeconds(theatre.browser), performance.now()];
  await sleep(seconds * 1000);
  const share = ((await cpuSeconds(theatre.browser)) - before) / ((performance.now() - from) / 1000);
  await theatre.clear();
  return 100 * share;
}

function spin(on: ServedStage): void {
  on.must({ type: "new-game", players: ["Maya", "Theo", "Joe"] });
  goOnTo(on, "tally");
  setPodiums(on, { earned: [1, 1, 1] });
  goOnTo(on, "spinning");
}

/** What the attract screen costs a Chromium with no graphics card, beside a spin. */
export async function drawingRows({ quick }: { readonly quick: boolean }): Promise<Row[]> {
  const seconds = quick ? 6 : 30;
  const theatre = await openTheatre(["board"]);
  try {
    const pictures = await samplePictures(theatre.browser);
    const spinning = await percent(theatre, seconds, spin);
    const plain = await percent(theatre, seconds, () => {});
    const dressed = await percent(theatre, seconds, (on) => dress(on, "gala", pictures));
    return [
      row("attract-cpu", plain, spinning, seconds),
      row("attract-cpu-dressed", dressed, spinning, seconds),
    ];
  } finally {
    await theatre.close();
  }
}
