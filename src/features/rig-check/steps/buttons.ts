import type { Finding } from "../../../protocol/rig-check.ts";
import { type PinName, UNO_FREE_PINS } from "../../../rig/pins.ts";
import { outputPins, type RigFile } from "../../../rig/wiring.ts";
import type { Cancel } from "../../../system/clock.ts";
import { buttonName, type WiredButton, wiredButtons } from "../button-watch.ts";
import { choices, type Dialogue, fault, ok, type StepTools, warning } from "../step.ts";

/** A pin that has been still for this long is at rest. */
const REST_MS = 400;

/** Answers with the first pin to go and come back, once it is at rest or another pin moves. */
function onTap({ access, clock }: StepTools, moved: Set<PinName>, answer: (pin: PinName) => void): Cancel {
  let tapped: PinName | null = null;
  let stopWaiting: Cancel = () => {};
  const stopListening = access.onPin(({ pin }) => {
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

function silence(tools: StepTools, wanted: WiredButton, learned: readonly WiredButton[]): Finding {
  const words = tools.words.rigCheck.buttons;
  const levels = tools.access.levels();
  // The board's own LED can hold D13 low.
  const suspects = UNO_FREE_PINS.filter((pin) => pin !== "D13" || pin === wanted.pin);
  const low = suspects.filter((pin) => levels[pin] === false && !learned.some((each) => each.pin === pin));
  const cause = low.length > 0 ? words.heldLow(low.join(", ")) : words.wireOff;
  return fault(words.noPin(buttonName(tools.words, wanted), cause));
}

/** A seat with one button uses it for both. A seat with none gets a pin that nothing presses. */
function withButtons(tools: StepTools, learned: readonly WiredButton[], closed: readonly PinName[]): RigFile {
  const draft = tools.draft();
  const levels = tools.access.levels();
  const taken = [...outputPins(draft), ...learned.map(({ pin }) => pin)];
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
  tools: StepTools,
  wanted: WiredButton,
  learned: readonly WiredButton[],
  moved: Set<PinName>,
): Dialogue<PinName | null> {
  const words = tools.words.rigCheck.buttons;
  const own = learned.some(({ seat }) => seat === wanted.seat);
  let silent = false;
  for (;;) {
    const answer = yield {
      ask: words.askPress(buttonName(tools.words, wanted)),
      hint: own ? words.stopHint : words.pressHint,
      choices: silent
        ? choices({ without: own ? words.useBuzzer : words.goWithout })
        : choices({ silent: words.silent }),
      meanwhile: (tapped) => onTap(tools, moved, tapped),
    };
    if (answer === "without") return null;
    if (answer === "silent") {
      silent = true;
      tools.report(silence(tools, wanted, learned));
      continue;
    }
    const owner = learned.find(({ pin, seat }) => pin === answer && seat !== wanted.seat);
    if (!owner) return answer;
    moved.delete(answer);
    tools.report(fault(words.taken(answer, buttonName(tools.words, owner))));
  }
}

/** A pin at ground may also be a button that is still held, and only the builder can tell. */
function* isNormallyClosed(tools: StepTools, wired: WiredButton): Dialogue<boolean> {
  const words = tools.words.rigCheck.buttons;
  const { access } = tools;
  if (access.levels()[wired.pin] !== false) return false;
  yield {
    ask: words.askRelease(buttonName(tools.words, wired)),
    hint: words.releaseHint(wired.pin),
    choices: choices({ released: words.released }),
  };
  return access.levels()[wired.pin] === false;
}

function* learnPins(tools: StepTools): Dialogue {
  const words = tools.words.rigCheck.buttons;
  const learned: WiredButton[] = [];
  const closed: PinName[] = [];
  const missing: Finding[] = [];
  const moved = new Set<PinName>();
  for (const wanted of wiredButtons(tools.draft())) {
    const pin = yield* learnPin(tools, wanted, learned, moved);
    if (pin) {
      learned.push({ ...wanted, pin });
      if (closed.includes(pin) || (yield* isNormallyClosed(tools, { ...wanted, pin }))) closed.push(pin);
      moved.delete(pin);
      tools.report(ok(words.found(pin, buttonName(tools.words, wanted))));
    } else {
      missing.push(warning(words.missing(buttonName(tools.words, wanted))));
      tools.report();
    }
  }
  tools.change(withButtons(tools, learned, closed));
  tools.report(ok(words.learned(learned.length)), ...missing);
}

export function* buttonsStep(tools: StepTools): Dialogue {
  const words = tools.words.rigCheck.buttons;
  const tryEach = {
    ask: words.ask,
    hint: words.hint,
    showsButtons: true,
  };
  let answer = yield {
    ...tryEach,
    choices: choices({ learn: words.learn, next: words.next }),
  };
  while (answer === "learn") {
    yield* learnPins(tools);
    answer = yield {
      ...tryEach,
      choices: choices({ next: words.next, learn: words.learnAgain }),
    };
  }
}
