// Installs the last commit in the four ways that a user can, each outside the checkout, and plays a game in each.
// With --quick, only the tarball, locally.
import { strict as assert } from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const scratch = mkdtempSync(join(tmpdir(), "bigboard-installs-"));

/** Compilers that fail stand first on the PATH, so an install that wants one cannot pass. */
function withoutCompilers(): NodeJS.ProcessEnv {
  const folder = join(scratch, "no-compilers");
  mkdirSync(folder);
  for (const name of ["cc", "c++", "gcc", "g++", "clang", "make", "avr-gcc"]) {
    writeFileSync(join(folder, name), `#!/bin/sh\necho "${name} was called" >&2\nexit 1\n`, { mode: 0o755 });
  }
  const path = (process.env.PATH ?? "").split(delimiter).filter((entry) => !entry.includes("node_modules"));
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local)/.test(name),
  );
  return { ...Object.fromEntries(inherited), PATH: [folder, ...path].join(delimiter) };
}

const env = withoutCompilers();

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe", timeout: 300_000 });
}

function playsAGame(folder: string, bin: string): void {
  const demo = "play --demo --games 1 --speed 60 --rig emulated --port 0 --no-open --data data".split(" ");
  run(folder, bin, ...demo);
  const sheets = readdirSync(join(folder, "data", "games")).filter((name) => name.endsWith(".sheet"));
  assert.equal(sheets.length, 1, "the game left one score sheet");
  assert.match(
    run(folder, bin, "replay", "--json", join("data", "games", String(sheets[0]))),
    /"phase":"over"/,
  );
}

const OWN_PROP = `
import { loadRuleset } from "bigboard";
import { advance } from "bigboard/chart";
import { DEFAULT_RIG_FILE, openRig, secureRandom, systemClock } from "bigboard/rig";
import { openingPosition, type Step } from "bigboard/rules";
const rules = loadRuleset("tv");
const start = openingPosition(rules, [{ name: "A" }, { name: "B" }, { name: "C" }]);
const step: Step | undefined = advance(rules, start, { type: "NEXT", draw: 0 })?.step;
// @ts-expect-error An unknown event is refused, which shows that the types are there.
export const wrong = () => advance(rules, start, { type: "DANCE" });
const rig = await openRig({ choice: "emulated", rigFile: DEFAULT_RIG_FILE, clock: systemClock, random: secureRandom });
console.log(step, rig.status().link);
await rig.close();
`;

function servesAsALibrary(folder: string): void {
  writeFileSync(join(folder, "prop.mts"), OWN_PROP);
  const types = ["--types", "node", "--typeRoots", resolve("node_modules/@types")];
  run(folder, resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", ...types, "prop.mts");
  assert.equal(run(folder, process.execPath, "prop.mjs").trim(), "ready connected");
  assert.match(
    run(folder, process.execPath, "node_modules/bigboard/examples/own-prop.js", "emulated"),
    /^Won by /m,
  );
}

function check(what: string, source: string, global: boolean): void {
  const folder = mkdtempSync(join(scratch, "user-"));
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, "npm", "install", "--prefer-offline", ...(global ? ["-g", "--prefix", folder] : []), source);
  playsAGame(folder, join(folder, global ? "bin" : "node_modules/.bin", "bigboard"));
  if (!global) servesAsALibrary(folder);
  console.log(`ok: ${what}, installed ${global ? "with -g" : "locally"}, played an emulated game`);
}

try {
  const clone = join(scratch, "clone");
  run(scratch, "git", "clone", "--quiet", resolve("."), clone);
  run(clone, "npm", "pack", "--pack-destination", scratch);
  const tarball = join(scratch, String(readdirSync(scratch).find((name) => name.endsWith(".tgz"))));
  check("the tarball", tarball, false);
  if (!process.argv.includes("--quick")) {
    check("the tarball", tarball, true);
    for (const global of [false, true]) check("the git URL", `git+${pathToFileURL(clone)}`, global);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
