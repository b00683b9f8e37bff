import { SEATS, type Seat } from "../../../machines/rules/basics.ts";
import type { Position } from "../../../machines/rules/position.ts";
import { EARLY_PRESS_LOCKOUT_MS } from "../../../machines/rules/quiz.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import type { BuzzView, Light } from "../../protocol/game-view.ts";
import type { Cancel } from "../../system/clock.ts";
import { type SpinParts, spinLight } from "./spin-light.ts";

const PRACTICE_BUZZ_MS = 30_000;

export type PracticeState =
  | { readonly kind: "buzz"; readonly ruling: BuzzView | null }
  | {
      readonly kind: "spin";
      readonly seat: Seat;
      readonly rules: Ruleset;
      readonly position: Position;
      readonly stop: Light | null;
    };

export interface PracticeParts extends SpinParts {
  readonly graceMs: () => number;
  readonly changed: () => void;
}

/** A buzz or a spin that uses the real buttons and light, and touches neither the chart nor the journal. */
export class Practice {
  state: PracticeState | null = null;
  readonly #parts: PracticeParts;
  #cancel: Cancel = () => {};

  constructor(parts: PracticeParts) {
    this.#parts = parts;
  }

  buzz(): void {
    const { rig, graceMs } = this.#parts;
    const window = {
      seats: SEATS,
      ms: PRACTICE_BUZZ_MS,
      lockoutMs: EARLY_PRESS_LOCKOUT_MS,
      graceMs: graceMs(),
    };
    this.#cancel = rig.openBuzzers(window, (ruling) => this.#show({ kind: "buzz", ruling }));
    this.#show({ kind: "buzz", ruling: null });
  }

  spin(seat: Seat, rules: Ruleset, position: Position): void {
    const show = (stop: Light | null): void => this.#show({ kind: "spin", seat, rules, position, stop });
    this.#cancel = spinLight(this.#parts, { rules, round: position.round, seat }, show);
    show(null);
  }

  end(): void {
    this.#cancel();
    this.#cancel = () => {};
    this.state = null;
  }

  #show(state: PracticeState): void {
    this.state = state;
    this.#parts.changed();
  }
}
