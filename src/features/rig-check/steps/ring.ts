import { at } from "../../../../machines/rules/basics.ts";
import { SQUARE_COUNT } from "../../../../machines/rules/squares.ts";
import type { Colour } from "../../../rig/ring/colour.ts";
import { squareLeds } from "../../../rig/ring/layout.ts";
import { MAX_LEDS } from "../../../rig/wire/messages.ts";
import type { RingLayout } from "../../../rig/wiring.ts";
import { choices, type Dialogue, everyBeat, fault, light, ok, type StepTools } from "../step.ts";

const WHITE: Colour = [255, 255, 255];
const SQUARE_MS = 500;

function changeRing(tools: StepTools, changes: Partial<RingLayout>): void {
  const draft = tools.draft();
  tools.change({ ...draft, ring: { ...draft.ring, ...changes } });
}

function* countLeds(tools: StepTools): Dialogue<number> {
  const words = tools.words.rigCheck.ring;
  for (;;) {
    const before = tools.draft().ring.leds;
    const leds = Number(
      yield {
        ask: words.askCount,
        hint: words.countHint,
        choices: [],
        entry: {
          kind: "number",
          label: words.countLabel,
          least: SQUARE_COUNT,
          most: MAX_LEDS,
          value: before,
        },
      },
    );
    if (leds !== before) changeRing(tools, { leds, firstLed: 1, ledsPerSquare: null, squares: null });
    light(tools, [0, leds - 1], WHITE);
    const answer = yield {
      ask: words.askEnds,
      hint: words.endsHint,
      choices: choices(words.endsChoices),
    };
    if (answer === "yes") return leds;
    tools.report(fault(answer === "short" ? words.tooFew(leds) : words.tooMany(leds)));
  }
}

/** Where an address sits, counted clockwise from 0 where square 1 begins. */
function* positionOf(tools: StepTools, address: number, ask: string): Dialogue<number> {
  const words = tools.words.rigCheck.ring;
  light(tools, [address], WHITE);
  const answer = yield {
    ask,
    hint: words.litHint,
    choices: [],
    entry: { kind: "position", label: words.positionLabel, least: 1, most: tools.draft().ring.leds },
  };
  return Number(answer) - 1;
}

function* locate(tools: StepTools, leds: number): Dialogue {
  const words = tools.words.rigCheck.ring;
  for (;;) {
    const first = yield* positionOf(tools, 0, words.askLit);
    const second = yield* positionOf(tools, 1, words.askLitAgain);
    const stride = (second - first + leds) % leds;
    if (stride === 1 || stride === leds - 1) {
      const direction = stride === 1 ? "clockwise" : "anticlockwise";
      const firstLed = (stride === 1 ? (leds - first) % leds : first) + 1;
      return changeRing(tools, { direction, firstLed, squares: null });
    }
    tools.report(fault(words.notNeighbours(first + 1, second + 1)));
  }
}

export function* ringStep(tools: StepTools): Dialogue {
  const words = tools.words.rigCheck.ring;
  for (;;) {
    const leds = yield* countLeds(tools);
    tools.report();
    yield* locate(tools, leds);
    const { ring } = tools.draft();
    tools.report(ok(words.learned(leds, words.directions[ring.direction], ring.firstLed)));
    const answer = yield {
      ask: words.askWalk,
      choices: choices(words.walkChoices),
      meanwhile: () =>
        everyBeat(tools.clock, SQUARE_MS, (count) => {
          light(tools, at(squareLeds(ring), count % SQUARE_COUNT), WHITE);
          tools.showing(words.square((count % SQUARE_COUNT) + 1));
        }),
    };
    if (answer === "yes") return;
  }
}
