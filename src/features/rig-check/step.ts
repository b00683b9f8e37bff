import type { Finding, Prompt } from "../../protocol/rig-check.ts";
import type { CheckAccess } from "../../rig/check-access.ts";
import { BLACK, type Colour } from "../../rig/ring/colour.ts";
import type { RigFile } from "../../rig/wiring.ts";
import type { Cancel, Clock } from "../../system/clock.ts";
import type { Words } from "../../words/catalogues.ts";

/** What a step of the check works with. */
export interface StepTools {
  readonly words: Words;
  readonly access: CheckAccess;
  readonly clock: Clock;
  connected(): boolean;
  /** Lists the serial ports again, for the findings of a missing board. */
  lookAtPorts(): void;
  /** The wiring as learned so far. The rig already runs on it. */
  draft(): RigFile;
  change(draft: RigFile): void;
  /** Replaces this step's findings. */
  report(...findings: Finding[]): void;
  showing(words: string): void;
  /** Throws a UserError when the file cannot be written. */
  save(): void;
}

export interface Question extends Prompt {
  /** Runs for as long as the question stands. It may answer in the builder's place, but not at once. */
  readonly meanwhile?: (answer: (id: string) => void) => Cancel;
}

/** A conversation with the builder: it yields a question and is resumed with the answer. */
export type Dialogue<Result = void> = Generator<Question, Result, string>;

export const ok = (text: string): Finding => ({ verdict: "ok", text });
export const warning = (text: string): Finding => ({ verdict: "warning", text });
export const fault = (text: string): Finding => ({ verdict: "fault", text });

export function choices(labels: Readonly<Record<string, string>>): Prompt["choices"] {
  return Object.entries(labels).map(([id, label]) => ({ id, label }));
}

/** Lights the LEDs at these addresses, and no others. */
export function light(tools: StepTools, addresses: readonly number[], colour: Colour): void {
  const { leds } = tools.draft().ring;
  tools.access.paint(Array.from({ length: leds }, (_, led) => (addresses.includes(led) ? colour : BLACK)));
}

/** Calls `beat` with 0 now, and with each next number every `ms`. */
export function everyBeat(clock: Clock, ms: number, beat: (count: number) => void): Cancel {
  let cancel: Cancel;
  const next = (count: number) => {
    cancel = clock.after(ms, () => next(count + 1));
    beat(count);
  };
  next(0);
  return () => cancel();
}
