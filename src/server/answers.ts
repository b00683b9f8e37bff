import type { IncomingMessage, ServerResponse } from "node:http";
import type { Refused } from "../protocol/command.ts";

export function answer(response: ServerResponse, status: number, body: unknown): void {
  const text = `${JSON.stringify(body)}\n`;
  response.writeHead(status, {
    "Content-Type": "application/json; charset=utf-8",
    "Content-Length": Buffer.byteLength(text),
    "Cache-Control": "no-store",
  });
  response.end(text);
}

export function refuse(response: ServerResponse, status: number, reason: Refused, error: string): void {
  answer(response, status, { ok: false, reason, error });
}

/** Null when it is too large. The rest is then read and dropped, so that the sender can hear the refusal. */
export function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer | null> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > maxBytes) resolve(null);
      else chunks.push(chunk);
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
  });
}
