import type { JSX } from "preact";
import type { HostView } from "../../../protocol/views.ts";
import { useConsoleWords } from "../../shared/words.ts";

/** Whether the games to come can all be played with no question asked twice. */
export function QuestionCount({ view: { heats } }: { readonly view: HostView }): JSX.Element | null {
  const words = useConsoleWords();
  const { needed, notYetAsked } = heats.questions;
  if (needed === 0) return null;
  return notYetAsked < needed ? (
    <p class="banner warn">{words.heatsTab.tooFewQuestions(needed, notYetAsked)}</p>
  ) : (
    <p class="banner good">{words.heatsTab.enoughQuestions(needed, notYetAsked)}</p>
  );
}
