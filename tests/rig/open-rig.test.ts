import { expect, onTestFinished, test } from "vitest";
import { openRig } from "../../src/rig/open-rig.ts";
import { probePort } from "../../src/rig/probe.ts";
import { DEFAULT_RIG_FILE, parseRigFile } from "../../src/rig/rig-file.ts";
import { systemClock } from "../../src/system/clock.ts";
import { shippedFile } from "../../src/system/package-root.ts";
import { seededRandom } from "../../src/system/random.ts";
import { UserError } from "../../src/system/user-error.ts";
import { program as words } from "../../src/words/en/program.ts";
import { eventually, ptyBoard } from "../support/pty-board.ts";
import { openBuzzers, spin } from "./windows.ts";

async function open(choice, rigFile = DEFAULT_RIG_FILE) {
  const rig = await openRig({ words, choice, rigFile, clock: systemClock, random: seededRandom(1) });
  onTestFinished(rig.close);
  return rig;
}

async function buzzAndSpin(rig, tap) {
  await eventually(() => rig.status().link === "connected");
  const buzzers = openBuzzers(rig, { ms: 60_000, lockoutMs: 0 });
  await eventually(() => buzzers.rulings.length > 0 || tap(3, "buzzer"));
  expect(buzzers.rulings).toMatchObject([{ seat: 3 }]);
  const spinning = spin(rig, { ms: 60_000, hopMs: 7 });
  await eventually(() => spinning.hops.length > 5);
  tap(2, "stop");
  await eventually(() => spinning.rulings.length > 0);
  expect(spinning.rulings).toMatchObject([{ by: "button" }]);
  return spinning.square();
}

test("through serialport and a pseudo-terminal: a probe, play, a second program, and a pulled cable", async () => {
  const pty = await ptyBoard();
  onTestFinished(pty.stop);
  expect(await probePort(words, pty.path)).toMatchObject({
    ok: true,
    firmware: "bigboard",
    version: "protocol 1",
  });

  const rig = await open(pty.path);
  expect([await buzzAndSpin(rig, pty.tap)]).toEqual(pty.brightest());
  await expect(open(pty.path)).rejects.toThrow(/in use by another bigboard/);

  await pty.unplug();
  await eventually(() => rig.status().link === "lost");
  expect(rig.status().message).toMatch(/unplugged/);
  await pty.plug();
  expect([await buzzAndSpin(rig, pty.tap)]).toEqual(pty.brightest());

  await rig.close();
  await eventually(() => pty.brightest().length === 0);
});

test("the emulated rig plays with the rig file's pins", async () => {
  const rig = await open(
    "emulated",
    parseRigFile(words, 'buttons = { stops = ["D11", "D12", "A5"], normally_closed = ["D12"] }', ""),
  );
  expect(rig.status()).toMatchObject({ link: "connected", emulated: true, firmware: "bigboard" });
  await buzzAndSpin(rig, rig.emulated.tap);
});

test("no rig plays on screen", async () => {
  const rig = await open("none");
  expect([rig.status().link, rig.emulated]).toEqual(["none", null]);
});

test.each([
  [shippedFile("no-such-port"), /There is no port .*no-such-port\. Plug the board in/],
  [shippedFile("LICENSE"), /LICENSE: it is not a serial port/],
])("the port %s is refused at the start", async (path, message) => {
  await expect(open(path)).rejects.toThrow(UserError);
  await expect(open(path)).rejects.toThrow(message);
});
