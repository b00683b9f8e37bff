import { at, type Random, type Seat } from "../../machines/rules/basics.ts";
import type { EmulatedBoard } from "../../src/rig/emulator/board.ts";
import { throwWithBounce } from "../../src/rig/emulator/bounce.ts";
import type { LedFrame } from "../../src/rig/emulator/output-pin.ts";
import type { Contender } from "./contender.ts";
import { nodePixelStrip } from "./node-pixel-strip.ts";
import { BUZZER_PINS, LAMP_PINS, litSquare, STOP_PINS } from "./prop.ts";

const PAIRINGS = [1, 2, 3].flatMap((first) =>
  [1, 2, 3].filter((second) => second !== first).map((second) => [first, second] as const),
);
const GAPS_US = [
  1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20, 50, 100, 200, 500, 700, 1000, 1500, 2000, 3000, 5000, 7000, 10_000,
];
const LONGEST_SPIKE_US = 20;
const IDLE_PHASES_US = 1000;
const LATCH_US = 50;
const BYTE_US = 174;

/** A time up to `spanUs`, to the chip's cycle. */
const within = (spanUs: number, random: Random) => random(Math.round(spanUs * 16)) / 16;

function nextFrame(board: EmulatedBoard): LedFrame {
  const frames: LedFrame[] = [];
  const stopListening = board.onFrame((frame) => frames.push(frame));
  board.runUntil(() => frames.length > 0, 1e6);
  stopListening();
  return at(frames, 0);
}

/** The ways to pick a moment, after timing one of the contender's writes. Two of them set a write going. */
function moments(contender: Contender, random: Random) {
  const { board } = contender;
  const askedUs = board.nowUs();
  contender.requestWrite();
  const frame = nextFrame(board);
  board.run(5000);
  const [fromUs, toUs] = [frame.startUs - askedUs, frame.litUs - LATCH_US - askedUs];
  function duringWrite(earliestUs: number): number {
    contender.requestWrite();
    return board.nowUs() + earliestUs + within(toUs - earliestUs, random);
  }
  const idle = () => board.nowUs() + within(IDLE_PHASES_US, random);
  return {
    halfInWrites: (trial: number) => (trial % 2 === 0 ? duringWrite(fromUs) : idle()),
    /** From the first byte of the command to the last LED. */
    aroundWrite: () => duringWrite(0),
  };
}

/** Presses buzzers with bounce, waits for the ruling, and lets go. */
function buzz(contender: Contender, presses: readonly (readonly [Seat, number])[], random: Random) {
  const { board } = contender;
  const pins = presses.map(([seat]) => at(BUZZER_PINS, seat - 1));
  const stillUs = presses.map(([, atUs], index) =>
    throwWithBounce(board, { pin: at(pins, index), closed: true, atUs }, random),
  );
  const ruling = contender.buzzRuling();
  board.runTo(Math.max(...stillUs));
  for (const pin of pins) board.setSwitch(pin, false);
  return ruling;
}

/** Runs buzzes that are `gapUs` apart, and counts those that the earlier press did not win outright. */
function misjudged(contender: Contender, random: Random) {
  const { halfInWrites } = moments(contender, random);
  return (gapUs: number, trials: number, enough: number): number => {
    let wrong = 0;
    for (let trial = 0; trial < trials && wrong < enough; trial++) {
      const [first, second] = at(PAIRINGS, Math.floor(trial / 2) % PAIRINGS.length);
      contender.openBuzzers();
      const atUs = halfInWrites(trial);
      const { seat, tie } = buzz(
        contender,
        [
          [first, atUs],
          [second, atUs + gapUs],
        ],
        random,
      );
      if (seat !== first || tie) wrong++;
    }
    return wrong;
  };
}

export function buzzWrong(contender: Contender, trials: number, random: Random): number {
  return misjudged(contender, random)(20, trials, trials);
}

export function buzzResolutionUs(contender: Contender, trials: number, random: Random): number {
  const wrongAt = misjudged(contender, random);
  return GAPS_US.find((gapUs) => wrongAt(gapUs, trials, 1) === 0) ?? Number.POSITIVE_INFINITY;
}

export function tieShare(contender: Contender, trials: number, random: Random): number {
  const wins = [0, 0, 0];
  for (let trial = 0; trial < trials; trial++) {
    contender.openBuzzers();
    const atUs = contender.board.nowUs() + within(IDLE_PHASES_US, random);
    const { seat } = buzz(
      contender,
      [
        [1, atUs],
        [2, atUs],
        [3, atUs],
      ],
      random,
    );
    wins[seat - 1] = at(wins, seat - 1) + 1;
  }
  return Math.max(...wins) / trials;
}

export function stopWrong(contender: Contender, trials: number, random: Random): number {
  const { board } = contender;
  const pin = at(STOP_PINS, 0);
  let shown: LedFrame | null = null;
  let wrong = 0;
  board.onFrame((frame) => {
    shown = frame;
  });
  for (let trial = 0; trial < trials; trial++) {
    const phasesUs = contender.spin();
    board.run(within(phasesUs, random));
    const lit = shown === null ? null : litSquare(shown);
    const stillUs = throwWithBounce(board, { pin, closed: true, atUs: board.nowUs() }, random);
    if (contender.stopRuling() !== lit) wrong++;
    board.runTo(stillUs);
    board.setSwitch(pin, false);
  }
  return wrong;
}

export function glitchesTaken(contender: Contender, trials: number, random: Random): number {
  const { board } = contender;
  const { halfInWrites } = moments(contender, random);
  let taken = 0;
  contender.openBuzzers();
  for (let trial = 0; trial < trials; trial++) {
    const pin = at([...BUZZER_PINS, ...STOP_PINS], random(6));
    const atUs = halfInWrites(trial);
    board.at(atUs, () => board.setSwitch(pin, true));
    board.at(atUs + 1 + within(LONGEST_SPIKE_US - 1, random), () => board.setSwitch(pin, false));
    if (trial % 2 === 0) nextFrame(board);
    board.runTo(Math.max(atUs, board.nowUs()) + 4000);
    if (contender.takePresses() > 0) taken++;
  }
  return taken;
}

export function worstLampDelayUs(contender: Contender, trials: number, random: Random): number {
  const { board } = contender;
  const { aroundWrite } = moments(contender, random);
  const litUs = new Map<number, number>();
  let worstUs = 0;
  board.onOutput(({ pin, high, atUs }) => high && litUs.set(pin, atUs));
  for (let trial = 0; trial < trials; trial++) {
    const [pin, lamp] = [at(BUZZER_PINS, trial % 3), at(LAMP_PINS, trial % 3)];
    contender.openBuzzers();
    litUs.clear();
    const atUs = aroundWrite();
    board.at(atUs, () => board.setSwitch(pin, true));
    contender.buzzRuling();
    board.setSwitch(pin, false);
    board.run(2 * LATCH_US);
    worstUs = Math.max(worstUs, (litUs.get(lamp) ?? Number.POSITIVE_INFINITY) - atUs);
  }
  return Math.ceil(worstUs);
}

/** Sends pictures of random colours back to back, and counts those that never show as they were sent. */
export function framesCorrupt(board: EmulatedBoard, leds: number, trials: number, random: Random): number {
  const unseen = new Set<string>();
  let bytesSent = 0;
  const strip = nodePixelStrip(leds, (bytes) => {
    board.write(bytes);
    bytesSent += bytes.length;
  });
  const stopListening = board.onFrame(({ bytes }) => unseen.delete(bytes.join()));
  const startUs = board.nowUs();
  for (let trial = 0; trial < trials; trial++) {
    const colours = Array.from({ length: leds }, () => [random(256), random(256), random(256)] as const);
    unseen.add(colours.map(([red, green, blue]) => [green, red, blue]).join());
    const queuedUs = startUs + bytesSent * (BYTE_US - 1);
    for (const [led, colour] of colours.entries()) strip.pixel(led).color([...colour]);
    strip.show();
    // Stays a frame behind, so that the line never rests.
    board.runTo(queuedUs);
  }
  board.runTo(startUs + bytesSent * BYTE_US + 20_000);
  stopListening();
  return unseen.size;
}
