import { at } from "../../../../machines/rules/basics.ts";
import { SQUARE_COUNT } from "../../../../machines/rules/squares.ts";
import type { RingLayout } from "../../rig-schema.ts";
import type { Colour } from "../../ring/colour.ts";
import { squareLeds } from "../../ring/layout.ts";
import { MAX_LEDS } from "../../wire/messages.ts";
import { choices, type Dialogue, everyBeat, fault, light, ok, type Workbench } from "../step.ts";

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
        ask: "How many LEDs are there?",
        hint: "Count only those that go round the board. Leave out the spare end of a strip.",
        choices: [],
        entry: { kind: "number", label: "LEDs", least: SQUARE_COUNT, most: MAX_LEDS, value: before },
      },
    );
    if (leds !== before) changeRing(workbench, { leds, firstLed: 1, ledsPerSquare: null, squares: null });
    light(workbench, [0, leds - 1], WHITE);
    const answer = yield {
      ask: "Are the first and the last LED lit?",
      hint: "On a ring they are neighbours.",
      choices: choices({ yes: "Yes", short: "Two are lit, but not the last", long: "Only one is lit" }),
    };
    if (answer === "yes") return leds;
    workbench.report(
      fault(
        answer === "short"
          ? `There are more than ${leds} LEDs. Count them again.`
          : `LED ${leds} did not light. There are fewer than that, or a dead LED or a broken joint stops the data before it. Count again, or run the "Each LED" step.`,
      ),
    );
  }
}

/** Where an address sits, counted clockwise from 0 where square 1 begins. */
function* positionOf(workbench: Workbench, address: number, ask: string): Dialogue<number> {
  light(workbench, [address], WHITE);
  const answer = yield {
    ask,
    hint: "Face the board as the players do. Count clockwise, from 1 where square 1 should begin.",
    choices: [],
    entry: { kind: "position", label: "Position", least: 1, most: workbench.draft().ring.leds },
  };
  return Number(answer) - 1;
}

function* locate(workbench: Workbench, leds: number): Dialogue {
  for (;;) {
    const first = yield* positionOf(workbench, 0, "Which LED is lit?");
    const second = yield* positionOf(workbench, 1, "Which LED is lit now?");
    const stride = (second - first + leds) % leds;
    if (stride === 1 || stride === leds - 1) {
      const direction = stride === 1 ? "clockwise" : "anticlockwise";
      const firstLed = (stride === 1 ? (leds - first) % leds : first) + 1;
      return changeRing(workbench, { direction, firstLed, squares: null });
    }
    workbench.report(
      fault(
        `Positions ${first + 1} and ${second + 1} are not neighbours, though those two LEDs follow each other on the wire. Count again. For LEDs that do not run round the board in order, list each square's in the rig file.`,
      ),
    );
  }
}

export function* ringStep(workbench: Workbench): Dialogue {
  for (;;) {
    const leds = yield* countLeds(workbench);
    workbench.report();
    yield* locate(workbench, leds);
    const { ring } = workbench.draft();
    workbench.report(ok(`${leds} LEDs run ${ring.direction}, and square 1 begins at LED ${ring.firstLed}.`));
    const answer = yield {
      ask: "Does the light go clockwise from square 1?",
      choices: choices({ yes: "Yes", no: "No, learn the ring again" }),
      meanwhile: () =>
        everyBeat(workbench.clock, SQUARE_MS, (count) => {
          light(workbench, at(squareLeds(ring), count % SQUARE_COUNT), WHITE);
          workbench.showing(`Square ${(count % SQUARE_COUNT) + 1}`);
        }),
    };
    if (answer === "yes") return;
  }
}
