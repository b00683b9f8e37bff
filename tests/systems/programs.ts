import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { isThere } from "../../scripts/test-needs.ts";
import { run } from "../support/download.ts";

/** `signs` has a program or file for each Debian package. */
export function needDebian(signs) {
  const missing = Object.keys(signs).filter((name) => !isThere(signs[name]));
  if (missing.length > 0) throw new Error(`Run this first: sudo apt-get install ${missing.join(" ")}`);
}

/** A folder that goes when the file's checks end. */
export function folderForFile() {
  const folder = mkdtempSync(join(tmpdir(), "bigboard-systems-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Installs conda-forge's packages into a new folder. micromamba keeps what it has downloaded. */
export async function fromCondaForge(folder, ...args) {
  if (!isThere("micromamba")) throw new Error("This needs micromamba on the PATH: mamba.readthedocs.io");
  await run("micromamba", [
    "create",
    "-q",
    "-y",
    "-p",
    folder,
    "--override-channels",
    "-c",
    "conda-forge",
    ...args,
  ]);
  return folder;
}

/** Unpacks an npm package into `folder`, and runs none of its scripts. */
export async function fromNpm(folder, name) {
  const { stdout } = await run("npm", ["pack", "--silent", "--prefer-offline", name], { cwd: folder });
  await run("tar", ["-xzf", stdout.trim()], { cwd: folder });
  return join(folder, "package");
}
