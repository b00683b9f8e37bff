import { choices, type Dialogue, type StepTools } from "../step.ts";

/** The findings here are live, so the step has only to wait for the builder. */
export function* boardStep(tools: StepTools): Dialogue {
  const words = tools.words.rigCheck.board;
  do {
    if (!tools.connected()) tools.lookAtPorts();
    yield {
      ask: words.ask,
      hint: words.hint,
      choices: choices({ next: words.next }),
    };
  } while (!tools.connected());
}
