import { MAX_SEATS, USUAL_SEATS } from "../../../../machines/rules/basics.ts";
import type { PinName } from "../../../rig/pins.ts";
import {
  extrasPins,
  type RigFile,
  USUAL_PIEZO,
  usedPins,
  usualPodiums,
  usualScores,
} from "../../../rig/wiring.ts";
import { choices, type Dialogue, fault, ok, type StepTools } from "../step.ts";

/** Other seats get the diagrams' pins, which the later steps then correct. */
function* chooseSeats(tools: StepTools): Dialogue {
  const words = tools.words.rigCheck.parts;
  for (;;) {
    const draft = tools.draft();
    const value = draft.buzzers.length;
    const seats = Number(
      yield {
        ask: words.askSeats,
        hint: words.seatsHint,
        choices: [],
        entry: { kind: "number", label: words.seatsLabel, least: 1, most: MAX_SEATS, value },
      },
    );
    const kind = seats > USUAL_SEATS && (yield { ask: words.askPodiums, choices: choices(words.podiums) });
    const podiums = usualPodiums(seats, kind === "stops" ? "stops" : "lamps");
    const twoButtons = draft.stops.some((pin) => !draft.buzzers.includes(pin));
    if (seats === value && (!kind || twoButtons === (kind === "stops"))) return;
    const wanted = [...podiums.buzzers, ...podiums.stops, ...podiums.lamps];
    const taken = [draft.ring.pin, ...extrasPins(draft)].filter((pin) => wanted.includes(pin));
    if (taken.length === 0) {
      const { scores } = draft;
      tools.change({ ...draft, ...podiums, ...(scores && { scores: { ...scores, modules: seats } }) });
      return tools.report(
        ok(words.seats(seats, [...new Set([...podiums.buzzers, ...podiums.stops])].join(", "))),
      );
    }
    tools.report(fault(words.taken(taken.join(", "))));
  }
}

function* isFitted(
  tools: StepTools,
  ask: string,
  pins: readonly PinName[],
  without: RigFile,
): Dialogue<boolean> {
  const words = tools.words.rigCheck.parts;
  if (usedPins(without).some((pin) => pins.includes(pin))) return false;
  return (yield { ask, hint: words.otherPins, choices: choices(words.fitted) }) === "yes";
}

/** Asks about each part on the pins that it has, or else on its usual ones if they are free. */
export function* chooseExtras(tools: StepTools): Dialogue {
  const words = tools.words.rigCheck.parts;
  const { piezo = USUAL_PIEZO, ...silent } = tools.draft();
  tools.change(
    (yield* isFitted(tools, words.askPiezo(piezo), [piezo], silent)) ? { ...silent, piezo } : silent,
  );
  const { scores = usualScores(silent.buzzers.length), ...plain } = tools.draft();
  const { data, load, clock } = scores;
  const fitted = yield* isFitted(tools, words.askScores(data, load, clock), [data, load, clock], plain);
  tools.change(fitted ? { ...plain, scores } : plain);
}

function* chooseFaces(tools: StepTools): Dialogue {
  const words = tools.words.rigCheck.parts;
  const answer = yield { ask: words.askFaces, choices: choices(words.faces) };
  const draft = tools.draft();
  const { faces: _, ...ring } = draft.ring;
  tools.change({ ...draft, ring: answer === "usual" ? ring : { ...ring, faces: answer === "always" } });
}

export function* chooseParts(tools: StepTools): Dialogue {
  yield* chooseSeats(tools);
  yield* chooseExtras(tools);
  yield* chooseFaces(tools);
}
