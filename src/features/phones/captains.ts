import { choiceKey } from "../../../machines/rules/question.ts";
import { hasBuzzers } from "../../../machines/rules/ruleset.ts";
import { phaseOf } from "../../../machines/rules/summary.ts";
import { turnOf } from "../../../machines/rules/turn.ts";
import type { ShowPort } from "../../engine/port.ts";
import { captainOf } from "../../engine/views/captains.ts";
import type { Lines } from "./lines.ts";
import type { Phone, Roster } from "./roster.ts";

/**
 * With no buzzers, a team's turn at the board is its captain's alone, unless they have no phone on line.
 * Gives the captain's name to any other phone of that team.
 */
export function captainAwaitedBy(
  port: ShowPort,
  roster: Roster,
  lines: Lines,
  phone: Phone | undefined,
): string | undefined {
  const game = port.game();
  if (!game || !phone?.seat || hasBuzzers(game.header.rules)) return undefined;
  if (phaseOf(game.position.step) !== "board" || turnOf(game.position) !== phone.seat) return undefined;
  const name = choiceKey(captainOf(game.history, phone.seat) ?? "");
  const theirs = roster
    .team(phone.seat)
    .filter((each) => choiceKey(each.name) === name && lines.isOnline(each.id));
  return theirs.includes(phone) ? undefined : theirs[0]?.name;
}
