import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { SerialPort } from "serialport";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { examinePorts } from "../../../src/features/rig-check/examine.ts";
import { flashBoard } from "../../../src/features/rig-check/flash-board.ts";
import { openRig } from "../../../src/rig/open-rig.ts";
import { openSerialPort } from "../../../src/rig/ports/serial-ports.ts";
import { DEFAULT_RIG_FILE } from "../../../src/rig/rig-file.ts";
import { systemClock } from "../../../src/system/clock.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { program as words } from "../../../src/words/en/program.ts";
import { eventually } from "../../support/pty-board.ts";
import { scratchFolder } from "../../support/scratch.ts";

afterEach(() => vi.restoreAllMocks());

/** Firmata's version, and then the name "Std", three times. */
const OTHER_SKETCH = Buffer.from(`f90205${"f0790205530074006400f7".repeat(3)}`, "hex");

async function portWithAnotherSketch() {
  const path = join(scratchFolder(), "tty");
  const socat = spawn("socat", [`PTY,link=${path},raw,echo=0`, "STDIO"]);
  socat.stdout.on("data", () => socat.stdin.write(OTHER_SKETCH));
  onTestFinished(() => void socat.kill());
  await eventually(() => existsSync(path));
  return path;
}

describe.each([
  ["Uno R4 Minima", "0069", /neither.*Uno R3/],
  ["Nano Every", "0058", /neither.*Uno R3/],
  ["Nano ESP32", "0070", /neither.*Uno R3/],
  ["Mega", "0042", /node_pixel_firmata/],
  ["Leonardo", "8036", /node_pixel_firmata/],
])("an Arduino %s", (name, productId, remedy) => {
  test("is named from its USB id by flash, doctor and play, with what will work", async () => {
    const path = await portWithAnotherSketch();
    vi.spyOn(SerialPort, "list").mockResolvedValue([{ path, vendorId: "2341", productId }]);
    const parts = { words, clock: systemClock, random: seededRandom(1) };
    const flashing = { ...parts, avrdude: null, confirm: expect.unreachable, say: expect.unreachable };
    const told = [await flashBoard(flashing).catch(({ message }) => message)];
    await examinePorts(words, "auto", ({ verdict, text }) => verdict === "fault" && told.push(text));
    const rig = await openRig({ ...parts, choice: "auto", rigFile: DEFAULT_RIG_FILE });
    await eventually(() => rig.status().message.includes(path));
    told.push(rig.status().message);
    await rig.close();
    expect(told).toHaveLength(3);
    for (const text of told) {
      expect(text).toContain(`is an Arduino ${name}`);
      expect(text).toMatch(remedy);
      expect(text).not.toContain("bigboard flash");
    }
  });
});

test.each([
  ["26.4.0", [2]],
  ["27.0.0", [2]],
  ["26.3.1", []],
])("on Node %s, serial data is woken by timers of %j ms while the port is open", async (node, timers) => {
  const path = await portWithAnotherSketch();
  vi.spyOn(process, "versions", "get").mockReturnValue({ ...process.versions, node });
  const [started, cleared] = [vi.spyOn(globalThis, "setInterval"), vi.spyOn(globalThis, "clearInterval")];
  const port = await openSerialPort(path);
  expect(started.mock.calls.map(([, ms]) => ms)).toEqual(timers);
  await port.close();
  for (const { value } of started.mock.results)
    await eventually(() => cleared.mock.calls.flat().includes(value));
});
