import { describe, expect, test } from "vitest";
import { DEFAULT_RIG_FILE, parseRigFile } from "../../src/rig/rig-file.ts";
import { program as words } from "../../src/words/en/program.ts";
import { emulatedRig } from "../support/emulated-rig.ts";
import { openBuzzers, spin } from "./windows.ts";

const RING_OF_24 = parseRigFile(
  words,
  `ring = { pin = "A5", leds = 24, first_led = 2, direction = "anticlockwise", colour_order = "BGR", brightness = 20 }
   buttons = { buzzers = ["D12", "A3", "D7"], stops = ["D12", "A3", "D7"], normally_closed = ["D12", "A3", "D7"] }
   lamps.pins = ["D3", "D4", "D5"]`,
  "rig.toml",
);
const STRIP_OF_144 = parseRigFile(
  words,
  "ring = { leds = 144, first_led = 141 }\nlamps.pins = []",
  "rig.toml",
);

const litLeds = (prop) =>
  prop.leds().flatMap((colour, address) => (Math.max(...colour) > 0 ? [address + 1] : []));

describe.each(["bigboard", "node-pixel"])("on %s", (firmware) => {
  test("a reversed ring of 24, with one normally-closed button a seat", async () => {
    const prop = await emulatedRig({ firmware, rigFile: RING_OF_24 });
    const presses = [];
    prop.rig.onPress(({ button }) => presses.push(button));
    prop.rig.show({ kind: "whammy", seat: 2, square: 4 }, false);
    await prop.run(50);
    expect([litLeds(prop), prop.leds()[21], prop.lamps()]).toEqual([[22], [51, 0, 0], [2]]);

    const open = openBuzzers(prop.rig);
    prop.tap(2, "buzzer", { inMs: 30, bounce: true });
    await prop.run(100);
    const spinning = spin(prop.rig, { schedule: [1, 10, 18] });
    await prop.until(() => spinning.hops.includes(1));
    prop.tap(2, "stop", { inMs: 25, bounce: true });
    await prop.run(100);
    expect([open.rulings[0].seat, spinning.square(), litLeds(prop)]).toEqual([2, 10, [14]]);
    expect(presses).toEqual(["buzzer", "stop"]);
  });

  test("a strip of 144, whose first square lies across its ends, and then the bench", async () => {
    const prop = await emulatedRig({ firmware, rigFile: STRIP_OF_144 });
    prop.rig.show({ kind: "attract" }, false);
    await prop.run(100);
    const spinning = spin(prop.rig, { schedule: [9, 5, 1], hopMs: 150 });
    await prop.until(() => spinning.hops.includes(2));
    await prop.run(60);
    expect(litLeds(prop)).toEqual([1, 2, 3, 4, 141, 142, 143, 144]);
    prop.tap(2, "stop");
    await prop.run(100);
    expect([spinning.square(), prop.brightest()]).toEqual([1, [1]]);

    prop.rig.reconfigure(DEFAULT_RIG_FILE);
    const bench = prop.rig.bench();
    const changes = [];
    bench.onPin((change) => changes.push(change));
    bench.paint(Array.from({ length: 100 }, (_, led) => [0, 0, led === 99 ? 255 : 0]));
    bench.lamps([false, true, false]);
    await prop.until(() => "A4" in bench.levels());
    await prop.run(100);
    expect([litLeds(prop), prop.board.isHigh(15)]).toEqual([[100], true]);
    for (const [afterMs, closed] of [
      [0, true],
      [2, false],
      [4, true],
    ]) {
      prop.board.at((prop.clock.now() + afterMs) * 1000, () => prop.board.setSwitch(18, closed));
    }
    await prop.run(60);
    expect(changes).toEqual([{ pin: "A4", high: false, bounceMs: expect.closeTo(4, -0.5) }]);
    expect(bench.levels()).toMatchObject({ A4: false, D2: true, D13: true });

    bench.close();
    prop.rig.show({ kind: "square", seat: 1, square: 6 }, true);
    await prop.run(200);
    expect(litLeds(prop)).toEqual([6]);
    await prop.rig.close();
    prop.clock.advance(30);
    expect([litLeds(prop), prop.board.isHigh(14)]).toEqual([[], false]);
    expect(prop.statuses.map(({ link }) => link)).not.toContain("lost");
  });
});
