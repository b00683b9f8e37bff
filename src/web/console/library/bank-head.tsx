import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type BankSummary, type ExportedBank, MAX_BANK_NAME_LENGTH } from "../../../protocol/library.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { download } from "../download.ts";
import type { Send } from "../tab-props.ts";

interface Props {
  readonly bank: BankSummary;
  readonly inPlay: boolean;
  readonly act: Send;
  readonly onOpen: (bank: string) => void;
}

/** A bank's name, and what can be done with it as a whole. */
export function BankHead({ bank: { id: bank, name, kind }, inPlay, act, onOpen }: Props): JSX.Element {
  const words = useConsoleWords();
  const [deleting, setDeleting] = useState(false);
  const exportCsv = async () => {
    const reply = await act({ type: "export-bank", bank });
    if (!reply.ok) return;
    const [file, exported] = [name.replace(/\.\w{1,5}$/, ""), reply.result as ExportedBank];
    if (typeof exported === "string") return download(`${file}.csv`, exported, "text/csv");
    download(
      `${file}.zip`,
      Uint8Array.from(atob(exported.zip), (char) => char.charCodeAt(0)),
      "application/zip",
    );
  };
  const copy = async () => {
    const reply = await act({
      type: "new-bank",
      name: words.libraryPage.copyName(name).slice(0, MAX_BANK_NAME_LENGTH),
      copyOf: bank,
    });
    if (reply.ok) onOpen(String(reply.result));
  };
  const rename = ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => {
    if (field.value.trim() === "") field.value = name;
    else act({ type: "rename-bank", bank, name: field.value });
  };

  return (
    <section class="card stack">
      <h2 class={kind === "saved" ? "unseen" : undefined}>{name}</h2>
      <div class="row library-fields">
        {kind === "saved" ? (
          <label class="field grow">
            {words.libraryPage.bankName}
            <input key={name} defaultValue={name} maxLength={MAX_BANK_NAME_LENGTH} onChange={rename} />
          </label>
        ) : (
          <p class="muted grow">{words.libraryPage.readOnly}</p>
        )}
        {!inPlay && (
          <button
            type="button"
            onClick={() => act({ type: "choose-questions", banks: [bank], categories: [] })}
          >
            {words.libraryPage.putInPlay}
          </button>
        )}
        <button type="button" onClick={copy}>
          {words.libraryPage.copy}
        </button>
        <button type="button" onClick={exportCsv}>
          {words.libraryPage.exportCsv}
        </button>
        {kind === "saved" && (
          <button type="button" class="danger" aria-expanded={deleting} onClick={() => setDeleting(true)}>
            {words.libraryPage.deleteBank}
          </button>
        )}
      </div>
      {deleting && (
        <div class="banner bad row" role="alert">
          <span class="grow">{words.libraryPage.reallyDelete(name)}</span>
          <button type="button" class="danger" onClick={() => act({ type: "delete-bank", bank })}>
            {words.libraryPage.confirmDelete}
          </button>
          <button type="button" class="quiet" onClick={() => setDeleting(false)}>
            {words.libraryPage.cancel}
          </button>
        </div>
      )}
    </section>
  );
}
