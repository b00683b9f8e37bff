import type { IncomingMessage, ServerResponse } from "node:http";
import { MAX_MEDIA_BYTES, MAX_MEDIA_MB, MEDIA_KINDS, type MediaKind } from "../protocol/media.ts";
import { HOST_MEDIA_PATH } from "../protocol/media-paths.ts";
import type { MediaFile } from "../protocol/show.ts";
import { UserError } from "../system/user-error.ts";
import { answer, readBody, refuse } from "./answers.ts";
import type { ServerContext } from "./context.ts";

const BYTES_PER_MB = 1024 * 1024;

/** The kind of file that a path takes, if it is one to upload to. */
export function uploadKindAt(path: string): MediaKind | undefined {
  return MEDIA_KINDS.find((kind) => path === `${HOST_MEDIA_PATH}${kind}`);
}

export async function postMedia(
  { show, words }: ServerContext,
  kind: MediaKind,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const bytes = await readBody(request, MAX_MEDIA_BYTES);
  if (bytes === null) {
    const size = Number(request.headers["content-length"] ?? MAX_MEDIA_BYTES + 1);
    const why = words.media.tooLarge[kind](Math.ceil(size / BYTES_PER_MB), MAX_MEDIA_MB[kind]);
    return refuse(response, 413, "invalid", words.media.refused(why));
  }
  try {
    answer(response, 200, { ok: true, result: await show.media.add(bytes, kind) });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    refuse(response, 422, "refused", error.message);
  }
}

/** Safari plays a clip only from a server that gives ranges. Any other form of range gets the whole file. */
export function sendMedia(
  { words }: ServerContext,
  file: MediaFile | null,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  if (!file) {
    refuse(response, 404, "refused", words.media.notFound);
    return;
  }
  const size = file.bytes.length;
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(request.headers.range ?? "") ?? [];
  const [first, last] = [Number(from), Math.min(to ? Number(to) : size, size - 1)];
  const isPart = first <= last;
  const body = isPart ? file.bytes.subarray(first, last + 1) : file.bytes;
  response.writeHead(isPart ? 206 : 200, {
    "Content-Type": file.type,
    "Content-Length": body.length,
    "Accept-Ranges": "bytes",
    "Cache-Control": "private, max-age=3600",
    ...(isPart ? { "Content-Range": `bytes ${first}-${last}/${size}` } : {}),
  });
  response.end(body);
}
