import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Question } from "../../../../machines/rules/question.ts";
import {
  type BankPage,
  type BankSummary,
  type PageRequest,
  QUESTIONS_PER_PAGE,
} from "../../../protocol/library.ts";
import { useConsoleWords } from "../../shared/words.ts";
import type { Send, TabProps } from "../tab-props.ts";
import { QuestionForm } from "./question-form.tsx";
import { QuestionRow } from "./question-row.tsx";

interface Props extends Pick<TabProps, "send" | "act" | "notify"> {
  readonly bank: BankSummary;
}

/** The question in the form, and where it goes. A new one has no `index`. */
interface Editing {
  readonly bank: string;
  readonly revision: number;
  readonly index?: number;
  readonly question: Question;
}

/** A search of a large bank waits for a pause in the typing. */
const TYPING_PAUSE_MS = 150;

/** One page of a bank at a time: the server does the searching, so the bank's size does not matter here. */
export function BankQuestions({
  bank: { id: bank, kind, count, revision },
  send,
  act,
  notify,
}: Props): JSX.Element {
  const words = useConsoleWords();
  const [request, setRequest] = useState<Omit<PageRequest, "bank">>({ page: 0, search: "" });
  const [shown, setShown] = useState<BankPage | null>(null);
  const [editing, setEditing] = useState<Editing | null>(null);
  const top = useRef<HTMLElement>(null);

  useEffect(() => {
    let wanted = true;
    const load = async () => {
      const reply = await act({ type: "list-questions", bank, ...request });
      if (wanted && reply.ok) setShown(reply.result as BankPage);
    };
    const timer = setTimeout(load, request.search ? TYPING_PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [bank, revision, request]);

  const { page = 0, matches = 0, rows = [], categories = [] } = shown ?? {};
  const index = editing?.index;
  const first = page * QUESTIONS_PER_PAGE;
  const turnTo = (other: number) => {
    setRequest({ ...request, page: other });
    top.current?.scrollIntoView();
  };
  const add = () =>
    setEditing({
      bank,
      revision,
      question: { question: "", answer: "", wrong: [], category: request.category },
    });
  const change = async (command: Parameters<Send>[0], confirmation: string) => {
    const reply = await send(command);
    if (!reply.ok) return reply;
    notify(confirmation);
    // A new question goes to the end, so that is the page to show.
    if (index === undefined) setRequest({ search: "", page: count });
    return reply;
  };

  return (
    <section ref={top} class="card stack">
      <div class="row library-fields">
        <label class="field grow">
          {words.libraryPage.search}
          <input
            type="search"
            maxLength={200}
            value={request.search}
            onInput={({ currentTarget }) => setRequest({ ...request, search: currentTarget.value, page: 0 })}
          />
        </label>
        {(categories.length > 1 || request.category !== undefined) && (
          <label class="field">
            {words.libraryPage.roles.category}
            <select
              value={categories.findIndex(({ name }) => name === request.category)}
              onChange={({ currentTarget }) =>
                setRequest({ ...request, category: categories[Number(currentTarget.value)]?.name, page: 0 })
              }
            >
              <option value={-1}>{words.libraryPage.allCategories}</option>
              {categories.map(({ name }, index) => (
                <option key={name} value={index}>
                  {name || words.libraryPage.noCategory}
                </option>
              ))}
            </select>
          </label>
        )}
        {kind === "saved" && (
          <button type="button" class="primary" onClick={add}>
            {words.libraryPage.addQuestion}
          </button>
        )}
      </div>

      {shown && matches === 0 && (
        <p class="empty">{count === 0 ? words.libraryPage.emptyBank : words.libraryPage.noMatch}</p>
      )}
      {shown && matches > 0 && (
        <>
          <ol class="library-list">
            {rows.map(({ index, question, asked }) => (
              <QuestionRow key={index} number={index + 1} question={question}>
                {asked && <span class="muted small">{words.libraryPage.asked}</span>}
                {kind === "saved" && (
                  <button
                    type="button"
                    class="small"
                    aria-label={words.libraryPage.editNumber(index + 1)}
                    onClick={() => setEditing({ bank, revision: shown.revision, index, question })}
                  >
                    {words.libraryPage.edit}
                  </button>
                )}
              </QuestionRow>
            ))}
          </ol>
          <div class="row spread">
            <button type="button" disabled={page === 0} onClick={() => turnTo(page - 1)}>
              {words.libraryPage.previous}
            </button>
            <span class="muted" role="status">
              {words.libraryPage.range(first + 1, first + rows.length, matches)}
            </span>
            <button type="button" disabled={first + rows.length >= matches} onClick={() => turnTo(page + 1)}>
              {words.libraryPage.next}
            </button>
          </div>
        </>
      )}
      {editing && (
        <QuestionForm
          title={index === undefined ? words.libraryPage.addQuestion : words.libraryPage.editQuestion}
          question={editing.question}
          categories={categories}
          onSave={(question) =>
            change({ type: "save-question", ...editing, question }, words.libraryPage.questionSaved)
          }
          onDelete={
            index === undefined
              ? undefined
              : () =>
                  change(
                    { type: "delete-question", bank, revision: editing.revision, index },
                    words.libraryPage.questionDeleted,
                  )
          }
          onClose={() => setEditing(null)}
        />
      )}
    </section>
  );
}
