import { at, present, type Seat } from "../../machines/rules/basics.ts";
import type { ShownFace, Step } from "../../machines/rules/position.ts";
import { moveTargets } from "../../machines/rules/squares.ts";
import type { Command } from "../../src/protocol/commands.ts";
import type { GameView, Light } from "../../src/protocol/game-view.ts";
import type { Show } from "../../src/protocol/show.ts";
import { phoneIdFor } from "../../src/server/key.ts";

/** What the tour needs of the tests' stage: a real show on a clock that moves when told to. */
export interface Stage {
  readonly show: Show;
  readonly clock: { advance(ms: number): void; runUntil(done: () => boolean): void };
  must(command: Command | Command["type"]): unknown;
  game(): GameView;
}

const MOST_STEPS = 200;
export const PHONE_TOKEN = "0123456789abcdef0123456789abcdef";

/** Gives seat 1 to the phone that holds `PHONE_TOKEN`. */
export async function seatAPhone(on: Stage, name: string): Promise<void> {
  const id = phoneIdFor(PHONE_TOKEN);
  const { code } = present(on.show.publicView().join);
  await on.show.send({ role: "phone", id, seat: null }, { type: "join", code, name });
  on.must({ type: "seat-phone", phone: id, seat: 1 });
}

/** Takes the plain next step until the game rests at `step`. */
export function goOnTo(on: Stage, step: Step): void {
  for (let steps = 0; on.game().step !== step; steps++) {
    if (steps > MOST_STEPS) throw new Error(`The tour never came to ${step}.`);
    on.must("next");
  }
}

export function nextHop(on: Stage): Light {
  const hops: Light[] = [];
  const stopListening = on.show.hopped.listen((light) => hops.push(light));
  on.clock.runUntil(() => hops.length > 0);
  stopListening();
  return at(hops, 0);
}

/** Presses a button, and waits out the time that is allowed for a phone's press to arrive. */
export function push(on: Stage, button: "buzzer" | "stop", seat: Seat): void {
  const moment = (): string => JSON.stringify([on.game()?.window, on.show.publicView().practice]);
  const before = moment();
  on.must({ type: "button", seat, button });
  on.clock.runUntil(() => moment() !== before);
}

/** Lands on a face that is wanted, by way of a spin cut short. A move has no Whammy at its far end. */
export function landOn(on: Stage, wanted: (face: ShownFace) => boolean): void {
  goOnTo(on, "spinning");
  const { board } = on.game();
  const square = board.findIndex((faces) => faces.some(wanted)) + 1;
  const face = at(board, square - 1).findIndex(wanted) + 1;
  const shown = at(at(board, square - 1), face - 1);
  const others = (shown.kind === "move" ? moveTargets(shown.move, square) : []).map((far) => ({
    square: far,
    face: at(board, far - 1).findIndex(({ kind }) => kind !== "whammy") + 1,
  }));
  on.must("pause");
  on.must({ type: "enter-stop", square, face, others });
  on.must("resume");
}

/** Sets each seat's figures, in seat order. */
export function setPodiums(
  on: Stage,
  figures: Partial<Record<"score" | "earned" | "passed" | "whammies", readonly number[]>>,
): void {
  for (const { seat, out } of on.game().podiums) {
    const own = Object.entries(figures).map(([name, all]) => [name, at(all, seat - 1)]);
    if (!out) on.must({ type: "correct", seat, ...Object.fromEntries(own) });
  }
}

/** Takes away every spin that is left, which ends the round. The player whose turn it is loses theirs last. */
export function endRound(on: Stage): void {
  const { podiums, turn } = on.game();
  for (const { seat, out } of podiums.toSorted((a, b) => Number(a.seat === turn) - Number(b.seat === turn))) {
    if (!out) on.must({ type: "correct", seat, earned: 0, passed: 0 });
  }
}
