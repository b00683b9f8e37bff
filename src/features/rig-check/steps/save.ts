import { UserError } from "../../../system/user-error.ts";
import { choices, type Dialogue, fault, ok, type StepTools } from "../step.ts";

export function* saveStep(tools: StepTools): Dialogue {
  const words = tools.words.rigCheck.save;
  for (;;) {
    const answer = yield {
      ask: words.ask,
      choices: choices(words.choices),
    };
    if (answer === "leave") return;
    try {
      tools.save();
      break;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      tools.report(fault(error.message));
    }
  }
  tools.report(ok(words.saved));
  yield { ask: words.done, choices: choices({ leave: words.leave }) };
}
