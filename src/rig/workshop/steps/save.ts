import { UserError } from "../../../system/user-error.ts";
import { choices, type Dialogue, fault, ok, type Workbench } from "../step.ts";

export function* saveStep(workbench: Workbench): Dialogue {
  for (;;) {
    const answer = yield {
      ask: "Save this as the rig file?",
      choices: choices({ save: "Save", leave: "Leave without saving" }),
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
  workbench.report(ok("Saved. Every game from now on uses this wiring."));
  yield { ask: "The rig file is saved", choices: choices({ leave: "Leave the bench" }) };
}
