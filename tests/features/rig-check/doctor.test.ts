import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { doctor } from "../../../src/features/rig-check/doctor.ts";
import { firmwareFindings } from "../../../src/features/rig-check/link-findings.ts";
import { readRigFile } from "../../../src/rig/rig-file.ts";
import { pinNumber } from "../../../src/rig/wire/pins.ts";
import { systemClock } from "../../../src/system/clock.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { program as words } from "../../../src/words/en/program.ts";
import { eventually, ptyBoard } from "../../support/pty-board.ts";

const scratch = mkdtempSync(join(tmpdir(), "bigboard-doctor-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function visit(choice, path, bench) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  let printed = "";
  output.on("data", (chunk) => (printed += chunk));
  return {
    sound: doctor({
      words,
      clock: systemClock,
      random: seededRandom(1),
      choice,
      path,
      interactive: bench,
      input,
      output,
    }),
    printed: () => printed,
    type: (...lines) => input.write(`${lines.join("\n")}\n`),
    shows: (text) => eventually(() => printed.includes(text)),
  };
}

test("it reports a bad rig file and a missing port together, and asks nothing", async () => {
  const path = join(scratch, "bad.toml");
  writeFileSync(path, "[ring]\nleds = 500\n");
  const { sound, printed } = visit(join(scratch, "nothing"), path, true);
  expect(await sound).toBe(false);
  expect(printed()).toMatch(/^FAULT .*bad.toml, line 2: .*\nFAULT .*There is no port /);
  expect(printed()).not.toContain("?");
});

test("over a serial port it finds the firmware and a stuck button, and learns swapped ones", async () => {
  const rig = await ptyBoard();
  onTestFinished(rig.stop);
  rig.board.setSwitch(pinNumber("D10"), true);
  const path = join(scratch, "rig.toml");
  const { sound, printed, type, shows } = visit(rig.path, path, true);
  await shows("Is the Arduino connected?");
  expect(printed()).toMatch(
    /default wiring applies.*you may open it.*bigboard's firmware.*there and back in \d+ ms/s,
  );

  // On a busy computer the board may still be starting, and the question is then asked again.
  await eventually(() => printed().includes("What colour") || !type("check the LEDs"));
  type("red", "green", "", "yes", 1, 2, "yes", "yes", "", 1, 2, 3);
  await shows("D10, seat 3's stop button, is stuck");
  type("learn the pins");
  const presses = [
    ["1's buzzer", 2, "buzzer"],
    ["1's stop", 1, "stop"],
    ["2's buzzer", 1, "buzzer"],
    ["2's stop", 2, "stop"],
    ["3's buzzer", 3, "buzzer"],
    ["3's stop", 3, "buzzer"],
  ];
  for (const [asked, seat, button] of presses) {
    await shows(`Press seat ${asked}`);
    rig.tap(seat, button);
  }
  await shows("Learned the pins");
  type("they are all right", "save", "leave the bench");
  expect(await sound).toBe(true);
  expect(readRigFile(words, path)).toMatchObject({ buzzers: ["D3", "D2", "D4"], stops: ["D8", "D9", "D4"] });
});

test("stock firmware and a slow link are warnings, with their remedies", () => {
  expect(firmwareFindings(words, "bigboard", 50).map(({ verdict }) => verdict)).toEqual(["ok", "ok"]);
  expect(firmwareFindings(words, "node-pixel", 80)).toEqual([
    { verdict: "warning", text: expect.stringContaining("bigboard flash") },
    { verdict: "warning", text: expect.stringMatching(/80 ms.*plug the board in directly/) },
  ]);
});
