import { at } from "../../../../machines/rules/basics.ts";
import { usbBrightness } from "../../../rig/rig-warnings.ts";
import { choices, type Dialogue, everyBeat, fault, light, ok, type StepTools } from "../step.ts";
import { PRIMARIES } from "./colours.ts";

/** No LED then changes more than three times a second. */
const COLOUR_MS = 350;

export function* ledsStep(tools: StepTools): Dialogue {
  const words = tools.words.rigCheck.leds;
  const { leds, brightness } = tools.draft().ring;
  const answer = yield {
    ask: words.ask,
    choices: choices(words.choices),
    meanwhile: () =>
      everyBeat(tools.clock, COLOUR_MS, (count) => {
        const led = Math.floor(count / PRIMARIES.length) % leds;
        const { letter, colour } = at(PRIMARIES, count % PRIMARIES.length);
        light(tools, [led], colour);
        tools.showing(words.showing(led + 1, leds, words.colours[letter]));
      }),
  };
  const problem = answer === "stops" || answer === "colour" || answer === "flicker" ? words[answer] : null;
  tools.report(problem ? fault(problem) : ok(words.sound(leds)));

  light(tools, [], PRIMARIES[0].colour);
  const percent = yield {
    ask: words.askBrightness,
    hint: words.brightnessHint(leds, usbBrightness(tools.draft())),
    choices: [],
    entry: { kind: "number", label: words.brightnessLabel, least: 1, most: 100, value: brightness },
  };
  const draft = tools.draft();
  tools.change({ ...draft, ring: { ...draft.ring, brightness: Number(percent) } });
}
