import type { Random } from "../../machines/rules/basics.ts";
import { emulatedBoard } from "../../src/rig/emulator/board.ts";
import { bigboardHex } from "../../src/rig/emulator/hex-files.ts";
import { MAX_LEDS } from "../../src/rig/wire/messages.ts";
import { seededRandom } from "../../src/system/random.ts";
import type { Row } from "../row.ts";
import type { Contender } from "./contender.ts";
import { ours } from "./ours.ts";
import { SQUARES } from "./prop.ts";
import { bootedStock, stock } from "./stock.ts";
import * as measure from "./trials.ts";

const LINK_DELAY_US = 50_000;

const TRIALS = {
  "buzz-wrong": { full: 10_000, quick: 240 },
  "buzz-resolution": { full: 1200, quick: 60 },
  "tie-share": { full: 3000, quick: 3000 },
  "glitch-taken": { full: 10_000, quick: 200 },
  "lamp-delay": { full: 3000, quick: 150 },
  "stop-wrong": { full: 10_000, quick: 100 },
  "frames-corrupt": { full: 1000, quick: 20 },
};
type Name = keyof typeof TRIALS;

function figures(isOurs: boolean, leds: number, trials: (name: Name) => number): Record<Name, number> {
  const random: Random = seededRandom(leds);
  const start = (delayUs: number): Contender => (isOurs ? ours : stock)({ leds, delayUs }, random);
  const direct = start(0);
  const plain = isOurs ? emulatedBoard({ hex: bigboardHex() }) : bootedStock();
  plain.run(10_000);
  // A share needs no equal count, and stock ties are slow to run and all alike.
  const ties = trials("tie-share") / (isOurs ? 1 : 10);
  const stops = trials("stop-wrong") / 2;
  return {
    "buzz-wrong": measure.buzzWrong(direct, trials("buzz-wrong"), random),
    "buzz-resolution": measure.buzzResolutionUs(direct, trials("buzz-resolution"), random),
    "tie-share": measure.tieShare(direct, ties, random),
    "lamp-delay": measure.worstLampDelayUs(direct, trials("lamp-delay"), random),
    "glitch-taken": measure.glitchesTaken(direct, trials("glitch-taken"), random),
    "stop-wrong":
      measure.stopWrong(direct, stops, random) + measure.stopWrong(start(LINK_DELAY_US), stops, random),
    "frames-corrupt": measure.framesCorrupt(plain, leds, trials("frames-corrupt"), random),
  };
}

/** One ring's rows, with our hex and node-pixel's put through the same trials. */
export function ringRows(leds: number, quick: boolean): Row[] {
  const trials = (name: Name) => TRIALS[name][quick ? "quick" : "full"];
  const [ourFigures, stockFigures] = [figures(true, leds, trials), figures(false, leds, trials)];
  return (Object.keys(TRIALS) as Name[]).map((name) => ({
    name: leds === SQUARES ? name : `${name}-${leds}-leds`,
    ours: ourFigures[name],
    baseline: stockFigures[name],
    trials: trials(name),
  }));
}

/** The buttons' benchmark, in emulated time. A full run repeats it on the longest ring. */
export async function rigRows({ quick }: { readonly quick: boolean }): Promise<Row[]> {
  return (quick ? [SQUARES] : [SQUARES, MAX_LEDS]).flatMap((leds) => ringRows(leds, quick));
}
