import { assembleShow } from "../../src/app/assemble.ts";
import { realDisk } from "../../src/engine/store/disk.ts";
import { searchThread } from "../../src/features/computers/search-thread.ts";
import { openLibrary } from "../../src/features/library/library.ts";
import { loadRuleset } from "../../src/formats/rulesets/load.ts";
import { boardRig } from "../../src/rig/board-rig.ts";
import { startEmulatedProp } from "../../src/rig/ports/emulated-port.ts";
import type { Port } from "../../src/rig/ports/port.ts";
import { DEFAULT_RIG_FILE } from "../../src/rig/rig-file.ts";
import { reportReader } from "../../src/rig/wire/frames.ts";
import { startServer } from "../../src/server/server.ts";
import { systemClock as clock } from "../../src/system/clock.ts";
import { secureRandom as random } from "../../src/system/random.ts";
import { keepHeapSmall } from "../../src/system/small-heap.ts";
import { program } from "../../src/words/en/program.ts";
import { openSpeech } from "../../src/words/speech.ts";
import { sharedMs } from "./child.ts";

/** A tap that came before the board had opened its window is made again. */
const TAP_AGAIN_MS = 400;
const OPENING_MS = 25;

keepHeapSmall();
const folder = process.argv[2] ?? "";
const { prop, source } = await startEmulatedProp(program, DEFAULT_RIG_FILE);
let pressedAt: number | null = null;
let tappedSeat = 0;
let ruledWindow = 0;
let stopTapping = (): void => {};
/** A real Arduino has its own processor, so the emulated one gets no work while the pages are timed. */
let heldBack: (() => void)[] | null = null;

/** Notes when the first news of the winning press arrives, before the host's code sees it. */
function timed(port: Port): Port {
  const read = reportReader();
  port.onBytes((bytes) => {
    const arrivedAt = sharedMs();
    for (const report of read(bytes)) {
      // The board repeats its reports of the last buzz until it hears the answers that were held back.
      const isBuzz = report.kind === "buzzed" && report.window !== ruledWindow;
      if (isBuzz || (report.kind === "pressed" && report.seat === tappedSeat)) pressedAt ??= arrivedAt;
      if (!isBuzz) continue;
      ruledWindow = report.window;
      heldBack = [];
      stopTapping();
    }
  });
  return {
    ...port,
    write: (bytes) => (heldBack ? heldBack.push(() => port.write(bytes)) : port.write(bytes)),
  };
}

const open = async (path: string): Promise<Port> => timed((await source.open(path)) as Port);
const rig = boardRig({ words: program, clock, random }, { ...source, open }, DEFAULT_RIG_FILE);
await rig.firstSearch;
const show = assembleShow({
  ...(await openSpeech("en")),
  clock,
  random,
  rig,
  prop: null,
  searcher: searchThread({ clock, words: program, warn: console.error }),
  disk: realDisk(folder),
  library: await openLibrary({ words: program, dataDir: folder, files: [], random }),
  rules: loadRuleset("classroom"),
  speed: 1,
  settings: {},
});
const { urls, key } = await startServer({
  words: program,
  show,
  port: 0,
  bind: "127.0.0.1",
  webRoot: folder,
});
console.log(JSON.stringify({ board: urls.board, key }));

function tapAfter(ms: number, seat: number): void {
  stopTapping = clock.after(ms, () => {
    pressedAt = null;
    prop.tap(seat, "buzzer");
    tapAfter(TAP_AGAIN_MS, seat);
  });
}

process.on("message", ({ order, seat }: { order: string; seat: number }) => {
  if (order === "press") {
    tappedSeat = seat;
    tapAfter(OPENING_MS, seat);
    process.send?.(0);
  } else if (order === "when") {
    for (const write of heldBack ?? []) write();
    heldBack = null;
    process.send?.(pressedAt);
  }
});
