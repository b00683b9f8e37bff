import type { Random } from "../../machines/rules/basics.ts";
import { emulatedBoard } from "../../src/rig/emulator/board.ts";
import { bigboardHex } from "../../src/rig/emulator/hex-files.ts";
import { MAX_LEDS } from "../../src/rig/wire/messages.ts";
import { seededRandom } from "../../src/system/random.ts";
import type { Row } from "../row.ts";
import type { Contender } from "./contender.ts";
import { ours } from "./ours.ts";
import { ALL_ON, type Build, SIX_SEATS, SQUARES, THREE_SEATS } from "./prop.ts";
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
  "face-wrong": { full: 10_000, quick: 100 },
  "frames-corrupt": { full: 1000, quick: 20 },
};
type Name = keyof typeof TRIALS;

/** Each by the suffix of its rows. */
const BUILDS = { "": THREE_SEATS, "-6-seats": SIX_SEATS, "-all-on": ALL_ON };

/** The figures that this build has. */
function figures(
  isOurs: boolean,
  build: Build,
  leds: number,
  trials: (name: Name) => number,
): Partial<Record<Name, number>> {
  const random: Random = seededRandom(leds);
  const start = (delayUs: number): Contender => (isOurs ? ours : stock)({ leds, delayUs, build }, random);
  const direct = start(0);
  const plain = () => {
    const board = isOurs ? emulatedBoard({ hex: bigboardHex() }) : bootedStock();
    board.run(10_000);
    return board;
  };
  // A share needs no equal count, and stock ties are slow to run and all alike.
  const ties = trials("tie-share") / (isOurs ? 1 : build === THREE_SEATS ? 10 : 50);
  const buzzes = {
    "buzz-wrong": measure.buzzWrong(direct, trials("buzz-wrong"), random),
    "buzz-resolution": measure.buzzResolutionUs(direct, trials("buzz-resolution"), random),
    ...(build === THREE_SEATS && { "tie-share": measure.tieShare(direct, ties, random) }),
    ...(build === SIX_SEATS && { "tie-share": measure.tieShareOffEven(direct, ties, random) }),
    ...(build.lamps.length > 0 && {
      "lamp-delay": measure.worstLampDelayUs(direct, trials("lamp-delay"), random),
    }),
    "glitch-taken": measure.glitchesTaken(direct, trials("glitch-taken"), random),
  };
  const near = measure.stopMistakes(direct, trials("stop-wrong") / 2, random);
  const far = measure.stopMistakes(start(LINK_DELAY_US), trials("stop-wrong") / 2, random);
  return {
    ...buzzes,
    "stop-wrong": near.squares + far.squares,
    ...(build.extras && { "face-wrong": near.faces + far.faces }),
    ...(build === THREE_SEATS && {
      "frames-corrupt": measure.framesCorrupt(plain(), leds, trials("frames-corrupt"), random),
    }),
  };
}

/** One build's rows on one ring, with our hex and node-pixel's put through the same trials. That has no extras. */
function ringRows(leds: number, quick: boolean, suffix: keyof typeof BUILDS = ""): Row[] {
  const build = BUILDS[suffix];
  const trials = (name: Name) => TRIALS[name][quick ? "quick" : "full"];
  const ourFigures = figures(true, build, leds, trials);
  const stockFigures = build.extras ? {} : figures(false, build, leds, trials);
  return (Object.keys(TRIALS) as Name[]).flatMap((name) => {
    const figure = ourFigures[name];
    if (figure === undefined) return [];
    const fullName = `${name}${suffix}${leds === SQUARES ? "" : `-${leds}-leds`}`;
    return [{ name: fullName, ours: figure, baseline: stockFigures[name] ?? null, trials: trials(name) }];
  });
}

/** The buttons' benchmark, in emulated time. A full run repeats it on the longest ring. */
export async function rigRows({ quick }: { readonly quick: boolean }): Promise<Row[]> {
  const suffixes = Object.keys(BUILDS) as (keyof typeof BUILDS)[];
  const rings = quick ? [SQUARES] : [SQUARES, MAX_LEDS];
  return suffixes.flatMap((suffix) => rings.flatMap((leds) => ringRows(leds, quick, suffix)));
}
