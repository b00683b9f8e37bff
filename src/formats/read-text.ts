import { readFileSync, statSync } from "node:fs";
import { causeOf, UserError } from "../system/user-error.ts";

const MAX_TEXT_BYTES = 5_000_000;

function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** A small text file as any editor saves it, with plain line ends. `what` names the kind of file. */
export function readText(path: string, what: string): string {
  try {
    if (statSync(path).size > MAX_TEXT_BYTES) throw new Error("it is far too large to be one");
    return decode(readFileSync(path)).replace(/\r\n?/g, "\n");
  } catch (error) {
    throw new UserError(
      `${path}: cannot read this ${what}: ${causeOf(error)}. Check the path and its permissions.`,
    );
  }
}
