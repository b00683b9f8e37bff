import type { JSX } from "preact";
import { at } from "../../../../machines/rules/basics.ts";
import type { MissedQuestion } from "../../../protocol/classroom.ts";
import { Maths } from "../../shared/maths.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import { useReply } from "../games/use-reply.ts";
import { isRunning } from "../set-up/draft.ts";
import type { TabProps } from "../tab-props.ts";
import { classRules } from "./class-rules.ts";

export function StillMissed(props: TabProps & { readonly className: string }): JSX.Element | null {
  const words = useConsoleWords();
  const { className, view, act, openTab } = props;
  const { result } = useReply<{ questions: MissedQuestion[] }>(props, { type: "still-missed", className });
  if (!result?.questions.length) return null;

  async function playAgain(): Promise<void> {
    const setUp = await act({ type: "set-up", className, rules: at(classRules(view), 0).name });
    if (setUp.ok && (await act({ type: "start-game", missed: true })).ok) openTab("play");
  }

  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{words.classTab.stillMissed}</h2>
        <button type="button" class="no-print" disabled={isRunning(view)} onClick={playAgain}>
          {words.classTab.playAgain}
        </button>
      </div>
      <p class="muted small">{words.classTab.stillMissedHelp}</p>
      <ol class="report-missed">
        {result.questions.map(({ question, missedBy, askedOf }, index) => (
          <li key={index}>
            <bdi>
              <Maths text={question.question} />
            </bdi>{" "}
            <span class="badge bad">{words.report.missedBy(missedBy, askedOf)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
