import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, realpathSync, rmSync, statSync } from "node:fs";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { errorCode, UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";

/** The same for every path to one folder, whether or not it exists yet. */
function truePath(path: string): string {
  const isRoot = dirname(path) === path;
  return existsSync(path) || isRoot
    ? realpathSync.native(path)
    : join(truePath(dirname(path)), basename(path));
}

/** Linux and Windows have sockets that leave no file behind. */
export function lockAddress(folder: string, platform: NodeJS.Platform): string {
  const name = `bigboard-${createHash("sha256")
    .update(truePath(resolve(folder)))
    .digest("hex")
    .slice(0, 24)}`;
  if (platform === "win32") return `\\\\.\\pipe\\${name}`;
  return platform === "linux" ? `\0${name}` : join(tmpdir(), `${name}.sock`);
}

async function listen(address: string): Promise<Server | null> {
  const server = createServer((socket) => socket.destroy()).unref();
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
 * Keeps a second bigboard out of a data folder, and gives the way to let go. The lock is a local socket, not a
 * file: it dies with its process, however that ends, and works on a disk that is full or read-only.
 */
export async function lockFolder(
  words: Words,
  folder: string,
  platform = process.platform,
): Promise<() => void> {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new UserError(words.store.notAFolder(folder));
  const address = lockAddress(folder, platform);
  let server = await listen(address);
  if (!server && address.endsWith(".sock") && !(await isAnswered(address))) {
    rmSync(address, { force: true });
    server = await listen(address);
  }
  if (!server) throw new UserError(words.store.inUse(folder));
  return () => void server.close();
}
