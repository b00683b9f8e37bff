import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { libraryPageWords as words } from "../../../words/en.ts";

interface Props {
  readonly onFiles: (files: readonly File[]) => void;
  readonly onType: () => void;
}

const pastedFile = (text: string) => new File([text], words.pastedName);

export function AddQuestions({ onFiles, onType }: Props): JSX.Element {
  const [pasted, setPasted] = useState<string | null>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const pasting = pasted !== null;

  useEffect(() => box.current?.focus(), [pasting]);
  useEffect(() => {
    const paste = ({ target, clipboardData }: ClipboardEvent) => {
      if (!clipboardData || target instanceof HTMLTextAreaElement) return;
      // Excel puts a picture of the cells on the clipboard too, so text comes first.
      const text = clipboardData.getData("text/plain");
      onFiles(text.trim() ? [pastedFile(text)] : [...clipboardData.files]);
    };
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  }, [onFiles]);

  return (
    <section class="card stack library-drop">
      <div>
        <h2>{words.dropHere}</h2>
        <p class="muted">{words.formats}</p>
      </div>
      <div class="row">
        <button type="button" class="primary" onClick={() => chooser.current?.click()}>
          {words.chooseFile}
        </button>
        <button type="button" aria-expanded={pasting} onClick={() => setPasted(pasting ? null : "")}>
          {words.paste}
        </button>
        <button type="button" onClick={onType}>
          {words.typeThem}
        </button>
      </div>
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
      {pasting && (
        <>
          <label class="field">
            {words.pasteLabel}
            <textarea
              ref={box}
              rows={6}
              placeholder={words.pasteExample}
              value={pasted}
              onInput={({ currentTarget }) => setPasted(currentTarget.value)}
            />
          </label>
          <div class="row">
            <button
              type="button"
              disabled={pasted.trim() === ""}
              onClick={() => onFiles([pastedFile(pasted)])}
            >
              {words.preview}
            </button>
          </div>
        </>
      )}
    </section>
  );
}
