// Makes the download for one system: a launcher, the built program, its Node and the licences.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { shippedFile } from "../src/system/package-root.ts";
import { causeOf, UserError } from "../src/system/user-error.ts";
import { tarballOf, zipOf } from "./download/archive.ts";
import { contentsFor } from "./download/contents.ts";
import { nodeFor } from "./download/node.ts";
import { nameOf, readTarget } from "./download/target.ts";

const THIS_SYSTEM = `${process.platform}-${process.arch}`;

/** npm runs a script in the package's folder, wherever its command was typed. */
function asTyped(path: string): string {
  return resolve(process.env.INIT_CWD ?? "", path);
}

async function makeDownload(options: { out: string; target: string; node?: string }): Promise<void> {
  const target = readTarget(options.target);
  const runsHere = nameOf(target) === nameOf(readTarget(THIS_SYSTEM));
  const node = nodeFor(target, asTyped(options.node ?? process.execPath), runsHere);
  const { version } = JSON.parse(readFileSync(shippedFile("package.json"), "utf8")) as { version: string };
  const folder = `bigboard-${version}-${nameOf(target)}`;
  const [pack, ending] = target.system === "windows" ? [zipOf, "zip"] : [tarballOf, "tar.gz"];
  const bytes = pack(folder, await contentsFor(target, node));
  const path = join(asTyped(options.out), `${folder}.${ending}`);
  try {
    mkdirSync(asTyped(options.out), { recursive: true });
    writeFileSync(path, bytes);
  } catch (error) {
    throw new UserError(`Cannot write ${path}: ${causeOf(error)}. Give another folder with --out.`);
  }
  console.log(path);
}

const command = new Command("npm run package --")
  .option("--out <dir>", "where to write the archive", "downloads")
  .option("--target <name>", "windows, macos or linux, then -x64 or -arm64", THIS_SYSTEM)
  .option("--node <file>", "that system's Node program (default: the one that is running)")
  .action(makeDownload);

try {
  await command.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  command.error(error.message);
}
