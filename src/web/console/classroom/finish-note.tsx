import type { JSX } from "preact";
import type { FinishPlan } from "../../../protocol/rooms.ts";
import type { HostView } from "../../../protocol/views.ts";
import { finishWords as words } from "../../../words/en.ts";

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

function planLine({ questions, questionsInRules, spinsTrimmed }: FinishPlan): string {
  const [fit, all] = [sum(questions), sum(questionsInRules)];
  const trimmed = spinsTrimmed > 0 ? [words.spinsTrimmed(spinsTrimmed)] : [];
  return [fit < all ? words.someFit(fit, all) : words.allFit, ...trimmed].join(", ");
}

/** The finishing time and its plan in one line, or nothing when none is set. */
export function FinishNote({ view }: { readonly view: HostView }): JSX.Element | null {
  const { finish } = view.rooms;
  if (!finish) return null;
  return (
    <p class="banner small">
      <b>{words.ending(finish.shownAs)}</b>
      {finish.plan && `: ${planLine(finish.plan)}`}
    </p>
  );
}
