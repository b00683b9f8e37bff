import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ColumnRole } from "../../../protocol/columns.ts";
import { ENCODINGS, RARE_ENCODINGS } from "../../../protocol/encodings.ts";
import { type BankSummary, MAX_BANK_NAME_LENGTH, type Preview } from "../../../protocol/library.ts";
import { useConsoleWords } from "../../shared/words.ts";
import type { Send } from "../tab-props.ts";
import { Columns } from "./columns.tsx";
import { QuestionRow } from "./question-row.tsx";
import { SkippedRows } from "./skipped-rows.tsx";

interface Props {
  readonly first: Preview;
  /** Whether no other file waits, so that saving can lead straight to the game. */
  readonly isLast: boolean;
  readonly banks: readonly BankSummary[];
  readonly send: Send;
  readonly act: Send;
  readonly onSaved: (bank: string, confirmation: string, play: boolean) => void;
  readonly onCancel: () => void;
}

/** So many skipped lines are listed without a click. */
const SKIPS_SHOWN_AT_ONCE = 10;

export function PreviewPage({ first, isLast, banks, send, act, onSaved, onCancel }: Props): JSX.Element {
  const words = useConsoleWords();
  const [preview, setPreview] = useState(first);
  const [name, setName] = useState(
    (first.name.replace(/\.\w{1,5}$/, "") || first.name).slice(0, MAX_BANK_NAME_LENGTH),
  );
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState("");
  /** All that the user has said of the file so far. */
  const said = useRef<{ columns?: ColumnRole[]; headerLine?: number; encoding?: string }>({});
  const { count, skippedCount, skipped, table, doubt, notes, questions, encoding } = preview;
  const namesake = banks.find((bank) => bank.kind === "saved" && bank.name === name.trim());

  const readAgain = async (more: typeof said.current) => {
    const options = { ...said.current, ...more };
    said.current = options;
    setBusy(true);
    const reply = await send({ type: "point-at-columns", preview: preview.id, ...options });
    if (options !== said.current) return;
    if (reply.ok) setPreview(reply.result as Preview);
    else said.current = { ...options, encoding };
    setRefusal(reply.ok ? "" : reply.error);
    setBusy(false);
  };
  const point = (columns: ColumnRole[], headerLine: number) => {
    if (table) setPreview({ ...preview, table: { ...table, roles: columns, headerLine } });
    readAgain({ columns, headerLine });
  };
  const save = async (play: boolean, replace?: string) => {
    let free = name.trim();
    for (let copy = 2; !replace && banks.some((bank) => bank.name === free); copy++)
      free = `${name.trim().slice(0, MAX_BANK_NAME_LENGTH - ` ${copy}`.length)} ${copy}`;
    setBusy(true);
    const reply = await act({ type: "save-bank", preview: preview.id, name: free, replace });
    setBusy(false);
    if (reply.ok)
      onSaved(String(reply.result), words.libraryPage[replace ? "replaced" : "saved"](free), play);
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
        {refusal && (
          <p class="banner bad" role="alert">
            {refusal}
          </p>
        )}
        {namesake && count > 0 && (
          <div class="banner warn row">
            <span class="grow">{words.libraryPage.nameTaken(namesake.name, namesake.count)}</span>
            <button type="button" disabled={cannotSave} onClick={() => save(false, namesake.id)}>
              {words.libraryPage.replace}
            </button>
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
          {encoding && <EncodingMenu taken={encoding} onChoose={(encoding) => readAgain({ encoding })} />}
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
          <SkippedRows preview={preview} send={send} onMended={setPreview} />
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

function EncodingMenu({
  taken,
  onChoose,
}: {
  readonly taken: string;
  readonly onChoose: (encoding: string) => void;
}): JSX.Element {
  const words = useConsoleWords();
  const all = [...ENCODINGS, ...RARE_ENCODINGS];
  const bare = (name: string) => name.toLowerCase().replaceAll("-", "");
  return (
    <label class="field">
      {words.libraryPage.encoding}
      <select
        value={all.find((name) => bare(name) === bare(taken))}
        onChange={({ currentTarget }) => onChoose(currentTarget.value)}
      >
        {all.map((name) => (
          <option key={name} value={name}>
            {words.libraryPage.encodingChoice(words.libraryPage.encodings[name], name.toUpperCase())}
          </option>
        ))}
      </select>
    </label>
  );
}

function More({ count }: { readonly count: number }): JSX.Element | null {
  const words = useConsoleWords();
  return count > 0 ? <p class="empty">{words.libraryPage.andMore(count)}</p> : null;
}
