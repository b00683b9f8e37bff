import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { causeOf, UserError } from "../../src/system/user-error.ts";
import { nameOf, type Target, targetsOf } from "./target.ts";

/** From the program's folder: in nodejs.org's zip, its tarballs, and the packages made of them. */
const LICENCE_PLACES = ["LICENSE", "../LICENSE", "../share/doc/nodejs/LICENSE", "../share/doc/node/LICENSE"];
const GET_ONE = "Download Node for that system from nodejs.org, unpack it, and give its program with --node.";

export interface ShippedNode {
  readonly path: string;
  readonly licence: string;
}

function licenceBeside(node: string): string | undefined {
  return LICENCE_PLACES.map((place) => join(dirname(realpathSync(node)), place))
    .filter(existsSync)
    .map((path) => readFileSync(path, "utf8"))
    .find((text) => text.startsWith("Node.js is licensed"));
}

function bytesOf(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${causeOf(error)}. ${GET_ONE}`);
  }
}

/** Debian's, Homebrew's and conda's Nodes load libraries that a user's computer lacks. */
export function sharedLibraries(path: string): string[] {
  const settings = JSON.parse(
    execFileSync(path, ["-p", "JSON.stringify(process.config.variables)"], { encoding: "utf8" }),
  ) as Record<string, unknown>;
  return Object.keys(settings).filter(
    (name) => name.startsWith("node_shared") && `${settings[name]}` === "true",
  );
}

/** Refuses a Node that would make a download which cannot start. */
export function nodeFor(target: Target, path: string, runsHere: boolean): ShippedNode {
  const runsOn = targetsOf(bytesOf(path)).map(nameOf);
  if (!runsOn.includes(nameOf(target)))
    throw new UserError(
      `${path} is ${runsOn.length > 0 ? `a program for ${runsOn.join(" and ")}, and ` : ""}not a Node for ${nameOf(target)}. ${GET_ONE}`,
    );
  if (runsHere && sharedLibraries(path).length > 0)
    throw new UserError(`${path} needs libraries that are on this computer alone. ${GET_ONE}`);
  const own = licenceBeside(path);
  const licence = own ?? licenceBeside(process.execPath);
  if (!licence) throw new UserError(`Node's LICENSE file is not beside ${path}. ${GET_ONE}`);
  if (!own)
    console.error(`No LICENSE is beside ${path}, so the download has that of Node ${process.version}.`);
  return { path: realpathSync(path), licence };
}
