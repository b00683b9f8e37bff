import { at } from "../../../../machines/rules/basics.ts";
import { SQUARE_COUNT } from "../../../../machines/rules/squares.ts";
import type { RingLayout } from "../../../rig/rig-schema.ts";
import type { Colour } from "../../../rig/ring/colour.ts";
import { squareLeds } from "../../../rig/ring/layout.ts";
import { MAX_LEDS } from "../../../rig/wire/messages.ts";
import { benchWords } from "../../../words/en.ts";
import { choices, type Dialogue, everyBeat, fault, light, ok, type Workbench } from "../step.ts";

const words = benchWords.ring;

const WHITE: Colour = [255, 255, 255];
const SQUARE_MS = 500;

function changeRing(workbench: Workbench, changes: Partial<RingLayout>): void {
  const draft = workbench.draft();
  workbench.change({ ...draft, ring: { ...draft.ring, ...changes } });
}

function* countLeds(workbench: Workbench): Dialogue<number> {
  for (;;) {
    const before = workbench.draft().ring.leds;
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
    if (leds !== before) changeRing(workbench, { leds, firstLed: 1, ledsPerSquare: null, squares: null });
    light(workbench, [0, leds - 1], WHITE);
    const answer = yield {
      ask: words.askEnds,
      hint: words.endsHint,
      choices: choices(words.endsChoices),
    };
    if (answer === "yes") return leds;
    workbench.report(fault(answer === "short" ? words.tooFew(leds) : words.tooMany(leds)));
  }
}

/** Where an address sits, counted clockwise from 0 where square 1 begins. */
function* positionOf(workbench: Workbench, address: number, ask: string): Dialogue<number> {
  light(workbench, [address], WHITE);
  const answer = yield {
    ask,
    hint: words.litHint,
    choices: [],
    entry: { kind: "position", label: words.positionLabel, least: 1, most: workbench.draft().ring.leds },
  };
  return Number(answer) - 1;
}

function* locate(workbench: Workbench, leds: number): Dialogue {
  for (;;) {
    const first = yield* positionOf(workbench, 0, words.askLit);
    const second = yield* positionOf(workbench, 1, words.askLitAgain);
    const stride = (second - first + leds) % leds;
    if (stride === 1 || stride === leds - 1) {
      const direction = stride === 1 ? "clockwise" : "anticlockwise";
      const firstLed = (stride === 1 ? (leds - first) % leds : first) + 1;
      return changeRing(workbench, { direction, firstLed, squares: null });
    }
    workbench.report(fault(words.notNeighbours(first + 1, second + 1)));
  }
}

export function* ringStep(workbench: Workbench): Dialogue {
  for (;;) {
    const leds = yield* countLeds(workbench);
    workbench.report();
    yield* locate(workbench, leds);
    const { ring } = workbench.draft();
    workbench.report(ok(words.learned(leds, words.directions[ring.direction], ring.firstLed)));
    const answer = yield {
      ask: words.askWalk,
      choices: choices(words.walkChoices),
      meanwhile: () =>
        everyBeat(workbench.clock, SQUARE_MS, (count) => {
          light(workbench, at(squareLeds(ring), count % SQUARE_COUNT), WHITE);
          workbench.showing(words.square((count % SQUARE_COUNT) + 1));
        }),
    };
    if (answer === "yes") return;
  }
}
