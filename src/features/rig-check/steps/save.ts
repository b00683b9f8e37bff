import { UserError } from "../../../system/user-error.ts";
import { benchWords } from "../../../words/en.ts";
import { choices, type Dialogue, fault, ok, type Workbench } from "../step.ts";

const words = benchWords.save;

export function* saveStep(workbench: Workbench): Dialogue {
  for (;;) {
    const answer = yield {
      ask: words.ask,
      choices: choices(words.choices),
    };
    if (answer === "leave") return;
    try {
      workbench.save();
      break;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      workbench.report(fault(error.message));
    }
  }
  workbench.report(ok(words.saved));
  yield { ask: words.done, choices: choices({ leave: words.leave }) };
}
