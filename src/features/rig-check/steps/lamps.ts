import { at, seatsUpTo } from "../../../../machines/rules/basics.ts";
import type { PinName } from "../../../rig/pins.ts";
import { usedPins, usualPodiums } from "../../../rig/wiring.ts";
import { choices, type Dialogue, fault, ok, type StepTools } from "../step.ts";

function* offerLamps(tools: StepTools): Dialogue {
  const words = tools.words.rigCheck.lamps;
  const draft = tools.draft();
  const { lamps } = usualPodiums(draft.buzzers.length);
  if (usedPins(draft).some((pin) => lamps.includes(pin))) return;
  const answer = yield {
    ask: words.askAny(lamps.join(", ")),
    hint: words.anyHint,
    choices: choices(words.anyChoices),
  };
  if (answer === "yes") tools.change({ ...draft, lamps });
}

/** The lamps' pins by seat: none when there are no lamps, and null to start again. */
function* identify(tools: StepTools, pins: readonly PinName[]): Dialogue<PinName[] | null> {
  const words = tools.words.rigCheck.lamps;
  const bySeat: PinName[] = [];
  const seats = seatsUpTo(pins.length).map((seat) => ({ id: `seat${seat}`, label: words.seat(seat) }));
  for (const [index, pin] of pins.entries()) {
    tools.access.lamps(pins.map((each) => each === pin));
    const answer = yield {
      ask: index === 0 ? words.ask : words.askAgain,
      hint: words.hint,
      choices: [...seats, ...choices(words.choices)],
    };
    if (answer === "none") return [];
    const seat = seats.findIndex(({ id }) => id === answer);
    if (seat < 0 || bySeat[seat]) {
      tools.report(fault(seat < 0 ? words.dark(pin) : words.joined(at(bySeat, seat), pin, seat + 1)));
      return null;
    }
    bySeat[seat] = pin;
  }
  return bySeat;
}

export function* lampsStep(tools: StepTools): Dialogue {
  const words = tools.words.rigCheck.lamps;
  if (tools.draft().lamps.length === 0) yield* offerLamps(tools);
  let lamps: PinName[] | null = null;
  while (!lamps) lamps = yield* identify(tools, tools.draft().lamps);
  tools.change({ ...tools.draft(), lamps });
  tools.report(ok(lamps.length > 0 ? words.learned(lamps.join(", ")) : words.none));
}
