import { seatsUpTo } from "../../../../machines/rules/basics.ts";
import type { Finding } from "../../../protocol/rig-check.ts";
import { seatCall } from "../../../rig/extras/tunes.ts";
import { type Effect, extrasPins, type ScoreDisplays } from "../../../rig/wiring.ts";
import { choices, type Dialogue, everyBeat, fault, ok, type StepTools } from "../step.ts";
import { chooseExtras } from "./parts.ts";

const CALL_MS = 1200;
const EFFECT = { everyMs: 3000, seconds: 1 };

function* hearPiezo(tools: StepTools, pin: string): Dialogue<Finding> {
  const words = tools.words.rigCheck.extras;
  const answer = yield {
    ask: words.askSound,
    choices: choices(words.soundChoices),
    meanwhile: () =>
      everyBeat(tools.clock, CALL_MS, (count) => {
        const seat = (count % tools.draft().buzzers.length) + 1;
        tools.access.play(seatCall(seat));
        tools.showing(words.call(seat));
      }),
  };
  if (answer === "yes") return ok(words.sounds(pin));
  return fault(answer === "silent" ? words.silent(pin) : words.onePitch);
}

function* readDisplays(tools: StepTools, { modules, data, load, clock }: ScoreDisplays): Dialogue<Finding> {
  const words = tools.words.rigCheck.extras;
  tools.access.digits(seatsUpTo(modules).map((seat) => `${seat}-345678`));
  const answer = yield {
    ask: words.askDigits,
    hint: words.digitsHint,
    choices: choices(words.digitsChoices),
  };
  tools.access.digits([]);
  if (answer === "yes") return ok(words.displays(modules));
  if (answer === "dark") return fault(words.dark(data, load, clock));
  return fault(answer === "order" ? words.order : words.garbled);
}

function* seeEffect(tools: StepTools, effect: Effect): Dialogue<Finding> {
  const words = tools.words.rigCheck.extras;
  const { pin } = effect;
  const brief = { ...effect, seconds: EFFECT.seconds };
  const answer = yield {
    ask: words.askEffect(pin),
    choices: choices(words.effectChoices),
    meanwhile: () => everyBeat(tools.clock, EFFECT.everyMs, () => tools.access.fire(brief)),
  };
  if (answer !== "inverted") return answer === "yes" ? ok(words.switches(pin)) : fault(words.dead(pin));
  const draft = tools.draft();
  const activeLow = !effect.activeLow;
  tools.change({
    ...draft,
    effects: draft.effects?.map((each) => (each.pin === pin ? { ...each, activeLow } : each)),
  });
  return yield* seeEffect(tools, { ...effect, activeLow });
}

export function* extrasStep(tools: StepTools): Dialogue {
  if (extrasPins(tools.draft()).length === 0) yield* chooseExtras(tools);
  const { piezo, scores, effects = [] } = tools.draft();
  const onePerPin = new Map(effects.map((effect) => [effect.pin, effect])).values();
  const checks = [
    ...(piezo ? [hearPiezo(tools, piezo)] : []),
    ...(scores ? [readDisplays(tools, scores)] : []),
    ...[...onePerPin].map((effect) => seeEffect(tools, effect)),
  ];
  const findings: Finding[] = [];
  for (const check of checks) {
    findings.push(yield* check);
    tools.report(...findings);
  }
}
