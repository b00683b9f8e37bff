import { describe, expect, test } from "vitest";
import { openFault } from "../../src/rig/faults.ts";
import { namedPort } from "../../src/rig/ports/serial-ports.ts";
import { describePort } from "../../src/rig/ports/usb-ids.ts";
import { parseRigFile } from "../../src/rig/rig-file.ts";
import { crc16 } from "../../src/rig/wire/crc.ts";
import { program as words } from "../../src/words/en/program.ts";
import { unconnectedRig } from "../support/emulated-rig.ts";
import { firmataNamed, stranger } from "../support/strangers.ts";

function hello(protocol) {
  const body = [0x41, protocol, 1, 0];
  const crc = crc16(body);
  return [0xf0, 0x0b, ...body, crc & 0x7f, (crc >> 7) & 0x7f, crc >> 14, 0xf7];
}

const says = (prop, words) => prop.until(() => words.test(prop.rig.status().message));

test("with no board it plays on screen and says so, and takes one that is plugged in later", async () => {
  const prop = unconnectedRig({ prepare: (cable) => cable.unplug() });
  await prop.run(2000);
  expect(prop.rig.status()).toMatchObject({
    link: "searching",
    seen: false,
    message: expect.stringMatching(/playing on screen/),
  });
  prop.cable.plug("/dev/ttyUSB0");
  await prop.until(() => prop.rig.status().link === "connected", 1000);
  expect(prop.rig.status()).toMatchObject({ seen: true, firmware: "bigboard", port: "/dev/ttyUSB0" });
});

test("a first handshake that is ignored is tried again, on the same open port", async () => {
  const prop = unconnectedRig({ prepare: (cable) => cable.cut() });
  await prop.run(3000);
  prop.cable.mend();
  await prop.until(() => prop.rig.status().link === "connected", 500);
  expect(prop.cable.opened).toBe(1);
});

test.each([
  ["Error Resource temporarily unavailable Cannot lock port", /in use by another program\. Close/],
  ["Error: Permission denied, cannot open /dev/ttyACM0", /permission.*usermod -aG dialout/],
])("a port that fails with %j is explained, and taken once it is free", async (refusal, remedy) => {
  const prop = unconnectedRig({ prepare: (cable) => Object.assign(cable, { refusal }) });
  await says(prop, remedy);
  expect(prop.rig.status().seen).toBe(true);
  prop.cable.refusal = null;
  await prop.until(() => prop.rig.status().link === "connected", 1000);
});

test.each([
  ["Opening COM3: Access denied", "busy"],
  ["Error: Resource busy, cannot open /dev/cu.usbmodem1", "busy"],
  ["Opening COM9: File not found", "missing"],
  ["Error: Input/output error, cannot open /dev/ttyS4", "failed"],
])("%j means %s", (reason, cause) => {
  expect(openFault("PORT", reason).cause).toBe(cause);
});

describe("what is on the port is named, with the remedy", () => {
  test.each([
    [
      "StandardFirmata",
      firmataNamed("StandardFirmata.ino"),
      /runs StandardFirmata, which cannot drive the ring/,
    ],
    [
      "a later protocol",
      [...firmataNamed("bigboard"), ...hello(2)],
      /speaks protocol 2, and this bigboard speaks protocol 1/,
    ],
    ["our name with no hello", firmataNamed("bigboard"), /speaks another protocol/],
    ["a GPS receiver", [...Buffer.from("$GPGGA,123519,4807.038,N*47\r\n")], /does not speak Firmata/],
    [
      "bytes that trip firmata-io",
      [0xf9, 2, 5, 0xf0, 0x73, 0x73, 0xf7, 0xf0, 0x6e, 0xf7],
      /does not speak Firmata/,
    ],
    ["a blank board", [], /Nothing answers on \/dev\/ttyACM0/],
  ])("%s", async (_name, answer, cause) => {
    const prop = unconnectedRig({ device: stranger(answer) });
    await says(prop, cause);
    expect(prop.rig.status()).toMatchObject({
      link: "searching",
      message: expect.stringContaining("bigboard flash"),
    });
    expect(prop.cable.isOpen()).toBe(false);
  });
});

test("some other device is left in peace after two visits, until it is plugged in again", async () => {
  const prop = unconnectedRig({ device: stranger([...Buffer.from("ok T:21.0\n")]) });
  await prop.run(30_000);
  expect([prop.cable.opened, prop.cable.isOpen()]).toEqual([2, false]);
  prop.cable.unplug();
  await prop.run(1000);
  prop.cable.plug();
  await prop.until(() => prop.cable.opened === 3, 1000);
  await prop.rig.close();
  expect(prop.cable.isOpen()).toBe(false);
});

test("a pin that the board does not have is named, and a corrected rig file connects", async () => {
  const prop = unconnectedRig({
    rigFile: parseRigFile(words, 'ring.pin = "D22"', "rig.toml"),
    built: parseRigFile(words, "", ""),
  });
  await says(prop, /cannot use pin D22/);
  prop.rig.reconfigure(parseRigFile(words, "", ""));
  await prop.connected();
});

test.each([
  ["2341", "0043", true],
  ["1A86", "7523", true],
  ["0403", "6001", true],
  ["0403", "6010", false],
  ["067b", "2303", false],
  [undefined, undefined, false],
])("auto opens USB id %s:%s: %s", (vendorId, productId, arduino) => {
  expect(describePort(words, { path: "port", vendorId, productId }).arduino).toBe(arduino);
});

test("a named port may come back under a new name, but other Arduinos are left alone", async () => {
  let plugged = ["/dev/ttyACM0", "/dev/ttyUSB0"];
  const source = await namedPort("/dev/ttyACM0", { candidates: async () => plugged });
  plugged = ["/dev/ttyUSB0", "/dev/ttyACM1"];
  expect(await source.candidates()).toEqual(["/dev/ttyACM0", "/dev/ttyACM1"]);
});
