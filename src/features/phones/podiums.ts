import type { Seat } from "../../../machines/rules/basics.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Handlers, Sender } from "../../protocol/command.ts";
import type { phoneCommands } from "../../protocol/phones.ts";
import { UserError } from "../../system/user-error.ts";
import type { Lines } from "./lines.ts";
import type { Phone, Roster } from "./roster.ts";
import { phoneIdOf } from "./seating.ts";
import type { Voting } from "./voting.ts";

export const DOUBLE_TAP_MS = 300;

export interface PodiumParts {
  readonly roster: Roster;
  readonly lines: Lines;
  readonly voting: Voting;
}

/** What a seated phone does in a game: it taps and it votes. */
export function podiumHandlers(
  port: ShowPort,
  { roster, lines, voting }: PodiumParts,
): Handlers<Pick<typeof phoneCommands, "tap" | "vote">> {
  const { clock, speed } = port;
  const lastTaps = new WeakMap<Phone, number>();

  function seated(sender: Sender): { phone: Phone; seat: Seat } {
    const phone = roster.find(phoneIdOf(port, sender));
    if (!phone?.seat) throw new UserError(port.words.phone.noSeat);
    return { phone, seat: phone.seat };
  }

  /** Around an open buzzer every tap counts, or a phone that is mashed would escape the lockout. */
  function isSecondTap(phone: Phone, now: number): boolean {
    const step = port.game()?.position.step;
    if (step === "reading" || step === "buzzing") return false;
    return now - (lastTaps.get(phone) ?? Number.NEGATIVE_INFINITY) < DOUBLE_TAP_MS / speed;
  }

  return {
    tap({ button, at: phoneAt }, sender) {
      const { phone, seat } = seated(sender);
      if (sender.role === "phone" && sender.waitsFor !== undefined)
        throw new UserError(port.words.phone.captainsTurn(sender.waitsFor));
      const now = clock.now();
      if (isSecondTap(phone, now)) return;
      lastTaps.set(phone, now);
      // A stop gets no credit: with it, a phone could reach back for a square that it has already seen.
      const credited = button === "buzzer" && phoneAt !== undefined;
      const at = credited ? lines.clockOf(phone.id)?.pressedAt(phoneAt, now) : undefined;
      port.press({ seat, button, at: at ?? now });
    },
    vote({ choice }, sender) {
      const { phone, seat } = seated(sender);
      voting.cast(phone, seat, choice);
    },
  };
}
