import { choices, type Dialogue, type StepTools } from "../step.ts";
import { chooseParts } from "./parts.ts";

/** The findings here are live, so the step has only to wait for the builder. */
export function* boardStep(tools: StepTools): Dialogue {
  const words = tools.words.rigCheck.board;
  for (;;) {
    if (!tools.connected()) tools.lookAtPorts();
    const answer = yield {
      ask: words.ask,
      hint: words.hint,
      choices: choices({ next: words.next, parts: words.parts }),
    };
    if (answer === "parts") yield* chooseParts(tools);
    else if (tools.connected()) return;
  }
}
