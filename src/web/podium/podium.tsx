import { QuestionMedia } from "./question-media.tsx";
import "./podium.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../machines/rules/basics.ts";
import type { Command } from "../../protocol/commands.ts";
import { FitText } from "../shared/fit-text.tsx";
import { usePodiumWords } from "../shared/words.ts";
import { Controls } from "./controls.tsx";
import { Leave } from "./leave.tsx";
import { notice, type PhoneProps } from "./screen.ts";
import { screenOf } from "./screen-of.ts";
import { Standing } from "./standing.tsx";

export function Podium({ view, seat, send, connected }: PhoneProps & { readonly seat: Seat }): JSX.Element {
  const words = usePodiumWords();
  const { name, heading, question, body, mayLeave } = connected
    ? screenOf(words, view, seat)
    : notice("reconnecting", { title: words.podium.reconnecting, detail: words.podium.seatIsKept });
  const moment = [name, seat, view.game?.id, view.game?.window].join();
  const [refusal, setRefusal] = useState<{ moment: string; text: string } | null>(null);
  async function act(command: Command): Promise<void> {
    const reply = await send(command);
    setRefusal(reply.ok || reply.reason === "stale" ? null : { moment, text: reply.error });
  }
  // New controls must settle before they act. The buzzer stays the same one as it opens, under a waiting finger.
  const controlsKey = body.kind === "buzzer" || body.kind === "notice" ? body.kind : moment;
  return (
    <main class="podium" data-seat={seat} data-screen={name}>
      <Standing view={view} seat={seat} />
      {heading && <FitText class="heading" text={heading} maths />}
      {question && <QuestionMedia question={question} />}
      <Controls key={controlsKey} body={body} act={act} />
      {refusal?.moment === moment && (
        <p class="refusal" role="alert">
          {refusal.text}
        </p>
      )}
      {mayLeave && <Leave leave={() => act({ type: "leave" })} />}
    </main>
  );
}
