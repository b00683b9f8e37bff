import { resolve } from "node:path";
import { isFault } from "../../rig/faults.ts";
import { type ListedPort, listPorts, openSerialPort } from "../../rig/ports/serial-ports.ts";
import { probePort } from "../../rig/probe.ts";
import { shippedFile } from "../../system/package-root.ts";
import { UserError } from "../../system/user-error.ts";
import { type Avrdude, BOOTLOADER_BAUDS, writeHex } from "./avrdude.ts";
import { noArduino } from "./link-findings.ts";

export interface Flashing {
  /** Undefined to look for the board. */
  readonly port: string | undefined;
  readonly avrdude: Avrdude | null;
  confirm(question: string): Promise<boolean>;
  say(line: string): void;
}

export function onlyArduino(ports: readonly ListedPort[]): string {
  const [first, ...more] = ports.filter((port) => port.arduino).map((port) => port.path);
  if (!first) throw new UserError(noArduino(ports));
  if (more.length === 0) return first;
  throw new UserError(
    `Several boards are plugged in: ${[first, ...more].join(", ")}. Name one, as in --rig ${first}.`,
  );
}

function noAvrdude(): UserError {
  const install =
    process.platform === "darwin"
      ? "brew install avrdude"
      : process.platform === "win32"
        ? "winget install avrdude"
        : "sudo apt install avrdude";
  return new UserError(
    `avrdude is not installed. Get it with \`${install}\`. Or open ${shippedFile("firmware", "bigboard", "bigboard.ino")} in the Arduino IDE and press Upload: it needs no library.`,
  );
}

/** avrdude's own words for a missing, busy or forbidden port give no remedy. */
async function checkOpens(path: string): Promise<void> {
  const port = await openSerialPort(path);
  if (isFault(port)) throw new UserError(port.message);
  await port.close();
}

async function writeAtEitherSpeed(avrdude: Avrdude, port: string, say: Flashing["say"]): Promise<void> {
  const path = port.includes("/") ? resolve(port) : port;
  for (const baud of BOOTLOADER_BAUDS) {
    say(`Writing at ${baud.toLocaleString("en")} baud...`);
    if (await writeHex(avrdude, path, baud, shippedFile("firmware", "dist", "bigboard-uno.hex"))) return;
    say("No bootloader answers at that speed.");
  }
  throw new UserError(
    `Nothing was written to ${port}. Check that it is an Uno R3 or a classic Nano, with no wire on D0, D1 or RESET. If it is, run this again and press the board's reset button as the writing starts.`,
  );
}

/** Puts the shipped firmware on a board, and checks that it then says hello. */
export async function flashBoard({ port: named, avrdude, confirm, say }: Flashing): Promise<void> {
  if (!avrdude) throw noAvrdude();
  const port = named ?? onlyArduino(await listPorts());
  await checkOpens(port);
  if (!(await confirm(`This replaces the sketch on ${port} with bigboard's firmware. Go on?`))) {
    throw new UserError("Nothing was written. Answer y, or add --yes, to go on.");
  }
  await writeAtEitherSpeed(avrdude, port, say);
  say("Written and verified. Waiting for the board's hello...");
  const hello = await probePort(port);
  if (!hello.ok || hello.firmware !== "bigboard") {
    throw new UserError(
      `The firmware is on ${port}, but it does not answer. Unplug the board, plug it in again and run \`bigboard doctor\`. A 3.3 V board runs at 8 MHz, which is too slow.`,
    );
  }
  say(
    `The board on ${port} runs bigboard's firmware (${hello.version}). Next, check the wiring with \`bigboard doctor\`.`,
  );
}
