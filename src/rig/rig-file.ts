import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse, TomlError } from "smol-toml";
import type { z } from "zod";
import { decode } from "../formats/decode.ts";
import { WESTERN_ENCODINGS } from "../protocol/encodings.ts";
import { causeOf, errorCode, UserError } from "../system/user-error.ts";
import type { Words } from "../words/catalogues.ts";
import { rigFileText } from "./rig-file-text.ts";
import { RIG_FILE_VERSION, rigFileSchema } from "./rig-schema.ts";
import { DEFAULT_RIG_FILE, type RigFile } from "./wiring.ts";

export { DEFAULT_RIG_FILE, type RigFile, type RingLayout } from "./wiring.ts";
export { rigFileText };

export function rigFilePath(dataDir: string): string {
  return join(dataDir, "rig.toml");
}

function parseToml(words: Words, text: string, name: string): Record<string, unknown> {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.replace(/^Invalid TOML document: |\n.*/gs, "");
    throw new UserError(words.rigFile.notToml(name, error.line, cause));
  }
}

function describe(words: Words, issue: z.core.$ZodIssue, text: string, name: string): string {
  const path = issue.code === "unrecognized_keys" ? [...issue.path, issue.keys[0]] : issue.path;
  const keys = path.filter((key) => typeof key === "string");
  const lines = text.split("\n").map((line) => line.split(/[=#]/)[0]?.replace(/[\s[\]"]/g, ""));
  const sections = lines.flatMap((key, index) => (key === keys[0] ? [index] : []));
  // A section may be one of several with its name, and a setting that it lacks must not be found in the next.
  const nth = typeof path[1] === "number" ? path[1] : 0;
  const [from = 0, to = lines.length] = keys.length > 1 ? sections.slice(nth) : [];
  const found = lines.slice(0, to).indexOf(keys.at(-1), from) + 1;
  const line = found || (keys.length > 1 && sections.length > nth ? from + 1 : 0);
  return words.rigFile.wrongSetting(name, line || null, keys.join("."), issue.message);
}

/** Throws a UserError that gives `name`, the line and the remedy. */
export function parseRigFile(words: Words, text: string, name: string): RigFile {
  const settings = parseToml(words, text, name);
  if (typeof settings.version === "number" && settings.version > RIG_FILE_VERSION) {
    throw new UserError(words.rigFile.newer(name, settings.version));
  }
  const result = rigFileSchema(words).safeParse(settings);
  if (result.success) return result.data;
  throw new UserError(result.error.issues.map((issue) => describe(words, issue, text, name))[0]);
}

/** With `optional`, a file that does not exist stands for the default wiring. */
export function readRigFile(words: Words, path: string, { optional = false } = {}): RigFile {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    if (optional && errorCode(error) === "ENOENT") return DEFAULT_RIG_FILE;
    throw new UserError(words.rigFile.cannotRead(path, causeOf(error)));
  }
  const decoded = decode(bytes, WESTERN_ENCODINGS);
  if (!decoded) throw new UserError(words.rigFile.cannotRead(path, words.refusedFile.notText));
  // Text pasted from a web page has hard spaces.
  return parseRigFile(words, decoded.text.replaceAll("\u00a0", " "), path);
}

/** Refuses wiring that could not be read back, and never leaves half a file. */
export function writeRigFile(words: Words, path: string, rigFile: RigFile): void {
  const text = rigFileText(words, rigFile);
  parseRigFile(words, text, path);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.new`, text, { flush: true });
    renameSync(`${path}.new`, path);
  } catch (error) {
    throw new UserError(words.wiring.cannotSave(path, causeOf(error)));
  }
}
