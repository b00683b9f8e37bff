import { expect, test } from "vitest";
import { emulatedRig, unconnectedRig } from "../support/emulated-rig.ts";
import { stranger } from "../support/strangers.ts";
import { openBuzzers } from "./windows.ts";

test("a flash that fails is told to the caller, and the board is found again and repainted", async () => {
  const prop = await emulatedRig();
  prop.rig.show({ kind: "square", seat: 3, square: 7 }, true);
  await prop.run(100);
  const flashed = prop.rig.handOver(async () => {
    await prop.run(100);
    expect([prop.brightest(), prop.cable.isOpen(), prop.rig.status().link]).toEqual([[], false, "lost"]);
    await expect(prop.rig.handOver(async () => {})).rejects.toThrow(/ttyACM0 is being flashed/);
    throw new Error("a poor cable");
  });
  await expect(flashed).rejects.toThrow("a poor cable");
  await prop.connected();
  await prop.run(100);
  expect(prop.brightest()).toEqual([7]);
});

test("the keyboard plays on while the board is handed over", async () => {
  const prop = await emulatedRig();
  const { rulings } = openBuzzers(prop.rig, { ms: 5000 });
  const ruled = await prop.rig.handOver(async () => {
    prop.rig.press({ seat: 1, button: "buzzer", at: prop.clock.now() });
    await prop.run(10);
    return [...rulings];
  });
  expect(ruled).toMatchObject([{ seat: 1 }]);
});

test.each([
  [[], /no Arduino to flash/],
  [["/dev/ttyACM0", "/dev/ttyUSB0"], /Several boards are plugged in: \/dev\/ttyACM0, \/dev\/ttyUSB0/],
])("with the ports %j, none is handed over", async (paths, remedy) => {
  const prop = unconnectedRig({
    device: stranger([]),
    prepare: ({ source }) => Object.assign(source, { candidates: async () => paths }),
  });
  await prop.run(10);
  await expect(prop.rig.handOver(async () => {})).rejects.toThrow(remedy);
});

test("a rig that is closed during a flash stays off the port", async () => {
  const prop = await emulatedRig();
  await prop.rig.handOver(() => prop.rig.close());
  await prop.run(1000);
  expect([prop.cable.opened, prop.cable.isOpen()]).toEqual([1, false]);
});
