import { promptOf } from "../../../machines/game/prompt.ts";
import type { Seat } from "../../../machines/rules/basics.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Handlers, Sender } from "../../protocol/command.ts";
import type { OwnView, phoneCommands } from "../../protocol/phones.ts";
import { offered } from "../../protocol/prompt.ts";
import { UserError } from "../../system/user-error.ts";
import { Ballot } from "./ballot.ts";
import type { Lines } from "./lines.ts";
import type { Phone, Roster } from "./roster.ts";
import { phoneIdOf } from "./seating.ts";

export const DOUBLE_TAP_MS = 300;

export interface PodiumParts {
  readonly roster: Roster;
  readonly lines: Lines;
  readonly voted: (team: readonly Phone[]) => void;
}

export interface Podiums {
  readonly handlers: Handlers<Pick<typeof phoneCommands, "tap" | "vote">>;
  votesSeenBy(id: string, seat: Seat | null): Pick<OwnView, "vote" | "votes" | "pick">;
  lastPicks(): { seat: Seat; choice: number }[];
}

/** What a seated phone does in a game: it taps and it votes. */
export function openPodiums(port: ShowPort, { roster, lines, voted }: PodiumParts): Podiums {
  const { clock, speed, send } = port;
  const lastTaps = new WeakMap<Phone, number>();
  let latestBallot: Ballot | null = null;

  function seated(sender: Sender): { phone: Phone; seat: Seat } {
    const phone = roster.find(phoneIdOf(port, sender));
    if (!phone?.seat) throw new UserError(port.words.phone.noSeat);
    return { phone, seat: phone.seat };
  }

  function ballot(): Ballot | null {
    const position = port.game()?.position;
    if (position?.step !== "picking") return null;
    if (latestBallot?.window !== position.window) latestBallot = new Ballot(position.window, roster);
    return latestBallot;
  }

  /** Around an open buzzer every tap counts, or a phone that is mashed would escape the lockout. */
  function isSecondTap(phone: Phone, now: number): boolean {
    const step = port.game()?.position.step;
    if (step === "reading" || step === "buzzing") return false;
    return now - (lastTaps.get(phone) ?? Number.NEGATIVE_INFINITY) < DOUBLE_TAP_MS / speed;
  }

  return {
    handlers: {
      tap({ button, at: phoneAt }, sender) {
        const { phone, seat } = seated(sender);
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
        const votes = ballot();
        if (port.game()?.paused) throw new UserError(port.words.game.paused);
        const picks = offered(port.prompt(), "pick").filter((pick) => pick.seat === seat);
        if (!votes || picks.length === 0) throw new UserError(port.words.phone.nothingToPick);
        if (!picks.some((pick) => pick.choice === choice)) throw new UserError(port.words.phone.noSuchChoice);
        votes.cast(phone.id, choice);
        if (votes.isSettled(seat, ({ id }) => lines.isOnline(id)))
          send({ type: "pick", seat, choice: votes.leader(seat) ?? choice });
        else voted(roster.team(seat));
      },
    },
    votesSeenBy(id, seat) {
      const votes = seat === null ? null : ballot();
      const pick = port.game()?.position.question?.picks.find((made) => made.seat === seat);
      return {
        vote: votes?.voteOf(id) ?? null,
        votes: (seat !== null && votes?.tally(seat)) || [0, 0, 0],
        pick: pick?.choice ?? null,
      };
    },
    lastPicks() {
      const [game, votes] = [port.game(), ballot()];
      if (!game || !votes) return [];
      return promptOf(game.header.rules, game.position).awaited.flatMap((seat) => {
        const choice = votes.leader(seat);
        return choice === null ? [] : [{ seat, choice }];
      });
    },
  };
}
