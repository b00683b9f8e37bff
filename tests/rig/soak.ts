// Plays for three emulated hours on a noisy line, with a pulled cable now and then. Too slow for CI:
//   node --expose-gc --import tsx tests/rig/soak.ts [HOURS]
import assert from "node:assert/strict";
import { seededRandom } from "../../src/system/random.ts";
import { emulatedRig } from "../support/emulated-rig.ts";
import { openBuzzers, spin } from "./windows.ts";

const HOUR_MS = 3_600_000;
const TURNS_PER_UNPLUG = 50;
const MOST_GROWTH_MB = 2;

const hours = Number(process.argv[2] ?? 3);
const random = seededRandom(3);
const prop = await emulatedRig({ rate: 1.005, resetsOnOpen: false });
prop.cable.noise = 0.001;

function heapMb() {
  prop.statuses.length = 0;
  globalThis.gc();
  return process.memoryUsage().heapUsed / 1e6;
}

async function playTurn() {
  const seat = 1 + random(3);
  prop.rig.show({ kind: "countdown", endsAt: prop.clock.now() + 5000, totalMs: 5000, seat: null }, false);
  const open = openBuzzers(prop.rig, { ms: 5000 });
  prop.tap(seat, "buzzer", { inMs: 300 + random(1000), bounce: true });
  await prop.until(() => open.rulings.length > 0);
  assert.equal(open.rulings[0].seat, seat);

  const schedule = Array.from({ length: 200 }, () => 1 + random(18));
  const spinning = spin(prop.rig, { seat, schedule, hopMs: 150, ms: 30_000 });
  prop.tap(seat, "stop", { inMs: 500 + random(4000), bounce: true });
  await prop.until(() => spinning.rulings.length > 0);
  assert.deepEqual([spinning.rulings[0].by, prop.brightest()], ["button", [spinning.square()]]);

  prop.rig.show({ kind: "seat", seat }, false);
  await prop.run(6000);
  assert.deepEqual([prop.brightest().length, prop.lamps(), spinning.rulings.length], [18, [seat], 1]);
}

let turns = 0;
let warmMb = null;
while (prop.clock.now() < hours * HOUR_MS) {
  await playTurn();
  if (++turns % TURNS_PER_UNPLUG > 0) continue;
  prop.cable.unplug();
  prop.cable.plug();
  await prop.connected();
  warmMb ??= heapMb();
}
const lastMb = heapMb();
console.log(`${turns} buzzes and spins in ${hours} emulated hours, all right.`);
console.log(
  `Heap: ${warmMb?.toFixed(1)} MB after ${TURNS_PER_UNPLUG} turns, ${lastMb.toFixed(1)} MB at the end.`,
);
assert.ok(lastMb - warmMb < MOST_GROWTH_MB, "the heap has grown");
