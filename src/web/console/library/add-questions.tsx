import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { useConsoleWords } from "../../shared/words.ts";

interface Props {
  readonly onFiles: (files: readonly File[]) => void;
  readonly onType: () => void;
}

const pastedFile = (words: ConsoleWords, text: string) => new File([text], words.libraryPage.pastedName);

export function AddQuestions({ onFiles, onType }: Props): JSX.Element {
  const words = useConsoleWords();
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
      onFiles(text.trim() ? [pastedFile(words, text)] : [...clipboardData.files]);
    };
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  }, [onFiles]);

  return (
    <section class="card stack library-drop">
      <div>
        <h2>{words.libraryPage.dropHere}</h2>
        <p class="muted">{words.libraryPage.formats}</p>
      </div>
      <div class="row">
        <button type="button" class="primary" onClick={() => chooser.current?.click()}>
          {words.libraryPage.chooseFile}
        </button>
        <button type="button" aria-expanded={pasting} onClick={() => setPasted(pasting ? null : "")}>
          {words.libraryPage.paste}
        </button>
        <button type="button" onClick={onType}>
          {words.libraryPage.typeThem}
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
            {words.libraryPage.pasteLabel}
            <textarea
              ref={box}
              rows={6}
              placeholder={words.libraryPage.pasteExample}
              value={pasted}
              onInput={({ currentTarget }) => setPasted(currentTarget.value)}
            />
          </label>
          <div class="row">
            <button
              type="button"
              disabled={pasted.trim() === ""}
              onClick={() => onFiles([pastedFile(words, pasted)])}
            >
              {words.libraryPage.preview}
            </button>
          </div>
        </>
      )}
    </section>
  );
}
