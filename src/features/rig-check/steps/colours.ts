import { SQUARE_COUNT } from "../../../../machines/rules/squares.ts";
import { type PinName, UNO_FREE_PINS } from "../../../rig/pins.ts";
import type { Colour } from "../../../rig/ring/colour.ts";
import { COLOUR_ORDERS } from "../../../rig/wire/messages.ts";
import { extrasPins, type RigFile } from "../../../rig/wiring.ts";
import { choices, type Dialogue, fault, light, ok, type StepTools } from "../step.ts";

export const PRIMARIES = [
  { letter: "R", colour: [255, 0, 0] },
  { letter: "G", colour: [0, 255, 0] },
  { letter: "B", colour: [0, 0, 255] },
] as const satisfies readonly { letter: string; colour: Colour }[];

/** Every build has this many, and they stay within USB's limit whatever the rig file says. */
const FIRST_LEDS = Array.from({ length: SQUARE_COUNT }, (_, led) => led);

/** Whatever had that pin gets the ring's old one, until its own step learns better. */
function withRingOn(draft: RigFile, pin: PinName): RigFile {
  const moved = (pins: readonly PinName[]) => pins.map((each) => (each === pin ? draft.ring.pin : each));
  return {
    ...draft,
    ring: { ...draft.ring, pin },
    buzzers: moved(draft.buzzers),
    stops: moved(draft.stops),
    lamps: moved(draft.lamps),
    normallyClosed: moved(draft.normallyClosed),
  };
}

function* findDataPin(tools: StepTools): Dialogue {
  const words = tools.words.rigCheck.colours;
  const { pin } = tools.draft().ring;
  tools.report(fault(words.dark(pin)));
  const answer = yield {
    ask: words.askPin,
    hint: words.pinHint,
    choices: UNO_FREE_PINS.filter((id) => !extrasPins(tools.draft()).includes(id)).map((id) => ({
      id,
      label: id,
    })),
  };
  tools.change(withRingOn(tools.draft(), answer));
}

/** The letter of the colour that the builder sees, or null after a fault. */
function* colourSeen(tools: StepTools, colour: Colour, ask: string): Dialogue<string | null> {
  const words = tools.words.rigCheck.colours;
  light(tools, FIRST_LEDS, colour);
  const answer = yield {
    ask,
    hint: words.hint,
    choices: choices(words.choices),
  };
  if (answer === "dark") yield* findDataPin(tools);
  else if (answer !== "mixed") return answer;
  else {
    tools.report(fault(words.mixed));
  }
  return null;
}

export function* coloursStep(tools: StepTools): Dialogue {
  const words = tools.words.rigCheck.colours;
  for (;;) {
    const red = yield* colourSeen(tools, PRIMARIES[0].colour, words.ask);
    const green = red && (yield* colourSeen(tools, PRIMARIES[1].colour, words.askAgain));
    if (!green) continue;
    const draft = tools.draft();
    const sent = draft.ring.colourOrder;
    const colourOrder = COLOUR_ORDERS.find(
      (order) => order[sent.indexOf("R")] === red && order[sent.indexOf("G")] === green,
    );
    if (colourOrder) {
      tools.change({ ...draft, ring: { ...draft.ring, colourOrder } });
      return tools.report(ok(words.learned(draft.ring.pin, colourOrder)));
    }
    tools.report(fault(words.frozen));
  }
}
