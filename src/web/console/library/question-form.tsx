import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasMaths } from "../../../../machines/rules/maths.ts";
import type { Question } from "../../../../machines/rules/question.ts";
import type { Reply } from "../../../protocol/command.ts";
import type { CategoryCount } from "../../../protocol/library.ts";
import { Maths } from "../../shared/maths.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import { MediaFields } from "./media-fields.tsx";

interface Props {
  readonly title: string;
  readonly question: Question;
  readonly categories: readonly CategoryCount[];
  /** The form closes if the reply is good, and otherwise shows it. */
  readonly onSave: (question: Question & { wrong: string[] }) => Promise<Reply>;
  readonly onDelete?: () => Promise<Reply>;
  readonly onClose: () => void;
}

const LEAST_WRONG_FIELDS = 2;

export function QuestionForm({ title, question, categories, onSave, onDelete, onClose }: Props): JSX.Element {
  const words = useConsoleWords();
  const [draft, setDraft] = useState(question);
  const [uploading, setUploading] = useState(false);
  const [leaving, setLeaving] = useState(false);
  const [refusal, setRefusal] = useState("");
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const attempt = async (sent: Promise<Reply>) => {
    const reply = await sent;
    if (reply.ok) dialog.current?.close();
    else setRefusal(reply.error);
  };
  // The dialog's own `cancel` event can be refused only once.
  const guardEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || draft === question) return;
    event.preventDefault();
    setLeaving(true);
  };
  // There is always one empty field, for one more wrong answer.
  const wrongFields = Math.max(LEAST_WRONG_FIELDS, draft.wrong.findLastIndex(Boolean) + 2);
  const wrong = Array.from({ length: wrongFields }, (_, slot) => draft.wrong[slot] ?? "");
  const save = (event: Event) => {
    event.preventDefault();
    attempt(onSave({ ...draft, wrong }));
  };

  return (
    <dialog ref={dialog} aria-labelledby="library-form-title" onClose={onClose} onKeyDown={guardEscape}>
      <form class="stack library-form" onSubmit={save}>
        <h2 id="library-form-title">{title}</h2>
        <TextField
          label={words.libraryPage.roles.question}
          value={draft.question}
          onInput={(question) => setDraft({ ...draft, question })}
        />
        <MediaFields
          attached={draft}
          onChange={(media) => setDraft((latest) => ({ ...latest, ...media }))}
          onBusy={setUploading}
        />
        <TextField
          label={words.libraryPage.roles.answer}
          value={draft.answer}
          onInput={(answer) => setDraft({ ...draft, answer })}
        />
        <TextField
          label={words.questionMedia.accepted}
          value={draft.accepted?.join("\n") ?? ""}
          onInput={(lines) => setDraft({ ...draft, accepted: lines.split("\n") })}
        />
        {wrong.map((text, slot) => (
          <TextField
            key={slot}
            label={words.libraryPage.wrongAnswer(slot + 1)}
            value={text}
            onInput={(typed) => setDraft({ ...draft, wrong: wrong.with(slot, typed) })}
          />
        ))}
        <label class="field">
          {words.libraryPage.roles.category}
          <input
            list="library-categories"
            value={draft.category ?? ""}
            onInput={({ currentTarget }) => setDraft({ ...draft, category: currentTarget.value })}
          />
        </label>
        <datalist id="library-categories">
          {categories.map(({ name }) => name && <option key={name} value={name} />)}
        </datalist>
        {refusal && (
          <p class="banner bad" role="alert">
            {refusal}
          </p>
        )}
        {leaving && (
          <p class="banner warn" role="alert">
            {words.libraryPage.unsaved}
          </p>
        )}
        <div class="row">
          <button type="submit" disabled={uploading} class="primary">
            {words.libraryPage.save}
          </button>
          <button type="button" class="quiet" onClick={() => dialog.current?.close()}>
            {leaving ? words.libraryPage.discard : words.libraryPage.cancel}
          </button>
          {onDelete && (
            <button type="button" class="danger library-apart" onClick={() => attempt(onDelete())}>
              {words.libraryPage.deleteQuestion}
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}

/** A text area, since a one-line field would drop the line breaks of a question from a file. */
function TextField({
  label,
  value,
  onInput,
}: {
  label: string;
  value: string;
  onInput: (text: string) => void;
}): JSX.Element {
  const words = useConsoleWords();
  return (
    <label class="field">
      {label}
      <textarea
        rows={value.length > 50 || value.includes("\n") ? 3 : 1}
        dir="auto"
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      {hasMaths(value) && (
        <span class="library-as-shown" aria-hidden="true">
          <Maths text={value} /> <small class="muted">{words.questionMedia.asShown}</small>
        </span>
      )}
    </label>
  );
}
