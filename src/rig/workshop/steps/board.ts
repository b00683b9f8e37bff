import { choices, type Dialogue, type Workbench } from "../step.ts";

/** The findings here are live, so the step has only to wait for the builder. */
export function* boardStep(workbench: Workbench): Dialogue {
  do {
    yield {
      ask: "Is the Arduino connected?",
      hint: "The bench checks the LEDs, lamps and buttons in turn, and learns how they are wired. Nothing is kept until you save.",
      choices: choices({ next: "Check the LEDs" }),
    };
  } while (!workbench.connected());
}
