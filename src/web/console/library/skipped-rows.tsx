import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Preview } from "../../../protocol/library.ts";
import { useConsoleWords } from "../../shared/words.ts";
import type { Send } from "../tab-props.ts";
import { QuestionForm } from "./question-form.tsx";

interface Props {
  readonly preview: Preview;
  readonly send: Send;
  readonly onMended: (preview: Preview) => void;
}

export function SkippedRows({ preview, send, onMended }: Props): JSX.Element {
  const words = useConsoleWords();
  const [mending, setMending] = useState<Preview["skipped"][number] | null>(null);
  return (
    <>
      <ul class="library-list">
        {preview.skipped.map((skip) => (
          <li key={skip.index}>
            <span class="badge warn">{words.libraryPage.line(skip.line)}</span>
            <div class="grow">
              <p class="library-typed" dir="auto">
                {[skip.typed?.question, skip.typed?.answer, ...(skip.typed?.wrong ?? [])]
                  .filter(Boolean)
                  .join(" · ")}
              </p>
              <p class="muted small library-reason">{skip.reason}</p>
            </div>
            <button
              type="button"
              class="small"
              aria-label={words.libraryPage.mendLine(skip.line)}
              onClick={() => setMending(skip)}
            >
              {words.libraryPage.mend}
            </button>
          </li>
        ))}
      </ul>
      {mending && (
        <QuestionForm
          title={words.libraryPage.mendLine(mending.line)}
          question={mending.typed ?? { question: "", answer: "", wrong: [] }}
          categories={[]}
          onSave={async (question) => {
            const reply = await send({
              type: "mend-skipped",
              preview: preview.id,
              index: mending.index,
              question,
            });
            if (reply.ok) onMended(reply.result as Preview);
            return reply;
          }}
          onClose={() => setMending(null)}
        />
      )}
    </>
  );
}
