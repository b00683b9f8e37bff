import { at, type Seat } from "../../../machines/rules/basics.ts";
import { turnOf } from "../../../machines/rules/turn.ts";
import { type History, playsOf, positionOf } from "../runner/history.ts";

/** A team's captain changes with each question and each of the team's spins, once the result has been shown. */
export function captainOf(history: History, seat: Seat): string | null {
  const { members } = at(history.header.seats, seat - 1);
  if (members.length === 0) return null;
  const position = positionOf(history);
  const turns = playsOf(history).filter(
    (play) => play.kind === "question" || (play.kind === "spin" && play.seat === seat),
  );
  const onShow = position.step === "revealed" || (position.step === "landed" && turnOf(position) === seat);
  return at(members, Math.max(0, turns.length - Number(onShow)) % members.length);
}
