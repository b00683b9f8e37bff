import { useEffect, useState } from "preact/hooks";
import type { Media, MediaKind } from "../../protocol/media.ts";
import { HOST_MEDIA_PATH } from "../../protocol/media-paths.ts";
import { hostKey } from "../shared/credentials.ts";

export type Uploaded =
  { readonly ok: true; readonly result: Media } | { readonly ok: false; readonly error: string };

function asHost(name: string, request: RequestInit = {}): Promise<Response> {
  return fetch(`${HOST_MEDIA_PATH}${name}`, {
    ...request,
    headers: { authorization: `Bearer ${hostKey()}` },
  });
}

/** Never rejects. `offline` is the error when the show cannot be reached. */
export function uploadMedia(file: Blob, kind: MediaKind, offline: string): Promise<Uploaded> {
  return asHost(kind, { method: "POST", body: file })
    .then((response): Promise<Uploaded> => response.json())
    .catch(() => ({ ok: false, error: offline }));
}

/** An address for a stored file, shown or not. Undefined while it loads, and null if it is missing. */
export function useStoredMedia(id: string): string | null | undefined {
  const [loaded, setLoaded] = useState<{ id: string; url: string | null }>();
  useEffect(() => {
    const loading = asHost(id)
      .then(async (response) => (response.ok ? URL.createObjectURL(await response.blob()) : null))
      .catch(() => null);
    let wanted = true;
    void loading.then((url) => wanted && setLoaded({ id, url }));
    return () => {
      wanted = false;
      void loading.then((url) => url && URL.revokeObjectURL(url));
    };
  }, [id]);
  return loaded?.id === id ? loaded.url : undefined;
}
