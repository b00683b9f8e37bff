import { at } from "../../../../machines/rules/basics.ts";
import { usbBrightness } from "../../rig-warnings.ts";
import { choices, type Dialogue, everyBeat, fault, light, ok, type Workbench } from "../step.ts";
import { PRIMARIES } from "./colours.ts";

/** No LED then changes more than three times a second. */
const COLOUR_MS = 350;

const FAULTS: Readonly<Record<string, string>> = {
  stops:
    "The light stops part way. Each LED passes the data to the next, so the first dark one is dead or the joint before it is broken. Solder it again, or replace that LED.",
  colour: "An LED lacks a colour, so one of its three chips is dead. Replace that LED.",
  flicker:
    "The LEDs flicker. The ground is loose, the data wire is long, or the supply sags. Fit the 330 Ω resistor and the capacitor at the LEDs' end, and lower the brightness.",
};

export function* ledsStep(workbench: Workbench): Dialogue {
  const { leds, brightness } = workbench.draft().ring;
  const answer = yield {
    ask: "Does each LED in turn show red, green and blue?",
    choices: choices({
      yes: "Yes",
      stops: "The light stops part way",
      colour: "One lacks a colour",
      flicker: "They flicker",
    }),
    meanwhile: () =>
      everyBeat(workbench.clock, COLOUR_MS, (count) => {
        const led = Math.floor(count / PRIMARIES.length) % leds;
        const { name, colour } = at(PRIMARIES, count % PRIMARIES.length);
        light(workbench, [led], colour);
        workbench.showing(`LED ${led + 1} of ${leds}: ${name}`);
      }),
  };
  const problem = FAULTS[answer];
  workbench.report(problem ? fault(problem) : ok(`All ${leds} LEDs show red, green and blue.`));

  light(workbench, [], PRIMARIES[0].colour);
  const percent = yield {
    ask: "How bright may the LEDs be?",
    hint: `USB can feed ${leds} LEDs up to ${usbBrightness(leds)}%. For more, they need their own 5 V supply.`,
    choices: [],
    entry: { kind: "number", label: "Percent", least: 1, most: 100, value: brightness },
  };
  const draft = workbench.draft();
  workbench.change({ ...draft, ring: { ...draft.ring, brightness: Number(percent) } });
}
