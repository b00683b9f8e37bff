import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Reply } from "../../../protocol/command.ts";
import { MEDIA_TYPES, type MediaKind } from "../../../protocol/media.ts";
import { mediaUrl } from "../../shared/look.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { uploadMedia } from "../media.ts";

interface FileFieldProps {
  readonly label: string;
  readonly note?: string;
  readonly kind: MediaKind;
  readonly id: string | null;
  readonly change: (id: string | null) => Promise<Reply>;
  /** More controls for the same file. */
  readonly children?: ComponentChildren;
}

/** A long piece of music is decoded whole, so at the rate that takes least memory. */
const LOWEST_RATE_HZ = 8000;

/** The host judges a file by its first bytes. Only a browser can tell that the rest is sound. */
async function opens(file: Blob, kind: MediaKind): Promise<boolean> {
  try {
    if (kind === "picture") (await createImageBitmap(file)).close();
    else await new OfflineAudioContext(1, 1, LOWEST_RATE_HZ).decodeAudioData(await file.arrayBuffer());
    return true;
  } catch {
    return false;
  }
}

/** One picture or clip of the show, chosen or dropped. A file that is refused leaves the old one in place. */
export function FileField({ label, note, kind, id, change, children }: FileFieldProps): JSX.Element {
  const { look: words, connection } = useConsoleWords();
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [missing, setMissing] = useState<string | null>(null);

  async function add(file: File): Promise<Reply | { ok: false; error: string }> {
    const stored = await uploadMedia(file, kind, connection.offline);
    if (!stored.ok) return stored;
    return (await opens(file, kind)) ? change(stored.result.id) : { ok: false, error: words.unreadable };
  }

  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    setBusy(true);
    const reply = await add(file);
    setRefusal(reply.ok ? null : words.fileRefused(file.name, reply.error));
    if (reply.ok) setMissing(null);
    setBusy(false);
  }

  const trouble = refusal ?? (id !== null && missing === id ? words.missing : null);
  const source = id && missing !== id ? { src: mediaUrl(id), onError: () => setMissing(id) } : null;
  return (
    <fieldset
      class="file-field row"
      aria-label={label}
      onDrop={(event) => {
        event.preventDefault();
        void take(event.dataTransfer?.files[0]);
      }}
    >
      {kind === "picture" && <span class="thumbnail">{source && <img {...source} alt="" />}</span>}
      {kind === "audio" && source && <audio {...source} preload="metadata" />}
      <span class="grow">
        <bdi>{label}</bdi> {note && <span class="badge">{note}</span>}
      </span>
      {children}
      <input
        ref={picker}
        type="file"
        hidden
        accept={Object.keys(MEDIA_TYPES[kind])
          .map((extension) => `.${extension}`)
          .concat(Object.values(MEDIA_TYPES[kind]))
          .join()}
        onChange={({ currentTarget }) => {
          void take(currentTarget.files?.[0]);
          currentTarget.value = "";
        }}
      />
      <button type="button" class="small choose-file" disabled={busy} onClick={() => picker.current?.click()}>
        {busy ? words.uploading : id ? words.change : words.choose}
      </button>
      <button
        type="button"
        class="small quiet"
        disabled={!id}
        onClick={async () => {
          const reply = await change(null);
          setRefusal(reply.ok ? null : reply.error);
        }}
      >
        {words.remove}
      </button>
      {trouble && (
        <p class="banner bad small" role="alert">
          {trouble}
        </p>
      )}
    </fieldset>
  );
}
