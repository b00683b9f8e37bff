import { at } from "../../../../machines/rules/basics.ts";
import type { PinName } from "../../pins.ts";
import { DEFAULT_RIG_FILE } from "../../rig-file.ts";
import { wiredButtons } from "../button-watch.ts";
import { choices, type Dialogue, fault, ok, type Workbench } from "../step.ts";

function* offerLamps(workbench: Workbench): Dialogue {
  const draft = workbench.draft();
  const { lamps } = DEFAULT_RIG_FILE;
  const taken = [draft.ring.pin, ...wiredButtons(draft).map(({ pin }) => pin)];
  if (taken.some((pin) => lamps.includes(pin))) return;
  const answer = yield {
    ask: `Are there podium lamps on ${lamps.join(", ")}?`,
    hint: "For lamps on other pins, name them in the rig file.",
    choices: choices({ none: "There are no lamps", yes: "Yes" }),
  };
  if (answer === "yes") workbench.change({ ...draft, lamps });
}

/** The lamps' pins by seat: none when there are no lamps, and null to start again. */
function* identify(workbench: Workbench, pins: readonly PinName[]): Dialogue<PinName[] | null> {
  const bySeat: PinName[] = [];
  for (const [index, pin] of pins.entries()) {
    workbench.bench.lamps(pins.map((each) => each === pin));
    const answer = yield {
      ask: index === 0 ? "Whose lamp is lit?" : "Whose lamp is lit now?",
      hint: "Seat 1 is farthest to the host's left.",
      choices: choices({
        seat1: "Seat 1",
        seat2: "Seat 2",
        seat3: "Seat 3",
        dark: "None is lit",
        none: "There are no lamps",
      }),
    };
    if (answer === "none") return [];
    const seat = ["seat1", "seat2", "seat3"].indexOf(answer);
    if (seat < 0 || bySeat[seat]) {
      workbench.report(
        fault(
          seat < 0
            ? `The lamp on ${pin} is dark. Its LED is the wrong way round, or it needs a transistor and its own supply. The long leg goes towards the pin.`
            : `${at(bySeat, seat)} and ${pin} both light seat ${seat + 1}'s lamp, so their wires touch. Part them.`,
        ),
      );
      return null;
    }
    bySeat[seat] = pin;
  }
  return bySeat;
}

export function* lampsStep(workbench: Workbench): Dialogue {
  if (workbench.draft().lamps.length === 0) yield* offerLamps(workbench);
  let lamps: PinName[] | null = null;
  while (!lamps) lamps = yield* identify(workbench, workbench.draft().lamps);
  workbench.change({ ...workbench.draft(), lamps });
  workbench.report(
    ok(lamps.length > 0 ? `The lamps are on ${lamps.join(", ")}.` : "The podiums have no lamps."),
  );
}
