import { type ImportPreview, SHOW_FILE_PATH } from "../../../protocol/show-file.ts";
import { hostKey } from "../../shared/credentials.ts";

export type Outcome<Result> =
  { readonly ok: true; readonly result: Result } | { readonly ok: false; readonly error: string };

/** Never rejects. `offline` is the error when the show cannot be reached. */
async function ask<Result>(
  tail: string,
  request: RequestInit,
  offline: string,
  read: (response: Response) => Promise<Outcome<Result>>,
): Promise<Outcome<Result>> {
  try {
    const headers = { authorization: `Bearer ${hostKey()}` };
    const response = await fetch(`${SHOW_FILE_PATH}${tail}`, { ...request, headers });
    return await (response.ok ? read(response) : response.json());
  } catch {
    return { ok: false, error: offline };
  }
}

export function fetchShowFile(offline: string): Promise<Outcome<Uint8Array<ArrayBuffer>>> {
  return ask("", {}, offline, async (response) => ({
    ok: true,
    result: new Uint8Array(await response.arrayBuffer()),
  }));
}

export function sendShowFile(tail: string, file: File, offline: string): Promise<Outcome<ImportPreview>> {
  return ask(tail, { method: "POST", body: file }, offline, (response) => response.json());
}
