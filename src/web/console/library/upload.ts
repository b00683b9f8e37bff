import type { Reply } from "../../../protocol/command.ts";
import { MAX_MESSAGE_BYTES } from "../../../protocol/wire.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import type { Send } from "../tab-props.ts";

/** In base64 and with its command around it, a piece must fit in the server's largest message. */
const PIECE_BYTES = MAX_MESSAGE_BYTES / 2;

/** Sends a file piece by piece, so that a game on the same connection is not held up. The last reply is its preview. */
export async function upload(
  words: ConsoleWords,
  file: File,
  send: Send,
  progressed: (share: number) => void,
): Promise<Reply> {
  const { name, size } = file;
  for (let offset = 0; ; offset += PIECE_BYTES) {
    const base64 = await base64Of(file.slice(offset, offset + PIECE_BYTES));
    if (base64 === null) return { ok: false, reason: "refused", error: words.libraryPage.cannotOpen(name) };
    const reply = await send({ type: "upload-questions", name, size, offset, base64 });
    if (!reply.ok || offset + PIECE_BYTES >= size) return reply;
    progressed(offset / size);
  }
}

function base64Of(piece: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(piece);
  });
}
