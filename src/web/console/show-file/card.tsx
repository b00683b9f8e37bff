import "./show-file.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type ImportPreview, SHOW_FILE_ENDING } from "../../../protocol/show-file.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { download } from "../download.ts";
import type { TabProps } from "../tab-props.ts";
import { fetchShowFile, type Outcome, sendShowFile } from "./requests.ts";

const TONES = { new: "good", replace: "warn", same: "", kept: "bad" };

export const isShowFile = ({ name }: File): boolean => name.toLowerCase().endsWith(SHOW_FILE_ENDING);

function Changes({ changes }: Pick<ImportPreview, "changes">): JSX.Element {
  const { actions } = useConsoleWords().showFileCard;
  return (
    <ul class="show-changes">
      {changes.map(({ action, what, before, note }, index) => (
        <li key={index}>
          <span class={`badge ${TONES[action]}`}>{actions[action]}</span>
          <span class={action === "same" ? "muted" : undefined}>
            {before ?? what}
            {before && <span>→ {what}</span>}
            {note && <small class="muted">{note}</small>}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** Export, and import by way of a preview. */
export function ShowFileCard({ view, notify, dropped, takeDropped }: TabProps): JSX.Element {
  const { showFileCard: words, connection } = useConsoleWords();
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [chosen, setChosen] = useState<(ImportPreview & { readonly file: File }) | null>(null);

  async function attempt<Result>(request: Promise<Outcome<Result>>, file?: File): Promise<Result | null> {
    setBusy(true);
    const outcome = await request;
    setBusy(false);
    setRefusal(outcome.ok ? null : file ? `${file.name}: ${outcome.error}` : outcome.error);
    return outcome.ok ? outcome.result : null;
  }

  async function save(): Promise<void> {
    const bytes = await attempt(fetchShowFile(connection.offline));
    if (!bytes) return;
    const name = view.look.title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "show";
    download(`${name}${SHOW_FILE_ENDING}`, bytes, "application/octet-stream");
    notify(words.exported);
  }

  async function choose(file: File | undefined): Promise<void> {
    if (!file) return;
    setChosen(null);
    const preview = await attempt(sendShowFile("/check", file, connection.offline), file);
    setChosen(preview && { ...preview, file });
  }

  async function confirm({ file, replace }: NonNullable<typeof chosen>): Promise<void> {
    const done = await attempt(
      sendShowFile(`/import?replace=${replace ?? ""}`, file, connection.offline),
      file,
    );
    setChosen(null);
    if (done) notify(words.imported);
  }

  useEffect(() => {
    if (!dropped.some(isShowFile)) return;
    takeDropped();
    void choose(dropped.find(isShowFile));
  }, [dropped]);

  const changesAny = chosen?.changes.some(({ action }) => action === "new" || action === "replace");
  return (
    <section class="card stack show-file" aria-label={words.heading} aria-busy={busy}>
      <div class="row">
        <h2 class="grow">{words.heading}</h2>
        <span class="muted small" role="status">
          {busy && words.busy}
        </span>
        <div class="row">
          <button type="button" class="small" disabled={busy} onClick={save}>
            {words.export}
          </button>
          <button type="button" class="small" disabled={busy} onClick={() => picker.current?.click()}>
            {words.import}
          </button>
        </div>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            void choose(currentTarget.files?.[0]);
            currentTarget.value = "";
          }}
        />
      </div>
      {!chosen && <p class="muted small">{words.help}</p>}
      {refusal && (
        <p class="banner bad" role="alert">
          {refusal}
        </p>
      )}
      {chosen && (
        <>
          <h3>{words.preview(chosen.file.name)}</h3>
          <Changes changes={chosen.changes} />
          {chosen.replace && <p class="muted small">{words.copiesKept}</p>}
          <div class="row">
            {changesAny ? (
              <button type="button" class="primary" disabled={busy} onClick={() => confirm(chosen)}>
                {chosen.replace ? words.confirmReplacing : words.confirm}
              </button>
            ) : (
              <p>{words.nothingNew}</p>
            )}
            <button type="button" class="quiet" disabled={busy} onClick={() => setChosen(null)}>
              {words.cancel}
            </button>
          </div>
        </>
      )}
    </section>
  );
}
