import { expect, test } from "vitest";
import { spinLight } from "../../src/engine/runner/spin-light.ts";
import { loadRuleset } from "../../src/formats/rulesets/load.ts";
import { hopColours, hopPicture } from "../../src/rig/ring/hops.ts";
import { ledColours, wireColour } from "../../src/rig/ring/layout.ts";
import { DEFAULT_RIG_FILE } from "../../src/rig/wiring.ts";
import { seededRandom } from "../../src/system/random.ts";
import { emulatedRig } from "../support/emulated-rig.ts";
import { spin } from "./windows.ts";

const withRing = (ring) => ({ ...DEFAULT_RIG_FILE, ring: { ...DEFAULT_RIG_FILE.ring, ...ring } });
const redSquares = (prop) => prop.leds().flatMap(([red, green], led) => (red > 2 * green ? [led + 1] : []));

/** Square 5 comes back on every other hop, first as a Whammy and then not. */
const schedule = [5, 18, 5, 1, 5, 9, 5, 2, 5, 17, 3, 4, 6, 7, 8];
const faces = { hopsPerSet: 7, whammies: [[5, 17, 18], [1, 2], [8]] };

test("the firmware paints each hop as the host would, also once the schedule has gone round", async () => {
  const rigFile = withRing({ leds: 40, firstLed: 40, direction: "anticlockwise" });
  const { ring } = rigFile;
  const prop = await emulatedRig({ rigFile });
  const window = { seat: 2, schedule, faces, hopMs: 20 };
  const { hops } = spin(prop.rig, window);
  for (let hop = 0; hop < 22; hop++) {
    await prop.until(() => hops.at(-1) === hop);
    const { squares } = hopPicture(window, faces, hop, false);
    expect(prop.leds(), `hop ${hop}`).toEqual(ledColours(ring, squares).map((led) => wireColour(ring, led)));
  }
});

test("a square that has flashed three times in a second glows, whatever comes next", () => {
  const { light, whammyLight, whammyGlow, glow } = hopColours(false);
  const square5 = (hops) =>
    schedule.map((_, hop) => hopPicture({ seat: 1, schedule: hops }, faces, hop, false).squares[4]);
  const seen = square5(schedule);
  expect(seen.slice(4, 12)).toEqual([
    whammyLight,
    whammyGlow,
    whammyLight,
    glow,
    light,
    glow,
    glow,
    [0, 0, 0],
  ]);
  expect(square5(schedule.with(6, 10)).slice(0, 6)).toEqual(seen.slice(0, 6));
});

test("the light is the brightest at every brightness, calm or not", () => {
  for (const calm of [false, true]) {
    for (let brightness = 1; brightness <= 100; brightness++) {
      const colours = hopColours(calm, (colour) => wireColour(withRing({ brightness }).ring, colour));
      const sum = (name) => colours[name].reduce((a, b) => a + b);
      const others = ["whammy", "glow", "whammyGlow"].map(sum);
      expect(Math.min(sum("light"), sum("whammyLight")), `${brightness}%`).toBeGreaterThan(
        Math.max(...others),
      );
    }
  }
});

test.each([
  ["prop", {}, "bigboard", true],
  ["prop", {}, "node-pixel", true],
  ["prop", { faces: false }, "bigboard", false],
  ["tv", {}, "bigboard", false],
  ["tv", { faces: true }, "bigboard", true],
])(
  "a spin of %s with the ring's %j on %s firmware shows its Whammies: %s",
  async (name, ring, firmware, shown) => {
    const prop = await emulatedRig({ rigFile: withRing(ring), firmware });
    const rules = { ...loadRuleset(name), hopMs: 1000 };
    const parts = { rig: prop.rig, random: seededRandom(4), speed: 5, hopped() {} };
    const stops = [];
    spinLight(parts, { rules, round: 1, seat: 1 }, (light) => stops.push(light));
    await prop.run(400 - 60);
    const [red, lit] = [redSquares(prop), prop.brightest()];
    prop.tap(1, "stop");
    await prop.run(50);
    const [{ square, faces: numbers }] = stops;
    const whammies = rules.rounds[0].squares.flatMap((all, index) =>
      all[numbers[index] - 1].kind === "whammy" ? [index + 1] : [],
    );
    expect(whammies).toHaveLength(3);
    expect([red, lit]).toEqual([shown ? whammies : [], [square]]);
  },
);
