import type { JSX } from "preact";
import type { FinishPlan } from "../../../protocol/classroom.ts";
import type { HostView } from "../../../protocol/views.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { useConsoleWords } from "../../shared/words.ts";

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

function planLine(words: ConsoleWords, { questions, questionsInRules, spinsTrimmed }: FinishPlan): string {
  const [fit, all] = [sum(questions), sum(questionsInRules)];
  const trimmed = spinsTrimmed > 0 ? [words.finish.spinsTrimmed(spinsTrimmed)] : [];
  return [fit < all ? words.finish.someFit(fit, all) : words.finish.allFit, ...trimmed].join(", ");
}

/** The finishing time and its plan in one line, or nothing when none is set. */
export function FinishNote({ view }: { readonly view: HostView }): JSX.Element | null {
  const words = useConsoleWords();
  const { finish } = view.rooms;
  if (!finish) return null;
  return (
    <p class="banner small">
      <b>{words.finish.ending(finish.shownAs)}</b>
      {finish.plan && `: ${planLine(words, finish.plan)}`}
    </p>
  );
}
