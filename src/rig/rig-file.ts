import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse, TomlError } from "smol-toml";
import type { z } from "zod";
import { causeOf, errorCode, UserError } from "../system/user-error.ts";
import { wiringWords } from "../words/en.ts";
import { RIG_FILE_VERSION, type RigFile, rigFileSchema } from "./rig-schema.ts";

export type { RigFile, RingLayout } from "./rig-schema.ts";

/** The wiring in `hardware/pins.json`, with a ring of 18. */
export const DEFAULT_RIG_FILE: RigFile = rigFileSchema.parse({});

export function rigFilePath(dataDir: string): string {
  return join(dataDir, "rig.toml");
}

function parseToml(text: string, name: string): Record<string, unknown> {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
    throw new UserError(
      `${name}, line ${error.line}: ${cause}. Write each setting once, like pin = "D6", with plain quotes.`,
    );
  }
}

function describe(issue: z.core.$ZodIssue, text: string, name: string): string {
  const path = issue.code === "unrecognized_keys" ? [...issue.path, issue.keys[0]] : issue.path;
  const keys = path.filter((key) => typeof key === "string");
  const lines = text.split("\n").map((line) => line.split(/[=#]/)[0]?.replace(/[\s[\]"]/g, ""));
  const sectionAt = keys.length > 1 ? Math.max(0, lines.indexOf(keys[0])) : 0;
  const line = lines.indexOf(keys.at(-1), sectionAt) + 1;
  return `${name}${line ? `, line ${line}` : ""}: ${keys.join(".")} ${issue.message}.`;
}

/** Throws a UserError that gives `name`, the line and the remedy. */
export function parseRigFile(text: string, name: string): RigFile {
  const settings = parseToml(text, name);
  if (typeof settings.version === "number" && settings.version > RIG_FILE_VERSION) {
    throw new UserError(
      `${name} is a version ${settings.version} rig file, from a newer bigboard. Update bigboard.`,
    );
  }
  const result = rigFileSchema.safeParse(settings);
  if (result.success) return result.data;
  throw new UserError(result.error.issues.map((issue) => describe(issue, text, name))[0]);
}

/** Notepad saves "Unicode" as UTF-16 with a byte order mark, and text pasted from a web page has hard spaces. */
function decode(bytes: Buffer): string {
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
}

/** With `optional`, a file that does not exist stands for the default wiring. */
export function readRigFile(path: string, { optional = false } = {}): RigFile {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    if (optional && errorCode(error) === "ENOENT") return DEFAULT_RIG_FILE;
    throw new UserError(
      `Cannot read the rig file ${path}: ${causeOf(error)}. Check its name and permissions.`,
    );
  }
  return parseRigFile(decode(bytes), path);
}

function list(items: readonly (string | number)[]): string {
  return `[${items.map((item) => JSON.stringify(item)).join(", ")}]`;
}

export function rigFileText({ ring, buzzers, stops, normallyClosed, lamps }: RigFile): string {
  const perSquare =
    ring.ledsPerSquare === null ? "# leds_per_square = 1" : `leds_per_square = ${ring.ledsPerSquare}`;
  const squares = ring.squares
    ? `squares = [\n${ring.squares.map((leds, index) => `  ${list(leds)}, # square ${index + 1}\n`).join("")}]`
    : "# squares = [[1, 2], [3, 4], ...]";
  return `# How this bigboard prop is wired. A setting that is left out has its default.
version = ${RIG_FILE_VERSION}

[ring]
pin = "${ring.pin}"
leds = ${ring.leds}
# LEDs count from 1, where the data wire goes in. Square 1 begins at this one.
first_led = ${ring.firstLed}
direction = "${ring.direction}"
colour_order = "${ring.colourOrder}"
# In percent.
brightness = ${ring.brightness}
# Squares are spread evenly over the LEDs, unless you set one of these two.
${perSquare}
${squares}

[buttons]
# Seats 1, 2 and 3. Give a seat the same pin in both lists to use one button for both.
buzzers = ${list(buzzers)}
stops = ${list(stops)}
normally_closed = ${list(normallyClosed)}

[lamps]
pins = ${list(lamps)}
`;
}

/** Refuses wiring that could not be read back, and never leaves half a file. */
export function writeRigFile(path: string, rigFile: RigFile): void {
  const text = rigFileText(rigFile);
  parseRigFile(text, path);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.new`, text, { flush: true });
    renameSync(`${path}.new`, path);
  } catch (error) {
    throw new UserError(wiringWords.cannotSave(path, causeOf(error)));
  }
}
