import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type BankSummary, MAX_BANK_NAME_LENGTH } from "../../../protocol/library.ts";
import { libraryPageWords as words } from "../../../words/en.ts";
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
  const [deleting, setDeleting] = useState(false);
  const exportCsv = async () => {
    const reply = await act({ type: "export-bank", bank });
    if (reply.ok) download(`${name.replace(/\.\w{1,5}$/, "")}.csv`, String(reply.result), "text/csv");
  };
  const copy = async () => {
    const reply = await act({
      type: "new-bank",
      name: words.copyName(name).slice(0, MAX_BANK_NAME_LENGTH),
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
            {words.bankName}
            <input key={name} defaultValue={name} maxLength={MAX_BANK_NAME_LENGTH} onChange={rename} />
          </label>
        ) : (
          <p class="muted grow">{words.readOnly}</p>
        )}
        {!inPlay && (
          <button
            type="button"
            onClick={() => act({ type: "choose-questions", banks: [bank], categories: [] })}
          >
            {words.putInPlay}
          </button>
        )}
        <button type="button" onClick={copy}>
          {words.copy}
        </button>
        <button type="button" onClick={exportCsv}>
          {words.exportCsv}
        </button>
        {kind === "saved" && (
          <button type="button" class="danger" aria-expanded={deleting} onClick={() => setDeleting(true)}>
            {words.deleteBank}
          </button>
        )}
      </div>
      {deleting && (
        <div class="banner bad row" role="alert">
          <span class="grow">{words.reallyDelete(name)}</span>
          <button type="button" class="danger" onClick={() => act({ type: "delete-bank", bank })}>
            {words.confirmDelete}
          </button>
          <button type="button" class="quiet" onClick={() => setDeleting(false)}>
            {words.cancel}
          </button>
        </div>
      )}
    </section>
  );
}
