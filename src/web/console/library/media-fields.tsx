import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Question } from "../../../../machines/rules/question.ts";
import { MEDIA_KINDS, MEDIA_TYPES, type MediaKind } from "../../../protocol/media.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { uploadMedia } from "../media.ts";
import { StoredMedia } from "../stored-media.tsx";

type Attached = Pick<Question, MediaKind>;

interface Props {
  readonly attached: Attached;
  readonly onChange: (change: Attached) => void;
  /** A question must not be saved while its file is on the way. */
  readonly onBusy: (busy: boolean) => void;
}

/** Only chooses the field. The show judges the file by its content. */
function kindOf({ type }: File): MediaKind {
  return /^(?:audio|video)\//.test(type) ? "audio" : "picture";
}

/** While it is on the page, it takes every file that is dropped or pasted. */
export function MediaFields({ attached, onChange, onBusy }: Props): JSX.Element {
  const words = useConsoleWords();
  const [refusals, setRefusals] = useState<readonly string[]>([]);
  const pickers = useRef<Partial<Record<MediaKind, HTMLInputElement | null>>>({});

  async function attach(files: readonly File[], chosen?: MediaKind): Promise<void> {
    const refused: string[] = [];
    onBusy(true);
    for (const file of files) {
      const kind = chosen ?? kindOf(file);
      const reply = await uploadMedia(file, kind, words.connection.offline);
      if (reply.ok) onChange({ [kind]: reply.result.id });
      else refused.push(words.questionMedia.refused(file.name, reply.error));
    }
    setRefusals(refused);
    onBusy(false);
  }

  useEffect(() => {
    const listening = new AbortController();
    function take(event: Event, carried: DataTransfer | null): void {
      if (!carried?.files.length) return;
      event.preventDefault();
      void attach([...carried.files]);
    }
    const first = { capture: true, signal: listening.signal };
    addEventListener("drop", (event) => take(event, event.dataTransfer), first);
    // Word and Excel put a picture of the copied words beside the words themselves.
    addEventListener(
      "paste",
      (event) => event.clipboardData?.types.includes("text/rtf") || take(event, event.clipboardData),
      first,
    );
    return () => listening.abort();
  }, []);

  return (
    <>
      {MEDIA_KINDS.map((kind) => (
        <div key={kind} class="row">
          <StoredMedia {...{ [kind]: attached[kind] }} />
          <button
            type="button"
            onClick={() =>
              attached[kind] ? onChange({ [kind]: undefined }) : pickers.current[kind]?.click()
            }
          >
            {words.questionMedia[attached[kind] ? "remove" : "add"][kind]}
          </button>
          {!attached[kind] && <span class="muted small">{words.questionMedia.hint[kind]}</span>}
          <input
            type="file"
            hidden
            accept={Object.keys(MEDIA_TYPES[kind])
              .map((extension) => `.${extension}`)
              .concat(Object.values(MEDIA_TYPES[kind]))
              .join()}
            ref={(input) => {
              pickers.current[kind] = input;
            }}
            onChange={({ currentTarget }) => {
              void attach([...(currentTarget.files ?? [])], kind);
              currentTarget.value = "";
            }}
          />
        </div>
      ))}
      {refusals.map((refusal) => (
        <p key={refusal} class="banner bad" role="alert">
          {refusal}
        </p>
      ))}
    </>
  );
}
