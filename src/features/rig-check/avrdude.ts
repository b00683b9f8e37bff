import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { CH340_DRIVER_ERROR } from "../../rig/faults.ts";
import { causeOf, UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";

/** Optiboot's speed, on an Uno and a Nano since 2018, then that of the older bootloader on many Nano clones. */
export const BOOTLOADER_BAUDS = [115_200, 57_600] as const;

/** A write takes under 20 s. If the port goes away meanwhile, avrdude never ends by itself. */
const WRITE_LIMIT_MS = 150_000;
/** avrdude would try ten times, at five seconds each, before the other speed got its turn. */
const GIVE_UP = /attempt 2 of \d+: not in sync/;
/** avrdude 7 writes it as 0x1e9516, and avrdude 8 as 1E 95 16. */
const SIGNATURE_OF_328PB = /signature = (0x)?1e ?95 ?16/i;

export interface Avrdude {
  readonly program: string;
  readonly options: readonly string[];
}

/** The avrdude on the PATH, or else the one that the Arduino IDE has downloaded. */
export function findAvrdude(env = process.env, home = homedir()): Avrdude | null {
  const name = process.platform === "win32" ? "avrdude.exe" : "avrdude";
  const onPath = (env.PATH ?? "")
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (onPath) return { program: onPath, options: [] };

  const ideFolders = [
    join(home, ".arduino15"),
    join(home, "Library", "Arduino15"),
    join(env.LOCALAPPDATA ?? home, "Arduino15"),
  ];
  const release = ideFolders
    .map((folder) => join(folder, "packages", "arduino", "tools", "avrdude"))
    .filter(existsSync)
    .flatMap((tools) => readdirSync(tools).map((version) => join(tools, version)))
    .findLast((folder) => existsSync(join(folder, "bin", name)));
  return release
    ? { program: join(release, "bin", name), options: ["-C", join(release, "etc", "avrdude.conf")] }
    : null;
}

function failure(words: Words, port: string, output: string): UserError {
  if (CH340_DRIVER_ERROR.test(output)) return new UserError(words.port.ch340Driver(port));
  if (/expected signature/i.test(output)) {
    return new UserError(words.flash.otherChip(port));
  }
  const said = output.split("\n").find((line) => /error|can't|cannot|mismatch/i.test(line));
  return new UserError(words.flash.failed(port, said?.trim()));
}

interface Writing {
  readonly port: string;
  readonly baud: number;
  readonly hexPath: string;
  /** Skips the check of the chip's signature. */
  readonly anyChip: boolean;
}

/** Writes the hex file and reads it back. Nothing is written when the outcome is another. */
export function writeHex(
  words: Words,
  avrdude: Avrdude,
  { port, baud, hexPath, anyChip }: Writing,
): Promise<"written" | "no bootloader" | "328PB"> {
  // avrdude splits -U at colons, and a Windows path has one, so it runs in the file's folder.
  const options = [
    "-p",
    "atmega328p",
    "-c",
    "arduino",
    "-P",
    port,
    "-b",
    `${baud}`,
    "-D",
    ...(anyChip ? ["-F"] : []),
    "-U",
    `flash:w:${basename(hexPath)}:i`,
  ];
  const child = spawn(avrdude.program, [...avrdude.options, ...options], {
    cwd: dirname(hexPath),
    stdio: ["ignore", "ignore", "pipe"],
    timeout: WRITE_LIMIT_MS,
  });
  let output = "";
  child.stderr.on("data", (chunk) => {
    output += chunk;
    if (GIVE_UP.test(output)) child.kill();
  });
  return new Promise((resolve, reject) => {
    child.on("error", (error) =>
      reject(new UserError(words.flash.cannotRun(avrdude.program, causeOf(error)))),
    );
    child.on("close", (status) => {
      if (status === 0) resolve("written");
      else if (!anyChip && SIGNATURE_OF_328PB.test(output) && /expected signature/i.test(output))
        resolve("328PB");
      else if (/not in sync|not responding/.test(output) && !/signature/i.test(output))
        resolve("no bootloader");
      else reject(failure(words, port, anyChip ? output.replace(/.*signature.*/gi, "") : output));
    });
  });
}
