import { useEffect, useRef, useState } from "preact/hooks";
import type { Preview } from "../../../protocol/library.ts";
import { useConsoleWords } from "../../shared/words.ts";
import type { Send } from "../tab-props.ts";
import { upload } from "./upload.ts";
import { withMedia } from "./with-media.ts";

export interface Imports {
  /** The file on its way to the server. */
  readonly arriving: { readonly name: string; readonly share: number } | null;
  readonly preview: Preview | null;
  readonly refusals: readonly string[];
  /** How many files wait behind this one. */
  readonly waiting: number;
  /** Drops whatever was under way. */
  begin(files: readonly File[]): void;
  /** Goes on to the next file. */
  next(): void;
}

/** Takes files through upload and preview, one at a time. */
export function useImports(send: Send): Imports {
  const words = useConsoleWords();
  const [queue, setQueue] = useState<readonly File[]>([]);
  const [share, setShare] = useState(0);
  const [preview, setPreview] = useState<Preview | null>(null);
  const [refusals, setRefusals] = useState<readonly string[]>([]);
  const latestSend = useRef(send);
  latestSend.current = send;
  const [file] = queue;

  const next = () => {
    setPreview(null);
    setQueue((files) => files.slice(1));
  };

  useEffect(() => {
    if (!file) return;
    let wanted = true;
    const sendIfWanted: Send = async (command) =>
      wanted ? latestSend.current(command) : { ok: false, reason: "stale", error: "" };
    setShare(0);
    upload(words, file, sendIfWanted, setShare).then((reply) => {
      if (!wanted) return;
      if (reply.ok) return setPreview(reply.result as Preview);
      setRefusals((earlier) => [...earlier, reply.error]);
      next();
    });
    return () => {
      wanted = false;
    };
  }, [file]);

  return {
    arriving: file && !preview ? { name: file.name, share } : null,
    preview,
    refusals,
    waiting: Math.max(0, queue.length - 1),
    begin(files) {
      setPreview(null);
      setRefusals([]);
      withMedia(files).then(setQueue, () => setQueue(files));
    },
    next,
  };
}
