import { SQUARE_COUNT } from "../../../../machines/rules/squares.ts";
import { type PinName, UNO_FREE_PINS } from "../../pins.ts";
import type { RigFile } from "../../rig-schema.ts";
import type { Colour } from "../../ring/colour.ts";
import { COLOUR_ORDERS } from "../../wire/messages.ts";
import { choices, type Dialogue, fault, light, ok, type Workbench } from "../step.ts";

export const PRIMARIES = [
  { letter: "R", name: "red", colour: [255, 0, 0] },
  { letter: "G", name: "green", colour: [0, 255, 0] },
  { letter: "B", name: "blue", colour: [0, 0, 255] },
] as const satisfies readonly { letter: string; name: string; colour: Colour }[];

/** Every build has this many, and they stay within USB's limit whatever the rig file says. */
const FIRST_LEDS = Array.from({ length: SQUARE_COUNT }, (_, led) => led);

/** Whatever had that pin gets the ring's old one, until its own step learns better. */
function withRingOn(draft: RigFile, pin: PinName): RigFile {
  const moved = (pins: readonly PinName[]) => pins.map((each) => (each === pin ? draft.ring.pin : each));
  return {
    ring: { ...draft.ring, pin },
    buzzers: moved(draft.buzzers),
    stops: moved(draft.stops),
    lamps: moved(draft.lamps),
    normallyClosed: moved(draft.normallyClosed),
  };
}

function* findDataPin(workbench: Workbench): Dialogue {
  const { pin } = workbench.draft().ring;
  workbench.report(
    fault(
      `No light from ${pin}. The data wire is on another pin or at the LEDs' DOUT end, or they lack 5 V or a ground shared with the Arduino. Check those three wires.`,
    ),
  );
  const answer = yield {
    ask: "Which pin is the data wire on?",
    hint: "Read it off the board. A button's pin would be shorted to ground by a press, so do not guess.",
    choices: UNO_FREE_PINS.map((id) => ({ id, label: id })),
  };
  workbench.change(withRingOn(workbench.draft(), answer));
}

/** The letter of the colour that the builder sees, or null after a fault. */
function* colourSeen(workbench: Workbench, colour: Colour, ask: string): Dialogue<string | null> {
  light(workbench, FIRST_LEDS, colour);
  const answer = yield {
    ask,
    hint: "Say what you see. LEDs differ in the order that they take their colours.",
    choices: choices({ R: "Red", G: "Green", B: "Blue", mixed: "Several colours", dark: "Nothing is lit" }),
  };
  if (answer === "dark") yield* findDataPin(workbench);
  else if (answer !== "mixed") return answer;
  else {
    workbench.report(
      fault(
        "A repeating pattern of colours means RGBW LEDs, which bigboard cannot drive: use WS2812B. Random colours mean a loose ground or a long data wire: shorten it, with the 330 Ω resistor at the LEDs' end.",
      ),
    );
  }
  return null;
}

export function* coloursStep(workbench: Workbench): Dialogue {
  for (;;) {
    const red = yield* colourSeen(workbench, PRIMARIES[0].colour, "What colour are the LEDs?");
    const green = red && (yield* colourSeen(workbench, PRIMARIES[1].colour, "And what colour are they now?"));
    if (!green) continue;
    const draft = workbench.draft();
    const sent = draft.ring.colourOrder;
    const colourOrder = COLOUR_ORDERS.find(
      (order) => order[sent.indexOf("R")] === red && order[sent.indexOf("G")] === green,
    );
    if (colourOrder) {
      workbench.change({ ...draft, ring: { ...draft.ring, colourOrder } });
      return workbench.report(
        ok(`The LEDs are on ${draft.ring.pin}, and their colour order is ${colourOrder}.`),
      );
    }
    workbench.report(
      fault(
        "The colour did not change, so the LEDs have stopped hearing the Arduino. Check the data wire and the ground.",
      ),
    );
  }
}
