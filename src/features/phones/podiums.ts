import type { Seat } from "../../../machines/rules/basics.ts";
import { seatsToPick } from "../../../machines/rules/quiz.ts";
import type { Runner } from "../../engine/runner/runner.ts";
import type { Handlers, Reply, Sender } from "../../protocol/command.ts";
import type { Command } from "../../protocol/commands.ts";
import type { OwnView, phoneCommands } from "../../protocol/phones.ts";
import type { Clock } from "../../system/clock.ts";
import { UserError } from "../../system/user-error.ts";
import { gameWords, phoneWords } from "../../words/en.ts";
import { Ballot } from "./ballot.ts";
import type { Lines } from "./lines.ts";
import type { Phone, Roster } from "./roster.ts";
import { phoneIdOf } from "./seating.ts";

export const DOUBLE_TAP_MS = 300;

export interface PodiumParts {
  readonly runner: Runner;
  readonly clock: Clock;
  /** Divides every wait. */
  readonly speed: number;
  readonly send: (command: Command) => Reply;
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
export function openPodiums({ runner, clock, speed, send, roster, lines, voted }: PodiumParts): Podiums {
  const lastTaps = new WeakMap<Phone, number>();
  let latestBallot: Ballot | null = null;

  function seated(sender: Sender): { phone: Phone; seat: Seat } {
    const phone = roster.find(phoneIdOf(sender));
    if (!phone?.seat) throw new UserError(phoneWords.noSeat);
    return { phone, seat: phone.seat };
  }

  function ballot(): Ballot | null {
    const position = runner.game()?.position;
    if (position?.step !== "picking") return null;
    if (latestBallot?.window !== position.window) latestBallot = new Ballot(position.window, roster);
    return latestBallot;
  }

  /** Around an open buzzer every tap counts, or a phone that is mashed would escape the lockout. */
  function isSecondTap(phone: Phone, now: number): boolean {
    const step = runner.game()?.position.step;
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
        runner.press({ seat, button, at: at ?? now });
      },
      vote({ choice }, sender) {
        const { phone, seat } = seated(sender);
        const [game, votes] = [runner.game(), ballot()];
        if (game?.paused) throw new UserError(gameWords.paused);
        if (!game || !votes || !seatsToPick(game.position).includes(seat))
          throw new UserError(phoneWords.nothingToPick);
        if (!game.position.question?.choices[choice - 1]) throw new UserError(phoneWords.noSuchChoice);
        votes.cast(phone.id, choice);
        if (votes.isSettled(seat, ({ id }) => lines.isOnline(id)))
          send({ type: "pick", seat, choice: votes.leader(seat) ?? choice });
        else voted(roster.team(seat));
      },
    },
    votesSeenBy(id, seat) {
      const votes = seat === null ? null : ballot();
      const pick = runner.game()?.position.question?.picks.find((made) => made.seat === seat);
      return {
        vote: votes?.voteOf(id) ?? null,
        votes: (seat !== null && votes?.tally(seat)) || [0, 0, 0],
        pick: pick?.choice ?? null,
      };
    },
    lastPicks() {
      const [game, votes] = [runner.game(), ballot()];
      if (!game || !votes) return [];
      return seatsToPick(game.position).flatMap((seat) => {
        const choice = votes.leader(seat);
        return choice === null ? [] : [{ seat, choice }];
      });
    },
  };
}
