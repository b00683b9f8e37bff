import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, realpathSync, rmSync } from "node:fs";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { errorCode } from "./user-error.ts";

/** The holder may still be starting, on a slow disk. */
const ANSWER_LIMIT_MS = 30_000;

/** The same for every path to one file, whether or not it exists yet. */
export function truePath(given: string): string {
  const path = resolve(given);
  const isRoot = dirname(path) === path;
  return existsSync(path) || isRoot
    ? realpathSync.native(path)
    : join(truePath(dirname(path)), basename(path));
}

/** Linux and Windows have sockets that leave no file behind. */
export function lockAddress(key: string, platform: NodeJS.Platform): string {
  const name = `bigboard-${createHash("sha256").update(key).digest("hex").slice(0, 24)}`;
  if (platform === "win32") return `\\\\.\\pipe\\${name}`;
  return platform === "linux" ? `\0${name}` : join(tmpdir(), `${name}.sock`);
}

async function listen(address: string, answer: Promise<string>): Promise<Server | null> {
  const server = createServer(async (socket) => {
    socket.unref().on("error", () => socket.destroy());
    socket.end(await answer);
  }).unref();
  try {
    await once(server.listen(address), "listening");
    return server;
  } catch (error) {
    if (errorCode(error) === "EADDRINUSE") return null;
    throw error;
  }
}

async function isAnswered(address: string): Promise<boolean> {
  const socket = connect(address);
  const answered = await once(socket, "connect").then(
    () => true,
    () => false,
  );
  socket.destroy();
  return answered;
}

/**
 * Gives the way to let go, or null when another bigboard holds the lock. It is a local socket, not a file: it dies
 * with its process, however that ends, and works on a disk that is full or read-only. Any user of this computer
 * can ask for `answer`, so it must hold no secret.
 */
export async function tryLock(
  key: string,
  platform = process.platform,
  answer = Promise.resolve(""),
): Promise<(() => void) | null> {
  const address = lockAddress(key, platform);
  // Windows refuses a second listener on a pipe, and Wine does not.
  if (platform === "win32" && (await isAnswered(address))) return null;
  let server = await listen(address, answer);
  if (!server && address.endsWith(".sock") && !(await isAnswered(address))) {
    rmSync(address, { force: true });
    server = await listen(address, answer);
  }
  return server && (() => void server.close());
}

/** Waits for the answer of whoever holds the lock. It is empty if nobody does, or they have none. */
export function askHolder(key: string, platform = process.platform): Promise<string> {
  const socket = connect(lockAddress(key, platform));
  return text(socket.setTimeout(ANSWER_LIMIT_MS, () => socket.destroy())).catch(() => "");
}
