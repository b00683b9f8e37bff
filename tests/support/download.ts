import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, openSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, vi } from "vitest";
import { clientOf } from "./program.ts";
import { scratchFolder } from "./scratch.ts";

export const run = promisify(execFile);
export const DEMO = "play --demo --games 1 --speed 60 --rig emulated --port 0 --no-open".split(" ");

/** The limit only ends a hung test. */
export const until = (condition) => vi.waitUntil(condition, { timeout: 120_000, interval: 20 });

/** Runs `npm run package`, unpacks the archive under a path with spaces and accents, and gives its folder. */
export async function unpackedDownload(scratch, args = []) {
  const [out, home] = [join(scratch, "out"), join(scratch, "Señora Müller (l'école)")];
  // Other tests are using the dist/ that `npm test` built.
  const asBuilt = process.env.BIGBOARD_WEB_BUILT ? ["--ignore-scripts"] : [];
  await run("npm", ["run", ...asBuilt, "package", "--", "--out", out, ...args]);
  expect(readdirSync(out)).toHaveLength(1);
  const archive = join(out, readdirSync(out)[0]);
  mkdirSync(home);
  await (archive.endsWith(".zip")
    ? run("unzip", ["-q", archive, "-d", home])
    : run("tar", ["-xzf", archive, "-C", home]));
  expect(readdirSync(home)).toHaveLength(1);
  return join(home, readdirSync(home)[0]);
}

/** Starts a command that is killed when the test ends. Its output goes to a file, as Node under Wine needs. */
export function launch([program, ...args], options = {}) {
  const log = join(scratchFolder(), "output.txt");
  const file = openSync(log, "w");
  const child = spawn(program, args, { stdio: [options.input ?? "ignore", file, file], ...options });
  closeSync(file);
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = () => readFileSync(log, "utf8");
  const ended = once(child, "exit").then(([code]) => ({ code }));
  const isOver = () => child.exitCode !== null || child.signalCode !== null;
  return { child, output, ended, isOver };
}

/** As `launch`, for a command with `--json`. Waits until it serves. */
export async function launchShow(command, options) {
  const started = launch(command, options);
  const line = () => /^\{.*\}$/m.exec(started.output())?.[0];
  await until(() => line() || started.isOver());
  if (!line()) throw new Error(`bigboard ended before it served: ${started.output()}`);
  return { ...started, ...clientOf(JSON.parse(line())) };
}

export function sheetsIn(dataFolder) {
  const games = join(dataFolder, "games");
  return readdirSync(games).flatMap((name) => (name.endsWith(".sheet") ? [join(games, name)] : []));
}
