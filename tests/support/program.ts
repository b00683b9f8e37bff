import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { shippedFile } from "../../src/system/package-root.ts";

export const PROGRAM = process.env.BIGBOARD_WEB_BUILT
  ? [shippedFile("dist", "bigboard.js")]
  : ["--import", "tsx", shippedFile("src", "cli", "main.ts")];

/** Starts the real `bigboard`. It is killed when the test ends. */
export function startProgram(args, env = {}) {
  const child = spawn(process.execPath, [...PROGRAM, ...args], { env: { ...process.env, ...env } });
  onTestFinished(() => child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (chunk) => (output[name] += chunk));
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  return { child, ended };
}

export const runProgram = (args, env) => startProgram(args, env).ended;

/** Starts `bigboard play` on a free port, and waits until it serves. */
export async function startShow(folder, args = []) {
  const started = startProgram([
    "play",
    "--json",
    "--port",
    "0",
    "--no-open",
    "--rig",
    "none",
    "--data",
    folder,
    ...args,
  ]);
  const failed = started.ended.then(({ stderr }) => [JSON.stringify({ failed: stderr })]);
  const [line] = await Promise.race([once(createInterface(started.child.stdout), "line"), failed]);
  const urls = JSON.parse(line);
  if ("failed" in urls) throw new Error(`bigboard ended before it served: ${urls.failed}`);
  return { ...started, ...clientOf(urls) };
}

/** Speaks to a running show, given the line that `--json` printed. */
export function clientOf(urls) {
  const api = (path, options) => fetch(new URL(path, urls.board), options).then((reply) => reply.json());
  const headers = { authorization: `Bearer ${urls.key}`, "content-type": "application/json" };
  return {
    urls,
    state: () => api("/api/state"),
    hostView: () => api("/api/host", { headers }),
    send: (command) => api("/api/command", { method: "POST", headers, body: JSON.stringify(command) }),
  };
}
