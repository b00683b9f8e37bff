// Plays three emulated hours through the real host code and the real hex. It takes minutes, so CI leaves it out.
// Usage: npm run soak [-- MINUTES]

import assert from "node:assert/strict";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { at, shuffled } from "../machines/rules/basics.ts";
import { SHARE, STACK_BYTES } from "../scripts/firmware-build.ts";
import { throwWithBounce } from "../src/rig/emulator/bounce.ts";
import { RAM_BYTES } from "../src/rig/emulator/chip.ts";
import type { LedFrame } from "../src/rig/emulator/output-pin.ts";
import { type BuzzRuling, MAX_SCHEDULE_HOPS, type SpinRuling } from "../src/rig/rig.ts";
import type { Pin } from "../src/rig/wire/pins.ts";
import { seededRandom } from "../src/system/random.ts";
import { lockstepRig } from "./rig/lockstep-rig.ts";
import { BUZZER_PINS, randomPath, STOP_PINS } from "./rig/prop.ts";

const MINUTE_US = 60e6;
const BUZZ_MS = 5000;
const SPIN_MS = 30_000;
const HOP_MS = 150;
/** The heap may differ by this much between two moments with nothing leaked. */
const HEAP_NOISE_BYTES = 500_000;
const UNTOUCHED = 0xa5;
/** Variables take at most this much of the chip's RAM, so what is touched above it is stack. */
const STACK_FLOOR = RAM_BYTES * SHARE - STACK_BYTES;

const minutes = Number(process.argv[2] ?? 180);
assert(minutes >= 6, "Give the number of emulated minutes to play: at least 6.");
const random = seededRandom(1);
const { board, rig } = await lockstepRig(random, UNTOUCHED);
let frames: LedFrame[] = [];
board.onFrame((frame) => frames.push(frame));
rig.onStatus(({ link, message }) => assert.equal(link, "connected", message));

function tap(pin: Pin, atUs: number): void {
  throwWithBounce(board, { pin, closed: true, atUs }, random);
  throwWithBounce(board, { pin, closed: false, atUs: atUs + 80_000 }, random);
}

function awaitRuling<Ruling>(open: (done: (ruling: Ruling) => void) => void, limitMs: number): Ruling {
  const rulings: Ruling[] = [];
  open((ruling) => rulings.push(ruling));
  assert(
    board.runUntil(() => rulings.length > 0, (limitMs + 1000) * 1000),
    "a window got no ruling",
  );
  return at(rulings, 0);
}

function brightestSquare({ bytes }: LedFrame): number {
  const light = Array.from({ length: bytes.length / 3 }, (_, led) =>
    Math.max(...bytes.slice(3 * led, 3 * led + 3)),
  );
  return light.indexOf(Math.max(...light)) + 1;
}

function playQuestion(): void {
  const order = shuffled([1, 2, 3], random).slice(0, random(4));
  const firstUs = board.nowUs() + 300_000 + random(3e6);
  for (const [place, seat] of order.entries()) tap(at(BUZZER_PINS, seat - 1), firstUs + 20 * place);
  rig.show(
    { kind: "countdown", endsAt: board.nowUs() / 1000 + BUZZ_MS, totalMs: BUZZ_MS, seat: null },
    false,
  );
  const window = { seats: [1, 2, 3], ms: BUZZ_MS, lockoutMs: 250, graceMs: 0 };
  const { seat } = awaitRuling<BuzzRuling>((done) => rig.openBuzzers(window, done), BUZZ_MS);
  assert.equal(seat, order[0] ?? null, "a buzz went to the wrong seat");
  rig.show(seat === null ? { kind: "waiting" } : { kind: "seat", seat }, false);
  board.run(8e6);
}

function playSpin(): void {
  const [seat, schedule] = [1 + random(3), randomPath(MAX_SCHEDULE_HOPS, random)];
  const pressUs = random(30) === 0 ? null : board.nowUs() + 1e6 + random(5e6);
  if (pressUs !== null) tap(at(STOP_PINS, seat - 1), pressUs);
  frames = [];
  const window = { seat, schedule, hopMs: HOP_MS, ms: SPIN_MS };
  const { hop, by } = awaitRuling<SpinRuling>((done) => rig.spin(window, () => {}, done), SPIN_MS);
  const square = at(schedule, hop % schedule.length);
  const lit = frames.filter(({ litUs }) => pressUs === null || litUs <= pressUs);
  assert.equal(by, pressUs === null ? "time" : "button");
  assert.deepEqual(
    lit.slice(-hop - 1).map(brightestSquare),
    schedule.slice(0, hop + 1),
    "the light strayed or stuck",
  );
  frames = [];
  rig.show({ kind: random(6) === 0 ? "whammy" : "square", seat, square }, false);
  board.run(4e6);
  assert(frames.length > 0, "the ring stuck after a spin");
}

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");
let rounds = 0;

/** Returns the bytes of heap in use at the end. */
function playUntil(minute: number): number {
  for (; board.nowUs() < minute * MINUTE_US; rounds++) {
    playQuestion();
    playSpin();
  }
  collectGarbage();
  const { heapUsed } = process.memoryUsage();
  console.log(`${minute.toFixed(0)} min: ${rounds} buzzes and spins, heap ${(heapUsed / 1e6).toFixed(2)} MB`);
  return heapUsed;
}

const heaps = [1, 2, 3, 4, 5, 6].map((sixth) => playUntil((minutes * sixth) / 6));
const stack = board.ram().subarray(STACK_FLOOR);
const stackBytes = stack.length - stack.findIndex((byte) => byte !== UNTOUCHED);
assert(at(heaps, 5) - at(heaps, 0) < HEAP_NOISE_BYTES, "the host's memory grew");
assert(stackBytes < stack.length, "the firmware's stack reached its variables");
console.log(`No wrong ruling, stuck ring or lost link. The firmware's stack reached ${stackBytes} bytes.`);
