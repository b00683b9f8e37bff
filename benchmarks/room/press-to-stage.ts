import { createSocket } from "node:dgram";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { USUAL_SEATS } from "../../machines/rules/basics.ts";
import { FRAME_GAP_MS } from "../../src/features/stage/sacn-stream.ts";
import type { Row } from "../row.ts";
import { command, sharedMs, startChild } from "./child.ts";
import { percentile, row, type Scratch } from "./figures.ts";
import { openPages } from "./pages.ts";
import { BUZZED, openBuzzers } from "./press-to-screen.ts";

const HOST = "127.0.0.1";
const PAGES = 3;
const WARM_UPS = 3;
/** Where channels 55 to 72 lie in a packet. */
const SEAT_LEVELS = [180, 198] as const;

async function receiver() {
  const socket = createSocket("udp4");
  await once(socket.bind(0, HOST), "listening");
  return {
    place: { host: HOST, port: socket.address().port },
    close: () => socket.close(),
    /** When the next such packet arrives. */
    next: (wanted: (bytes: Buffer) => boolean): Promise<number> =>
      new Promise((arrived) =>
        socket.on("message", function look(bytes) {
          if (!wanted(bytes)) return;
          arrived(sharedMs());
          socket.off("message", look);
        }),
      ),
  };
}

const seatIsLit = (bytes: Buffer): boolean => bytes.subarray(...SEAT_LEVELS).some((level) => level > 0);

/** Median milliseconds from the emulated board's report of a buzz to OSC and to sACN, beside the first page's. */
export async function pressToStageRows({ built, folder }: Scratch, trials: number): Promise<Row[]> {
  const [show, desk, lights] = await Promise.all([
    startChild(built, "wired-show.js", [folder()]),
    receiver(),
    receiver(),
  ]);
  try {
    await command(show, { type: "stage", oscOut: [desk.place], sacn: [lights.place] });
    const pages = await openPages(show, PAGES);
    const times: { osc: number; sacn: number; page: number }[] = [];
    for (let trial = 0; trial < WARM_UPS + trials; trial++) {
      await openBuzzers(show, pages, trial);
      await lights.next((bytes) => !seatIsLit(bytes));
      // A buzz may come at any moment of the countdown's frames.
      await sleep((trial * 7) % (2 * FRAME_GAP_MS + 4));
      const [osc, sacn, { firstAt }] = await Promise.all([
        desk.next((bytes) => bytes.includes("/bigboard/buzz\0")),
        lights.next(seatIsLit),
        pages.allHear(BUZZED),
        show.ask({ order: "press", seat: (trial % USUAL_SEATS) + 1 }),
      ]);
      const pressedAt = await show.ask<number>({ order: "when" });
      times.push({ osc: osc - pressedAt, sacn: sacn - pressedAt, page: firstAt - pressedAt });
    }
    pages.close();
    const median = (of: "osc" | "sacn" | "page"): number =>
      percentile(
        times.slice(WARM_UPS).map((each) => each[of]),
        50,
      );
    return [
      row("press-to-osc-median", median("osc"), median("page"), trials),
      row("press-to-sacn-median", median("sacn"), median("page"), trials),
    ];
  } finally {
    desk.close();
    lights.close();
    await show.stop();
  }
}
