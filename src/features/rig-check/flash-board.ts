import { resolve } from "node:path";
import { isFault } from "../../rig/faults.ts";
import { listPorts, lockPort, openLockedPort } from "../../rig/ports/serial-ports.ts";
import type { ListedPort } from "../../rig/ports/usb-ids.ts";
import { type Probe, probePort } from "../../rig/probe.ts";
import { BAUD } from "../../rig/wire/messages.ts";
import type { Cancel, Clock } from "../../system/clock.ts";
import { truePath } from "../../system/lock.ts";
import { shippedFile } from "../../system/package-root.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { type Avrdude, BOOTLOADER_BAUDS, writeHex } from "./avrdude.ts";
import { noArduino } from "./link-findings.ts";

/** A show that is looking for its board leaves a port after eight seconds at most. */
const WAIT_FOR_PORT_MS = 12_000;
const TRY_PORT_MS = 50;

/** A chip that runs slow also talks slow, by the same factor. */
const SLOW_CHIPS = [
  ["quarterSpeed", BAUD / 4],
  ["halfSpeed", BAUD / 2],
] as const;

export interface Flashing {
  readonly words: Words;
  readonly clock: Clock;
  /** Undefined to look for the board. */
  readonly port: string | undefined;
  readonly avrdude: Avrdude | null;
  /** Asks the board what it runs. */
  readonly probe?: (path: string, baud: number) => Promise<Probe>;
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

async function takePort({ words, clock, say }: Flashing, port: string): Promise<Cancel> {
  for (let waitedMs = 0; waitedMs < WAIT_FOR_PORT_MS; waitedMs += TRY_PORT_MS) {
    const unlock = await lockPort(port);
    if (unlock) return unlock;
    if (waitedMs === 0) say(words.flash.waiting(port));
    await new Promise<void>((done) => clock.after(TRY_PORT_MS, done));
  }
  throw new UserError(words.flash.inPlay(port));
}

/** avrdude's own words for a missing, busy or forbidden port give no remedy. */
async function checkOpens(words: Words, path: string): Promise<void> {
  const port = await openLockedPort(path);
  if (isFault(port)) throw new UserError(port.phrase(words));
  await port.close();
}

async function writeAtEitherSpeed({ words, say }: Flashing, avrdude: Avrdude, port: string): Promise<void> {
  const path = port.includes("/") ? resolve(port) : port;
  const hexPath = shippedFile("firmware", "dist", "bigboard-uno.hex");
  for (const baud of BOOTLOADER_BAUDS) {
    say(words.flash.writing(baud));
    let outcome = await writeHex(words, avrdude, { port: path, baud, hexPath, anyChip: false });
    if (outcome === "328PB") {
      say(words.flash.is328pb);
      outcome = await writeHex(words, avrdude, { port: path, baud, hexPath, anyChip: true });
    }
    if (outcome === "written") return;
    say(words.flash.otherSpeed);
  }
  throw new UserError(words.flash.noBootloader(port));
}

async function awaitHello({ words, clock, say, ...given }: Flashing, port: string): Promise<void> {
  const {
    probe = (path, baud) => probePort(words, path, { clock, open: () => openLockedPort(path, baud) }),
  } = given;
  const hello = await probe(port, BAUD);
  if (hello.ok && hello.firmware === "bigboard") return say(words.flash.done(port, hello.version));
  say(words.flash.listeningSlower);
  for (const [chip, baud] of SLOW_CHIPS) {
    if ((await probe(port, baud)).ok) throw new UserError(words.flash[chip](port));
  }
  throw new UserError(words.flash.noHello(port));
}

/** Puts the shipped firmware on a board, and checks that it then says hello. No other bigboard opens the port meanwhile. */
export async function flashBoard(flashing: Flashing): Promise<void> {
  const { words, avrdude, confirm, say } = flashing;
  const listed = await listPorts(words);
  const port = flashing.port ?? onlyArduino(words, listed);
  const other = listed.find(({ path }) => truePath(path) === truePath(port))?.otherBoard;
  if (other) throw new UserError(words.port.otherBoard[other.runs](port, other.name));
  if (!avrdude) throw noAvrdude(words);
  const unlock = await takePort(flashing, port);
  try {
    await checkOpens(words, port);
    if (!(await confirm(words.flash.confirm(port)))) throw new UserError(words.flash.declined);
    await writeAtEitherSpeed(flashing, avrdude, port);
    say(words.flash.written);
    await awaitHello(flashing, port);
  } finally {
    unlock();
  }
}
