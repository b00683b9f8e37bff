import { SEATS, type Seat } from "../../../machines/rules/basics.ts";
import { holdsPassedSpins, isLastPlayerLeft } from "../../../machines/rules/turn.ts";
import type { RoomStage } from "../../app/room-stage.ts";
import type { LiveGame } from "../../engine/runner/runner.ts";
import type { Command } from "../../protocol/commands.ts";
import type { Scan } from "../../protocol/rooms.ts";
import type { Press } from "../../rig/rig.ts";
import type { Cancel } from "../../system/clock.ts";
import { awaitedPeople, optionsOf, taking } from "./scan.ts";

/** A press this soon into a step was meant for the step before. */
const LATE_PRESS_MS = 500;
/** Presses closer together than this are one press. */
const DOUBLE_TAP_MS = 400;
const LIT_MS = 1500;

export interface Buttons {
  lit(): Scan | null;
  oneButton(): Seat[];
  close(): void;
}

/** Lets two buttons say all that a player has to say, while `isOn`. */
export function playByButtons(stage: RoomStage, isOn: () => boolean): Buttons {
  const { runner, clock, speed, send } = stage;
  const lastPress = new Map<Seat, number>();
  let step = { key: "", openedAt: 0 };
  let lit: Scan | null = null;
  let stopScan: Cancel = () => {};
  let stopStarting: Cancel | null = null;

  function oneButton(): Seat[] {
    const wiring = stage.prop?.rig.rigFile();
    return wiring ? SEATS.filter((seat) => wiring.stops[seat - 1] === wiring.buzzers[seat - 1]) : [];
  }

  function scan(game: LiveGame): void {
    const options = optionsOf(game);
    if (options.length === 0) return;
    const leadMs = LATE_PRESS_MS / speed;
    // However short the ruleset's time, each option is lit once.
    const fittingMs = (game.deadline?.totalMs ?? Number.POSITIVE_INFINITY) / (options.length + 0.5);
    const litMs = Math.min(LIT_MS / speed, fittingMs);
    const light = (turn: number, ms: number): void => {
      lit = options[turn % options.length] ?? null;
      stopScan = clock.after(ms, () => {
        light(turn + 1, litMs);
        stage.changed("all");
      });
    };
    light(0, litMs + Math.min(leadMs, litMs / 2));
  }

  function stop(): void {
    stopScan();
    stopStarting?.();
    stopStarting = null;
    lit = null;
  }

  function follow(): void {
    const game = isOn() ? runner.game() : null;
    const people = game ? awaitedPeople(game) : [];
    const key = game && people.length > 0 ? `${game.position.window}` : "";
    if (key === step.key) return;
    step = { key, openedAt: clock.now() };
    stop();
    const cannotPass =
      game?.position.step === "deciding" && people.some((seat) => oneButton().includes(seat));
    if (game && key && !cannotPass) scan(game);
  }

  /** The spin waits until the hand is off the button, or the second half of a double tap would stop it. */
  function startSpinSoon(seat: Seat): void {
    stopStarting?.();
    stopStarting = clock.after(DOUBLE_TAP_MS / speed, () => send({ type: "press", seat }));
  }

  /** Null where the press starts a spin. */
  function decision(game: LiveGame, { seat, button }: Press): Command | null {
    if (button === "stop" || oneButton().includes(seat)) return null;
    if (isLastPlayerLeft(game.position)) return { type: "walk-away", seat };
    if (holdsPassedSpins(game.position, seat)) return null;
    return lit ? taking(game, seat, lit) : { type: "pass", seat };
  }

  function pressed(press: Press): void {
    const { seat, at } = press;
    const isSecondTap = at - (lastPress.get(seat) ?? Number.NEGATIVE_INFINITY) < DOUBLE_TAP_MS / speed;
    lastPress.set(seat, at);
    const game = step.key ? runner.game() : null;
    if (!game || !awaitedPeople(game).includes(seat)) return;
    const deciding = game.position.step === "deciding";
    const tooSoon = at - step.openedAt < LATE_PRESS_MS / speed;
    if (stopStarting) startSpinSoon(seat);
    else if (tooSoon || isSecondTap) return;
    else if (deciding) {
      const command = decision(game, press);
      if (command) send(command);
      else startSpinSoon(seat);
    } else if (lit) send(taking(game, seat, lit));
  }

  const listening = [runner.changed.listen(follow), runner.pressed.listen(pressed), stop];
  follow();
  return {
    lit: () => lit,
    oneButton,
    close() {
      for (const cancel of listening) cancel();
    },
  };
}
