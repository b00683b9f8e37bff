import { resolve } from "node:path";
import { isFault } from "../../rig/faults.ts";
import { type ListedPort, listPorts, openSerialPort } from "../../rig/ports/serial-ports.ts";
import { probePort } from "../../rig/probe.ts";
import { shippedFile } from "../../system/package-root.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { type Avrdude, BOOTLOADER_BAUDS, writeHex } from "./avrdude.ts";
import { noArduino } from "./link-findings.ts";

export interface Flashing {
  readonly words: Words;
  /** Undefined to look for the board. */
  readonly port: string | undefined;
  readonly avrdude: Avrdude | null;
  confirm(question: string): Promise<boolean>;
  say(line: string): void;
}

export function onlyArduino(words: Words, ports: readonly ListedPort[]): string {
  const [first, ...more] = ports.filter((port) => port.arduino).map((port) => port.path);
  if (!first) throw new UserError(noArduino(words, ports));
  if (more.length === 0) return first;
  throw new UserError(words.flash.several([first, ...more]));
}

function noAvrdude(words: Words): UserError {
  const install =
    process.platform === "darwin"
      ? "brew install avrdude"
      : process.platform === "win32"
        ? "winget install avrdude"
        : "sudo apt install avrdude";
  return new UserError(words.flash.noAvrdude(install, shippedFile("firmware", "bigboard", "bigboard.ino")));
}

/** avrdude's own words for a missing, busy or forbidden port give no remedy. */
async function checkOpens(words: Words, path: string): Promise<void> {
  const port = await openSerialPort(path);
  if (isFault(port)) throw new UserError(port.phrase(words));
  await port.close();
}

async function writeAtEitherSpeed(
  words: Words,
  avrdude: Avrdude,
  port: string,
  say: Flashing["say"],
): Promise<void> {
  const path = port.includes("/") ? resolve(port) : port;
  for (const baud of BOOTLOADER_BAUDS) {
    say(words.flash.writing(baud));
    if (await writeHex(words, avrdude, path, baud, shippedFile("firmware", "dist", "bigboard-uno.hex")))
      return;
    say(words.flash.otherSpeed);
  }
  throw new UserError(words.flash.noBootloader(port));
}

/** Puts the shipped firmware on a board, and checks that it then says hello. */
export async function flashBoard({ words, port: named, avrdude, confirm, say }: Flashing): Promise<void> {
  if (!avrdude) throw noAvrdude(words);
  const port = named ?? onlyArduino(words, await listPorts(words));
  await checkOpens(words, port);
  if (!(await confirm(words.flash.confirm(port)))) {
    throw new UserError(words.flash.declined);
  }
  await writeAtEitherSpeed(words, avrdude, port, say);
  say(words.flash.written);
  const hello = await probePort(words, port);
  if (!hello.ok || hello.firmware !== "bigboard") {
    throw new UserError(words.flash.noHello(port));
  }
  say(words.flash.done(port, hello.version));
}
