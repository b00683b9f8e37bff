import { fsyncSync, openSync, writeSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { WebSocketServer } from "ws";
import { sharedMs } from "./child.ts";

/** About as long as a line of the journal. */
const LINE = `${"x".repeat(1000)}\n`;

const journal = openSync(join(process.argv[2] ?? "", "bare.journal"), "a");
const server = new WebSocketServer({ host: "127.0.0.1", port: 0, backlog: 4096 }, () => {
  console.log(
    JSON.stringify({ board: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, key: "" }),
  );
});
server.on("connection", (page) => page.on("message", (message) => page.send(message, { binary: false })));

process.on("message", ({ order, text }: { order: string; text: string }) => {
  if (order !== "press") return;
  const message = Buffer.from(text);
  const pressedAt = sharedMs();
  writeSync(journal, LINE);
  fsyncSync(journal);
  for (const page of server.clients) page.send(message, { binary: false });
  process.send?.(pressedAt);
});
