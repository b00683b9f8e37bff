import { at, present, type Seat } from "../../../machines/rules/basics.ts";
import type { LiveGame, ShowPort } from "../../engine/port.ts";
import type { Caller, Countdown, Scan } from "../../protocol/booth.ts";
import type { Command } from "../../protocol/commands.ts";
import { offered, offeredTo } from "../../protocol/prompt.ts";
import type { Press } from "../../rig/rig.ts";
import type { Podiums } from "../../rig/seating.ts";
import type { Cancel } from "../../system/clock.ts";
import { type Hold, watchHold } from "./hold.ts";
import { awaitedPeople, type Lightable, lightables } from "./scan.ts";

/** A press this soon into a step was meant for the step before. */
const LATE_PRESS_MS = 500;
/** Presses closer together than this are one press. */
const DOUBLE_TAP_MS = 400;
const LIT_MS = 1500;
const LISTEN_EVERY_MS = 50;

export interface Buttons {
  lit(): Scan | null;
  /** This step has options that light up in turn. */
  scans(): boolean;
  hold(): Countdown | null;
  close(): void;
}

/** Lets two buttons, or one, say all that a player has to say, while `isOn`. */
export function playByButtons(
  port: ShowPort,
  podiums: Podiums,
  isOn: () => boolean,
  voice: Caller | null,
): Buttons {
  const { clock, speed, send } = port;
  const lastPress = new Map<Seat, number>();
  let step = { key: "", openedAt: 0 };
  let lit: { readonly index: number; readonly light: Scan } | null = null;
  let stopScan: Cancel | null = null;
  let stopStarting: Cancel | null = null;
  let hold: Hold | null = null;

  const awaited = (): Seat[] => awaitedPeople(port, voice?.isSpeaking());
  const hasOneButton = (seat: Seat): boolean => podiums.oneButton().includes(seat);
  const mayPress = (): boolean => offered(port.prompt(), "press").length > 0;

  function scan(game: LiveGame, options: readonly Lightable[]): void {
    if (options.length === 0) return;
    const leadMs = LATE_PRESS_MS / speed;
    // However short the ruleset's time, each option is lit once.
    const fittingMs = (game.deadline?.leftMs ?? Number.POSITIVE_INFINITY) / (options.length + 0.5);
    const litMs = Math.min(LIT_MS / speed, fittingMs);
    const light = (turn: number, ms: number): void => {
      const index = turn % options.length;
      lit = { index, light: at(options, index).light };
      voice?.call(lit.light, turn < options.length);
      lightAfter(ms, turn + 1);
    };
    const lightAfter = (ms: number, turn: number): void => {
      stopScan = clock.after(ms, () => {
        if (voice?.isSpeaking()) return lightAfter(LISTEN_EVERY_MS, turn);
        light(turn, litMs);
        port.viewChanged("all");
      });
    };
    // The step's own line comes first, and has not begun yet.
    if (voice) lightAfter(0, 0);
    else light(0, litMs + Math.min(leadMs, litMs / 2));
  }

  function stop(): void {
    stopScan?.();
    stopScan = null;
    stopStarting?.();
    stopStarting = null;
    lit = null;
    hold?.cancel();
    hold = null;
  }

  function follow(): void {
    const game = isOn() ? port.game() : null;
    const people = game ? awaited() : [];
    const key = game && people.length > 0 ? `${game.position.window}` : "";
    if (key === step.key) return;
    step = { key, openedAt: clock.now() };
    stop();
    const [seat] = people;
    if (game && seat && !(mayPress() && hasOneButton(seat))) scan(game, lightables(port, seat));
  }

  /** The spin waits until the hand is off the button, or the second half of a double tap would stop it. */
  function startSpinSoon(seat: Seat): void {
    stopStarting?.();
    stopStarting = clock.after(DOUBLE_TAP_MS / speed, () => send({ type: "press", seat }));
  }

  const litOption = (seat: Seat): Command | undefined =>
    lit === null ? undefined : lightables(port, seat)[lit.index]?.command;

  /** The other way out of a spin, if there is one: a pass, or the last player's stop. */
  const instead = (seat: Seat): Command | undefined =>
    litOption(seat) ?? offeredTo(port.prompt(), seat).find(({ type }) => type !== "press");

  /** Among several opponents, the pass goes to the one who is lit as the button comes up. */
  function tapOrHold(press: Press, tapCounts: boolean): void {
    const { seat } = press;
    const letGo = (): void => {
      const command = instead(seat);
      if (command) send(command);
    };
    hold = watchHold(port, podiums, press, {
      tapped() {
        hold = null;
        if (tapCounts) startSpinSoon(seat);
      },
      held() {
        const options = lightables(port, seat);
        if (options.length > 0) scan(present(port.game()), options);
        else letGo();
      },
      letGo,
    });
  }

  function pressed(press: Press): void {
    const { seat, at: pressedAt } = press;
    const isSecondTap = pressedAt - (lastPress.get(seat) ?? Number.NEGATIVE_INFINITY) < DOUBLE_TAP_MS / speed;
    lastPress.set(seat, pressedAt);
    if (!step.key || !awaited().includes(seat)) return;
    const tooSoon = pressedAt - step.openedAt < LATE_PRESS_MS / speed;
    const counts = !tooSoon && !isSecondTap;
    if (stopStarting) startSpinSoon(seat);
    else if (!mayPress()) {
      const command = litOption(seat);
      if (counts && command) send(command);
    } else if (hasOneButton(seat) && instead(seat) && podiums.heldMs(seat) !== null) {
      if (!hold) tapOrHold(press, counts);
    } else if (counts) {
      const command = press.button === "buzzer" && !hasOneButton(seat) && instead(seat);
      if (command) send(command);
      else startSpinSoon(seat);
    }
  }

  const listening = [port.onChange(follow), port.onPress(pressed), stop];
  follow();
  return {
    lit: () => lit?.light ?? null,
    scans: () => stopScan !== null,
    hold: () => hold?.view() ?? null,
    close() {
      for (const cancel of listening) cancel();
    },
  };
}
