import { benchWords } from "../../../words/en.ts";
import { choices, type Dialogue, type Workbench } from "../step.ts";

const words = benchWords.board;

/** The findings here are live, so the step has only to wait for the builder. */
export function* boardStep(workbench: Workbench): Dialogue {
  do {
    if (!workbench.connected()) workbench.lookAtPorts();
    yield {
      ask: words.ask,
      hint: words.hint,
      choices: choices({ next: words.next }),
    };
  } while (!workbench.connected());
}
