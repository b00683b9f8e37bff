// simavr shares no code with avr8js, and the pins are decoded here without our emulator's help.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { EXTRAS_WIRING, sixSeatWiring } from "../../benchmarks/rig/held-board.ts";
import { ALL_ON, RING_PIN } from "../../benchmarks/rig/prop.ts";
import { spinChecksum } from "../../src/rig/wire/crc.ts";
import { encodeCommand, reportReader } from "../../src/rig/wire/frames.ts";
import { scratchFolder } from "../support/scratch.ts";

const CYCLES_PER_US = 16;
const BYTE_US = 200;

function script() {
  const lines = [];
  let us = 10_000;
  const plan = (what, value, afterUs = 0) => lines.push([(us + afterUs) * CYCLES_PER_US, what, value]);
  return {
    wait: (spanUs) => (us += spanUs),
    send(command) {
      for (const byte of encodeCommand(command, 0)) {
        us += BYTE_US;
        plan("serial", byte);
      }
      us += 5000;
    },
    /** Gives the cycle at which the button closes. */
    tap(seat, afterUs = 0) {
      plan("close", ALL_ON.buzzers[seat - 1], afterUs + 1);
      plan("open", ALL_ON.buzzers[seat - 1], afterUs + 5000);
      return (us + afterUs) * CYCLES_PER_US;
    },
    run() {
      plan("end", 0, 10_000);
      const program = join(scratchFolder(), "board");
      execFileSync("gcc", ["-o", program, "tests/firmware/simavr-board.c", "-lsimavr"]);
      const input = lines
        .sort((a, b) => a[0] - b[0])
        .map((line) => line.join(" "))
        .join("\n");
      const output = execFileSync(program, ["firmware/dist/bigboard-uno.hex"], { input, encoding: "utf8" });
      return [...output.matchAll(/^(\d+) (\w+) (\d+)$/gm)].map(([, cycle, what, value]) => ({
        cycle: Number(cycle),
        what,
        value: Number(value),
      }));
    },
  };
}

/** The lengths of a pin's high pulses. */
function pulses(events, pin) {
  const edges = events.filter(({ what, value }) => what !== "serial" && value === pin);
  return edges.flatMap(({ what, cycle }, index) =>
    what === "low" ? [{ cycle, long: cycle - edges[index - 1].cycle }] : [],
  );
}

/** The colour of each LED that is not dark, in the last frame before `cycle`. */
function ringBefore(events, cycle) {
  const bits = pulses(events, RING_PIN)
    .filter((pulse) => pulse.cycle < cycle)
    .slice(-18 * 24);
  const leds = bits
    .map(({ long }) => Number(long > 9))
    .join("")
    .match(/.{24}/g);
  return Object.fromEntries(
    leds.map((grb, led) => [led + 1, Number.parseInt(grb, 2)]).filter(([, colour]) => colour),
  );
}

/** What was clocked in before each rise of LOAD, as 16-bit words. */
function loads(events) {
  const all = [];
  let [bits, data] = ["", 0];
  for (const { what, value } of events.filter((event) => event.what !== "serial")) {
    if (value === EXTRAS_WIRING.dataPin) data = Number(what === "high");
    if (what === "high" && value === EXTRAS_WIRING.clockPin) bits += data;
    if (what !== "high" || value !== EXTRAS_WIRING.loadPin) continue;
    all.push(bits.match(/.{16}/g).map((word) => Number.parseInt(word, 2)));
    bits = "";
  }
  return all;
}

test("the shipped hex rules on buzzes, spins among faces, ticks and writes digits in simavr", () => {
  const host = script();
  host.send({ kind: "holdBare", silenceMs: 60_000 });
  host.send(sixSeatWiring(ALL_ON));
  host.send(EXTRAS_WIRING);
  const pairs = [
    [6, 1],
    [1, 3],
    [4, 5],
    [5, 2],
    [2, 6],
    [3, 4],
  ];
  const terms = {
    seats: [1, 2, 3, 4, 5, 6],
    ms: 500,
    lockoutMs: 0,
    deafMs: Array(6).fill(0),
    gatherMs: 0,
    lamp: true,
    draw: 0,
  };
  for (const [index, [first, second]] of pairs.entries()) {
    host.send({ kind: "openBuzzersSix", window: index + 1, ...terms });
    host.tap(first);
    host.tap(second, 20);
    host.wait(20_000);
    host.send({ kind: "close", window: index + 1 });
    host.send({ kind: "lamps", seats: [] });
  }

  const [schedule, whammies] = [
    [7, 18, 2],
    [[1], [18, 3], [4]],
  ];
  host.send({ kind: "schedule", firstHop: 0, squares: schedule });
  host.send({ kind: "faces", firstSet: 0, whammies });
  host.send({ kind: "faceColours", whammy: 0x11, whammyLight: 0x55, glow: 0, whammyGlow: 0 });
  const spin = {
    hops: 3,
    checksum: spinChecksum(schedule, whammies),
    hopUs: 40_000,
    ms: 5000,
    hopsPerSet: 1,
  };
  const stoppedAt = [1, 2].map((hop) => {
    host.send({ kind: "spinFaces", window: 10 + hop, seat: 4 + hop, ...spin, colour: 0x99, restColour: 0 });
    host.wait(hop * 40_000 + 15_000);
    const cycle = host.tap(4 + hop);
    host.wait(20_000);
    host.send({ kind: "close", window: 10 + hop });
    return cycle;
  });
  host.send({ kind: "digits", register: 3, values: [0x7e, 0x30, 0x6d, 0x79, 0x33, 0xdb] });
  host.send({ kind: "release" });

  const events = host.run();
  const reports = reportReader()(events.flatMap(({ what, value }) => (what === "serial" ? [value] : [])));
  const rulings = (kind) => [
    ...new Map(reports.filter((each) => each.kind === kind).map((each) => [each.window, each])).values(),
  ];
  expect(reports.filter(({ kind, result }) => kind === "ack" && result !== "ok")).toEqual([]);
  expect(rulings("buzzedSix").map(({ seat, tie }) => [seat, tie])).toEqual(
    pairs.map(([first]) => [first, false]),
  );
  const lit = events.filter(({ what, value }) => what === "high" && ALL_ON.lamps.includes(value));
  expect(lit.map(({ value }) => ALL_ON.lamps.indexOf(value) + 1)).toEqual(pairs.map(([first]) => first));
  expect(rulings("stopped").map(({ hop, by }) => [hop, by])).toEqual([
    [1, "button"],
    [2, "button"],
  ]);
  expect(stoppedAt.map((cycle) => ringBefore(events, cycle))).toEqual([
    { 3: 0x11, 18: 0x55 },
    { 2: 0x99, 4: 0x11 },
  ]);
  expect(loads(events)).toEqual([[0x3db, 0x333, 0x379, 0x36d, 0x330, 0x37e], Array(6).fill(0xc00)]);
  const halfWaves = pulses(events, EXTRAS_WIRING.piezoPin).filter(({ long }) => Math.abs(long - 2560) < 64);
  // Five hops, each with 10 ms of 3,125 Hz.
  expect(Math.round(halfWaves.length / 31)).toBe(5);
});
