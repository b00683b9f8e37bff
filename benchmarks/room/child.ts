import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** What a server prints as its first line. */
export interface Served {
  readonly board: string;
  readonly key: string;
}

export interface Usage {
  readonly residentMb: number;
  readonly cpuMs: number;
}

/** A server in a process of its own, so that the pages' work is not counted as its work. */
export interface Child extends Served {
  readonly pid: number;
  /** Sends an order, and gives the answer. */
  ask<Answer>(order: object): Promise<Answer>;
  usage(): Promise<Usage>;
  /** Rejects once the process has ended. */
  readonly failed: Promise<never>;
  stop(): Promise<void>;
}

const running = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

/** Runs a built script, with the gauge loaded beside it. */
export async function startChild(built: string, script: string, args: readonly string[]): Promise<Child> {
  const argv = ["--require", join(built, "gauge.cjs"), join(built, script), ...args];
  const child = spawn(process.execPath, argv, { stdio: ["ignore", "pipe", "pipe", "ipc"] });
  running.add(child);
  let complaints = "";
  child.stderr?.on("data", (text) => (complaints += text));
  const ended = once(child, "exit").then(() => void running.delete(child));
  const failed = ended.then(() => Promise.reject(new Error(`${script} ended: ${complaints}`)));
  const [line] = await Promise.race([
    once(createInterface(child.stdout as NodeJS.ReadableStream), "line"),
    failed,
  ]);

  async function ask<Answer>(order: object): Promise<Answer> {
    child.send(order);
    const [answer] = await Promise.race([once(child, "message"), failed]);
    return answer;
  }
  return {
    ...(JSON.parse(line) as Served),
    pid: Number(child.pid),
    ask,
    failed,
    usage: () => ask({ order: "usage" }),
    async stop() {
      child.kill("SIGKILL");
      await ended;
    },
  };
}

/** The built `bigboard play`, with no rig. */
export function startProgram(built: string, folder: string, ...args: string[]): Promise<Child> {
  const fixed = [
    "play",
    "--json",
    "--no-open",
    "--port",
    "0",
    "--bind",
    "127.0.0.1",
    "--rig",
    "none",
    "--data",
    folder,
  ];
  return startChild(built, "bigboard.js", [...fixed, ...args]);
}

/** Always by the loopback address. */
export function addressOf(served: Served, path: string): string {
  return `http://127.0.0.1:${new URL(served.board).port}${path}`;
}

export async function command<Result = unknown>(served: Served, body: object): Promise<Result> {
  const headers = { authorization: `Bearer ${served.key}` };
  const answer = await fetch(addressOf(served, "/api/command"), {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  const text = await answer.text();
  if (!answer.ok) throw new Error(`${JSON.stringify(body).slice(0, 200)} was refused: ${text}`);
  return JSON.parse(text).result;
}

/** Milliseconds on a clock that every process on the machine shares. */
export function sharedMs(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}
