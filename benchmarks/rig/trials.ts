import { at, type Random, type Seat, seatsUpTo } from "../../machines/rules/basics.ts";
import type { EmulatedBoard } from "../../src/rig/emulator/board.ts";
import { throwWithBounce } from "../../src/rig/emulator/bounce.ts";
import type { LedFrame } from "../../src/rig/emulator/output-pin.ts";
import type { Contender } from "./contender.ts";
import { nodePixelStrip } from "./node-pixel-strip.ts";
import { landingOf } from "./prop.ts";

/** In this order, any two or more of six seats are on different ports of the chip. */
const TIED_SEATS = [3, 6, 1, 4, 5, 2];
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
  function idle(): number {
    contender.keepBusy?.();
    return board.nowUs() + within(IDLE_PHASES_US, random);
  }
  return {
    halfInWrites: (trial: number) => (trial % 2 === 0 ? duringWrite(fromUs) : idle()),
    /** From the first byte of the command to the last LED. */
    aroundWrite: () => duringWrite(0),
  };
}

/** Presses buzzers with bounce, waits for the ruling, and lets go. */
function buzz(contender: Contender, presses: readonly (readonly [Seat, number])[], random: Random) {
  const { board } = contender;
  const pins = presses.map(([seat]) => at(contender.build.buzzers, seat - 1));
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
  const seats = seatsUpTo(contender.build.buzzers.length);
  const pairings = seats.flatMap((first) =>
    seats.filter((second) => second !== first).map((second) => [first, second] as const),
  );
  return (gapUs: number, trials: number, enough: number): number => {
    let wrong = 0;
    for (let trial = 0; trial < trials && wrong < enough; trial++) {
      const [first, second] = at(pairings, Math.floor(trial / 2) % pairings.length);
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

/** Each seat's share of exact ties among these seats. */
function tieShares(contender: Contender, seats: readonly Seat[], trials: number, random: Random): number[] {
  const winners = Array.from({ length: trials }, () => {
    contender.openBuzzers();
    const atUs = contender.board.nowUs() + within(IDLE_PHASES_US, random);
    return buzz(
      contender,
      seats.map((seat) => [seat, atUs]),
      random,
    ).seat;
  });
  return seats.map((seat) => winners.filter((winner) => winner === seat).length / trials);
}

export function tieShare(contender: Contender, trials: number, random: Random): number {
  return Math.max(...tieShares(contender, [1, 2, 3], trials, random));
}

/** The furthest that a tied seat gets from an even share, in `trials` ties each of two to six seats. */
export function tieShareOffEven(contender: Contender, trials: number, random: Random): number {
  const offs = [2, 3, 4, 5, 6].flatMap((count) =>
    tieShares(contender, TIED_SEATS.slice(0, count), trials, random).map((share) =>
      Math.abs(share - 1 / count),
    ),
  );
  return Number(Math.max(...offs).toFixed(4));
}

/** Counts the stops whose square, and whose faces, were not those on the ring as the button closed. */
export function stopMistakes(contender: Contender, trials: number, random: Random) {
  const { board, build } = contender;
  const wrong = { squares: 0, faces: 0 };
  let shown: LedFrame | null = null;
  board.onFrame((frame) => {
    shown = frame;
  });
  for (let trial = 0; trial < trials; trial++) {
    const seat = (trial % build.stops.length) + 1;
    const pin = at(build.stops, seat - 1);
    board.run(within(contender.spin(seat), random));
    const seen = shown === null ? null : landingOf(shown);
    const stillUs = throwWithBounce(board, { pin, closed: true, atUs: board.nowUs() }, random);
    const { square, whammies } = contender.stopRuling();
    if (square !== seen?.square) wrong.squares++;
    if (whammies.join() !== seen?.whammies.join()) wrong.faces++;
    board.runTo(stillUs);
    board.setSwitch(pin, false);
  }
  return wrong;
}

export function stopWrong(contender: Contender, trials: number, random: Random): number {
  return stopMistakes(contender, trials, random).squares;
}

export function glitchesTaken(contender: Contender, trials: number, random: Random): number {
  const { board } = contender;
  const { halfInWrites } = moments(contender, random);
  const pins = [...contender.build.buzzers, ...contender.build.stops];
  let taken = 0;
  contender.openBuzzers();
  // Reports of the last real press may still be on their way.
  board.run(30_000);
  contender.takePresses();
  for (let trial = 0; trial < trials; trial++) {
    const pin = at(pins, random(pins.length));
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
  const { buzzers, lamps } = contender.build;
  let worstUs = 0;
  board.onOutput(({ pin, high, atUs }) => high && litUs.set(pin, atUs));
  for (let trial = 0; trial < trials; trial++) {
    const [pin, lamp] = [at(buzzers, trial % buzzers.length), at(lamps, trial % buzzers.length)];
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
