import type { Finding } from "../../../protocol/workshop.ts";
import type { Cancel } from "../../../system/clock.ts";
import { type PinName, UNO_FREE_PINS } from "../../pins.ts";
import type { RigFile } from "../../rig-schema.ts";
import { buttonName, type WiredButton, wiredButtons } from "../button-watch.ts";
import { choices, type Dialogue, fault, ok, type Workbench, warning } from "../step.ts";

/** A pin that has been still for this long is at rest. */
const REST_MS = 400;

/** Answers with the first pin to go and come back, once it is at rest or another pin moves. */
function onTap({ bench, clock }: Workbench, moved: Set<PinName>, answer: (pin: PinName) => void): Cancel {
  let tapped: PinName | null = null;
  let stopWaiting: Cancel = () => {};
  const stopListening = bench.onPin(({ pin }) => {
    const back = moved.has(pin);
    moved.add(pin);
    if (tapped && tapped !== pin) return answer(tapped);
    if (!back) return;
    tapped = pin;
    stopWaiting();
    stopWaiting = clock.after(REST_MS, () => answer(pin));
  });
  return () => {
    stopListening();
    stopWaiting();
  };
}

function silence(workbench: Workbench, wanted: WiredButton, learned: readonly WiredButton[]): Finding {
  const levels = workbench.bench.levels();
  // The board's own LED can hold D13 low.
  const suspects = UNO_FREE_PINS.filter((pin) => pin !== "D13" || pin === wanted.pin);
  const low = suspects.filter((pin) => levels[pin] === false && !learned.some((each) => each.pin === pin));
  const cause =
    low.length > 0
      ? `${low.join(" or ")} is held at ground, so the button may be stuck: free its cap, and look for a bare wire.`
      : "A wire is off, or it is on a pin that the LEDs or lamps have. It needs COM to GND, and NO to a free pin.";
  return fault(`No pin moves with ${buttonName(wanted)}. ${cause}`);
}

/** A seat with one button uses it for both. A seat with none gets a pin that nothing presses. */
function withButtons(
  workbench: Workbench,
  learned: readonly WiredButton[],
  closed: readonly PinName[],
): RigFile {
  const draft = workbench.draft();
  const levels = workbench.bench.levels();
  const taken = [draft.ring.pin, ...draft.lamps, ...learned.map(({ pin }) => pin)];
  const idle = UNO_FREE_PINS.filter((pin) => !taken.includes(pin)).sort(
    (a, b) => Number(levels[a] === false) - Number(levels[b] === false),
  );
  const seats = draft.buzzers.map((pin, index) => {
    const own = learned.filter(({ seat }) => seat === index + 1).map((each) => each.pin);
    const buzzer = own[0] ?? idle.shift() ?? pin;
    return { buzzer, stop: own[1] ?? buzzer };
  });
  return {
    ...draft,
    buzzers: seats.map(({ buzzer }) => buzzer),
    stops: seats.map(({ stop }) => stop),
    normallyClosed: [...new Set(closed)],
  };
}

function* learnPin(
  workbench: Workbench,
  wanted: WiredButton,
  learned: readonly WiredButton[],
  moved: Set<PinName>,
): Dialogue<PinName | null> {
  const own = learned.some(({ seat }) => seat === wanted.seat);
  let silent = false;
  for (;;) {
    const answer = yield {
      ask: `Press ${buttonName(wanted)}`,
      hint: own
        ? "Press once and let go. If one button serves as both, press the buzzer again."
        : "Press once and let go. Seat 1 is farthest to the host's left.",
      choices: silent
        ? choices({ without: own ? "Use the buzzer for both" : "Go on without it" })
        : choices({ silent: "Nothing happens" }),
      meanwhile: (tapped) => onTap(workbench, moved, tapped),
    };
    if (answer === "without") return null;
    if (answer === "silent") {
      silent = true;
      workbench.report(silence(workbench, wanted, learned));
      continue;
    }
    const owner = learned.find(({ pin, seat }) => pin === answer && seat !== wanted.seat);
    if (!owner) return answer;
    moved.delete(answer);
    workbench.report(
      fault(
        `That was ${answer}, which is ${buttonName(owner)}. If you pressed the right button, the two share a wire: give each its own pin.`,
      ),
    );
  }
}

/** A pin at ground may also be a button that is still held, and only the builder can tell. */
function* isNormallyClosed({ bench }: Workbench, wired: WiredButton): Dialogue<boolean> {
  if (bench.levels()[wired.pin] !== false) return false;
  yield {
    ask: `Let go of ${buttonName(wired)}`,
    hint: `${wired.pin} is at ground. If it stays there, the switch is normally closed, which works too.`,
    choices: choices({ released: "Nobody is pressing it" }),
  };
  return bench.levels()[wired.pin] === false;
}

function* learnPins(workbench: Workbench): Dialogue {
  const learned: WiredButton[] = [];
  const closed: PinName[] = [];
  const missing: Finding[] = [];
  const moved = new Set<PinName>();
  for (const wanted of wiredButtons(workbench.draft())) {
    const pin = yield* learnPin(workbench, wanted, learned, moved);
    if (pin) {
      learned.push({ ...wanted, pin });
      if (closed.includes(pin) || (yield* isNormallyClosed(workbench, { ...wanted, pin }))) closed.push(pin);
      moved.delete(pin);
      workbench.report(ok(`${pin} is ${buttonName(wanted)}.`));
    } else {
      missing.push(
        warning(
          `There is no pin for ${buttonName(wanted)}. The seat's other button, a key or a phone stands in. Mend it, then learn the pins again.`,
        ),
      );
      workbench.report();
    }
  }
  workbench.change(withButtons(workbench, learned, closed));
  workbench.report(ok(`Learned the pins of ${learned.length} buttons.`), ...missing);
}

export function* buttonsStep(workbench: Workbench): Dialogue {
  const tryEach = {
    ask: "Try each button",
    hint: "Each press should show against the right seat and button.",
    showsButtons: true,
  };
  let answer = yield {
    ...tryEach,
    choices: choices({ learn: "Learn the pins", next: "They are all right" }),
  };
  while (answer === "learn") {
    yield* learnPins(workbench);
    answer = yield {
      ...tryEach,
      choices: choices({ next: "They are all right", learn: "Learn the pins again" }),
    };
  }
}
