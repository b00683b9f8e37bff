import { deadlineOf } from "../../../machines/game/advance.ts";
import type { GameEvent } from "../../../machines/game/events.ts";
import { present } from "../../../machines/rules/basics.ts";
import { type Position, playersIn } from "../../../machines/rules/position.ts";
import { EARLY_PRESS_LOCKOUT_MS } from "../../../machines/rules/quiz.ts";
import type { Deadline, Ruleset } from "../../../machines/rules/ruleset.ts";
import { turnOf } from "../../../machines/rules/turn.ts";
import type { DeadlineView } from "../../protocol/game-view.ts";
import type { BuzzRuling } from "../../rig/rig.ts";
import type { Cancel, Clock } from "../../system/clock.ts";
import { type SpinParts, spinLight } from "./spin-light.ts";

const PULSE_MS = 250;
/** A pulse this late means that the computer was asleep or stopped, and the players could not play. */
const OVERSLEPT_MS = 2000;
/** After a pause, a player gets at least this long to find their button. */
const LEAST_AFTER_PAUSE_MS = 1000;

export interface TimekeeperParts extends SpinParts {
  readonly clock: Clock;
  readonly hosted: () => boolean;
  readonly graceMs: () => number;
  readonly ruled: (command: object, event: GameEvent, buzz?: BuzzRuling) => void;
  readonly overslept: () => void;
}

/** A clock that `stands` takes presses, and never runs out. One that is `held` takes none. */
export type Timing = "runs" | "stands" | "held";

interface Timed {
  readonly window: number;
  readonly kind: Deadline;
  readonly totalMs: number;
  leftMs: number;
  running: { readonly endsAt: number; readonly cancel: Cancel } | null;
}

/** Keeps the time that the current step declares, on the rig where a button can end it. */
export class Timekeeper {
  readonly #parts: TimekeeperParts;
  #timed: Timed | null = null;
  #awakeAt = 0;
  #stopPulse: Cancel = () => {};
  #stopStanding: Cancel | null = null;

  constructor(parts: TimekeeperParts) {
    this.#parts = parts;
  }

  /** Brings the clock in line with the game. A window that is already running is left alone. */
  follow(rules: Ruleset, position: Position, timing: Timing): void {
    const declared = deadlineOf(position.step);
    const kind = declared === "decide" && this.#parts.hosted() ? null : declared;
    if (kind === null || this.#timed?.window !== position.window) this.stop();
    if (kind === null) return;
    const totalMs = (rules.seconds[kind] * 1000) / this.#parts.speed;
    this.#timed ??= { window: position.window, kind, totalMs, leftMs: totalMs, running: null };
    if (timing === "runs" ? this.#timed.running : timing === "stands" && this.#stopStanding) return;
    this.#hold();
    if (timing === "runs") this.#run(this.#timed, rules, position);
    else if (timing === "stands") this.#stand(this.#timed, position);
  }

  stop(): void {
    this.#hold();
    this.#timed = null;
  }

  get running(): boolean {
    return Boolean(this.#timed?.running);
  }

  deadline(): DeadlineView | null {
    if (!this.#timed) return null;
    const { kind, totalMs, leftMs, running } = this.#timed;
    const left = running ? Math.max(0, running.endsAt - this.#parts.clock.now()) : leftMs;
    return {
      kind,
      totalMs: Math.round(totalMs),
      leftMs: Math.round(left),
      ...(this.#stopStanding && { stands: true }),
    };
  }

  #hold(): void {
    this.#stopStanding?.();
    this.#stopStanding = null;
    const timed = this.#timed;
    if (!timed?.running) return;
    this.#stopPulse();
    timed.running.cancel();
    const heldAt = this.#hasOverslept() ? this.#awakeAt : this.#parts.clock.now();
    const least = Math.min(timed.totalMs, LEAST_AFTER_PAUSE_MS / this.#parts.speed);
    timed.leftMs = Math.max(least, timed.running.endsAt - heldAt);
    timed.running = null;
  }

  #hasOverslept(): boolean {
    return this.#parts.clock.now() - this.#awakeAt > OVERSLEPT_MS;
  }

  #pulse(): void {
    this.#awakeAt = this.#parts.clock.now();
    this.#stopPulse = this.#parts.clock.after(PULSE_MS, () => this.#ifAwake(() => this.#pulse()));
  }

  #ifAwake(act: () => void): void {
    if (this.#hasOverslept()) this.#parts.overslept();
    else act();
  }

  #run(timed: Timed, rules: Ruleset, position: Position): void {
    this.#pulse();
    timed.running = { endsAt: this.#awakeAt + timed.leftMs, cancel: this.#open(timed, rules, position) };
  }

  /** A rig's buzzers open for a limited time, so they are opened again whenever it ends. */
  #stand(timed: Timed, position: Position): void {
    const again = (): void => this.#stand(timed, position);
    this.#stopStanding = timed.kind === "buzz" ? this.#openBuzzers(position, timed.totalMs, again) : () => {};
  }

  /** A press always counts. Only a time-up is doubted after a sleep. */
  #open({ kind, window, leftMs }: Timed, rules: Ruleset, position: Position): Cancel {
    const { clock, ruled } = this.#parts;
    const timeUp = (): void => this.#ifAwake(() => ruled({ type: "time-up" }, { type: "TIME_UP", window }));
    if (kind === "spin") {
      const request = { rules, round: position.round, seat: present(turnOf(position)) };
      return spinLight(this.#parts, request, (light, by) => {
        const stop = (): void => ruled({ type: "stop", by }, { type: "STOP", ...light });
        if (by === "time") this.#ifAwake(stop);
        else stop();
      });
    }
    return kind === "buzz" ? this.#openBuzzers(position, leftMs, timeUp) : clock.after(leftMs, timeUp);
  }

  #openBuzzers(position: Position, ms: number, timeUp: () => void): Cancel {
    const { rig, speed, graceMs, ruled } = this.#parts;
    const seats = playersIn(position).map((player) => player.seat);
    const lockoutMs = EARLY_PRESS_LOCKOUT_MS / speed;
    return rig.openBuzzers({ seats, ms, lockoutMs, graceMs: graceMs() }, (buzz) => {
      if (buzz.seat === null) timeUp();
      else ruled({ type: "buzz", ...buzz }, { type: "BUZZ", seat: buzz.seat }, buzz);
    });
  }
}
