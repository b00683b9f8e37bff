import type { IncomingMessage, ServerResponse } from "node:http";
import {
  MAX_SHOW_FILE_BYTES,
  MAX_SHOW_FILE_MB,
  SHOW_FILE_ENDING,
  SHOW_FILE_PATH,
} from "../protocol/show-file.ts";
import { UserError } from "../system/user-error.ts";
import { answer, readBody, refuse } from "./answers.ts";
import type { ServerContext } from "./context.ts";

const BYTES_PER_MB = 1024 * 1024;
const [CHECK, IMPORT] = [`${SHOW_FILE_PATH}/check`, `${SHOW_FILE_PATH}/import`];

export const takesShowFile = (path: string): boolean => path === CHECK || path === IMPORT;

async function receive(
  { show, words }: ServerContext,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const size = Number(request.headers["content-length"] ?? 0);
  const bytes = await readBody(request, size > MAX_SHOW_FILE_BYTES ? 0 : MAX_SHOW_FILE_BYTES);
  if (bytes === null) {
    const why = words.showFile.tooLarge(
      Math.max(Math.ceil(size / BYTES_PER_MB), MAX_SHOW_FILE_MB + 1),
      MAX_SHOW_FILE_MB,
    );
    return refuse(response, 413, "invalid", words.showFile.refused(why));
  }
  const [path, query] = (request.url ?? "").split("?");
  const replace = new URLSearchParams(query).get("replace");
  const result = await (path === CHECK ? show.file.check(bytes) : show.file.import(bytes, replace));
  answer(response, 200, { ok: true, result });
}

async function send({ show }: ServerContext, response: ServerResponse): Promise<void> {
  const bytes = await show.file.export();
  response.writeHead(200, {
    "Content-Type": "application/zip",
    "Content-Length": bytes.length,
    "Content-Disposition": `attachment; filename="show${SHOW_FILE_ENDING}"`,
    "Cache-Control": "no-store",
  });
  response.end(bytes);
}

export async function serveShowFile(
  context: ServerContext,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  try {
    await (request.method === "POST" ? receive(context, request, response) : send(context, response));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    refuse(response, 422, "refused", error.message);
  }
}
