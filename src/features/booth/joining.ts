import { z } from "zod";
import { MAX_SEATS, type Seat } from "../../../machines/rules/basics.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Joining } from "../../protocol/booth.ts";
import type { Podiums } from "../../rig/seating.ts";
import type { Cancel } from "../../system/clock.ts";

/** From each new player's press until the game begins. */
const JOINING_MS = 5000;
/** The last podium has joined, and only its call need be heard. */
const FULL_MS = 1000;

/** Where the players of one game stand, from seat 1. */
const podiums1 = z.object({ game: z.string(), podiums: z.array(z.int().min(1).max(MAX_SEATS)) });

/** A game that needs no screen, and is for whoever comes. */
export interface OpenGame {
  isNext(): boolean;
  start(podiums: readonly Seat[]): void;
}

export interface JoinByButton {
  view(): Joining | null;
  /** Call after a press that could start a game. False leaves it to start the one that is set up. */
  takesThePress(): boolean;
  close(): void;
}

/** Press to join, while `isOn`: those who press a wired button within seconds of each other play the next game. */
export function joinByButton(
  port: ShowPort,
  podiums: Podiums,
  openGame: OpenGame,
  isOn: () => boolean,
): JoinByButton {
  const file = port.document("podiums.json", podiums1);
  let seated = file.read();
  let joined: Joining = { seats: [], time: null };
  let pressed: Seat = 1;
  let stopClock: Cancel = () => {};

  const invites = (): boolean =>
    isOn() && !port.game() && !port.prompt() && podiums.count() > 0 && openGame.isNext();

  function sendAway(): void {
    stopClock();
    joined = { seats: [], time: null };
  }

  function start(): void {
    const seats = invites() ? joined.seats : [];
    sendAway();
    if (seats.length > 0) openGame.start(seats);
    const game = port.game();
    if (game && seats.length > 0) {
      seated = { game: game.header.id, podiums: [...seats] };
      file.write(seated);
      follow();
    }
    port.viewChanged("all");
  }

  function follow(): void {
    const game = port.game();
    if (game) sendAway();
    podiums.seat(seated && seated.game === game?.header.id ? seated.podiums : []);
  }

  const listening = [port.onChange(follow), port.onPress(({ seat }) => (pressed = seat)), sendAway];
  follow();
  return {
    view: () => (invites() ? joined : null),
    takesThePress() {
      const seat = pressed;
      if (!invites()) return false;
      // A key or a phone has no podium to join at.
      if (podiums.heldMs(seat) === null) return joined.seats.length > 0;
      if (joined.seats.includes(seat)) return true;
      const seats = [...joined.seats, seat].sort();
      const totalMs = (seats.length < podiums.count() ? JOINING_MS : FULL_MS) / port.speed;
      stopClock();
      stopClock = port.clock.after(totalMs, start);
      joined = { seats, time: { endsAt: port.clock.now() + totalMs, totalMs } };
      podiums.call(seat);
      port.viewChanged("all");
      return true;
    },
    close() {
      for (const cancel of listening) cancel();
    },
  };
}
