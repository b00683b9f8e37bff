import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ColumnRole } from "../../../protocol/columns.ts";
import { MAX_BANK_NAME_LENGTH, type Preview } from "../../../protocol/library.ts";
import { useConsoleWords } from "../../shared/words.ts";
import type { Send } from "../tab-props.ts";
import { Columns } from "./columns.tsx";
import { QuestionRow } from "./question-row.tsx";

interface Props {
  readonly first: Preview;
  /** Whether no other file waits, so that saving can lead straight to the game. */
  readonly isLast: boolean;
  readonly act: Send;
  readonly onSaved: (bank: string, name: string, play: boolean) => void;
  readonly onCancel: () => void;
}

/** So many skipped lines are listed without a click. */
const SKIPS_SHOWN_AT_ONCE = 10;

export function PreviewPage({ first, isLast, act, onSaved, onCancel }: Props): JSX.Element {
  const words = useConsoleWords();
  const [preview, setPreview] = useState(first);
  const [name, setName] = useState(
    (first.name.replace(/\.\w{1,5}$/, "") || first.name).slice(0, MAX_BANK_NAME_LENGTH),
  );
  const [busy, setBusy] = useState(false);
  const pointings = useRef(0);
  const { count, skippedCount, skipped, table, doubt, notes, questions } = preview;

  const point = async (columns: ColumnRole[], headerLine: number) => {
    const turn = ++pointings.current;
    if (table) setPreview({ ...preview, table: { ...table, roles: columns, headerLine } });
    setBusy(true);
    const reply = await act({ type: "point-at-columns", preview: preview.id, columns, headerLine });
    if (turn !== pointings.current) return;
    if (reply.ok) setPreview(reply.result as Preview);
    setBusy(false);
  };
  const save = async (play: boolean) => {
    setBusy(true);
    const reply = await act({ type: "save-bank", preview: preview.id, name });
    setBusy(false);
    if (reply.ok) onSaved(String(reply.result), name, play);
  };
  const cannotSave = busy || count === 0 || name.trim() === "";

  return (
    <>
      <section class="card stack">
        <div>
          <h2>{preview.name}</h2>
          {!doubt && <p role="status">{words.libraryPage.found(count, skippedCount, preview.format)}</p>}
        </div>
        {doubt && (
          <p class="banner warn library-reason" role="alert">
            {doubt} {words.libraryPage.columnsHint}
          </p>
        )}
        {notes.length > 0 && (
          <div class="banner">
            {notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
          </div>
        )}
        <div class="row library-fields">
          <label class="field grow">
            {words.libraryPage.bankName}
            <input
              value={name}
              maxLength={MAX_BANK_NAME_LENGTH}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
          </label>
          {isLast && (
            <button type="button" class="primary" disabled={cannotSave} onClick={() => save(true)}>
              {words.libraryPage.saveAndPlay}
            </button>
          )}
          <button
            type="button"
            class={isLast ? undefined : "primary"}
            disabled={cannotSave}
            onClick={() => save(false)}
          >
            {words.libraryPage.save}
          </button>
          <button type="button" class="quiet" onClick={onCancel}>
            {words.libraryPage.cancel}
          </button>
        </div>
      </section>

      {table && (
        <details class="card" open={first.count === 0 || first.table?.headerLine === 0}>
          <summary>{words.libraryPage.columnsTitle}</summary>
          <Columns table={table} inDoubt={doubt !== undefined} onPoint={point} />
        </details>
      )}

      {skippedCount > 0 && (
        <details class="card" open={count === 0 || skippedCount <= SKIPS_SHOWN_AT_ONCE}>
          <summary>{words.libraryPage.skippedCount(skippedCount)}</summary>
          <ul class="library-list">
            {skipped.map(({ line, reason }) => (
              <li key={`${line} ${reason}`}>
                <span class="badge warn">{words.libraryPage.line(line)}</span>
                <span class="grow library-reason">{reason}</span>
              </li>
            ))}
          </ul>
          <More count={skippedCount - skipped.length} />
        </details>
      )}

      {count > 0 && (
        <section class="card">
          <ol class="library-list">
            {questions.map((question, index) => (
              <QuestionRow key={index} number={index + 1} question={question} />
            ))}
          </ol>
          <More count={count - questions.length} />
        </section>
      )}
    </>
  );
}

function More({ count }: { readonly count: number }): JSX.Element | null {
  const words = useConsoleWords();
  return count > 0 ? <p class="empty">{words.libraryPage.andMore(count)}</p> : null;
}
