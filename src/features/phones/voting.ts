import { promptOf } from "../../../machines/game/prompt.ts";
import type { Seat } from "../../../machines/rules/basics.ts";
import { isIn } from "../../../machines/rules/position.ts";
import { hasBuzzers } from "../../../machines/rules/ruleset.ts";
import type { LiveGame, ShowPort } from "../../engine/port.ts";
import type { OwnView, PollView } from "../../protocol/phones.ts";
import { offered } from "../../protocol/prompt.ts";
import { UserError } from "../../system/user-error.ts";
import { isBy, leader, tally, voterOf, votesOf } from "./ballot.ts";
import { type BallotBox, keepsResults } from "./ballot-box.ts";
import type { Lines } from "./lines.ts";
import type { Phone, Roster } from "./roster.ts";

export interface VotingParts {
  readonly roster: Roster;
  readonly lines: Lines;
  readonly box: BallotBox;
  readonly voted: (team: readonly Phone[]) => void;
}

export interface Voting {
  /** The choices that a phone may vote for now. */
  choicesFor(phone: Phone): number[];
  cast(phone: Phone, seat: Seat, choice: number): void;
  /** With no buzzers, makes the pick of each team that was waiting only for phones that have gone. */
  settleAll(): void;
  seenBy(phone: Phone | undefined): Pick<OwnView, "vote" | "votes" | "pick">;
  lastPicks(): { seat: Seat; choice: number }[];
  poll(): PollView | null;
}

/** How the phones of a seat come to its pick. */
export function openVoting(port: ShowPort, { roster, lines, box, voted }: VotingParts): Voting {
  const picksOf = (seat: Seat | null) => offered(port.prompt(), "pick").filter((pick) => pick.seat === seat);

  function yetToVote(game: LiveGame, phones: readonly Phone[]): Phone[] {
    const done = new Set(box.votes(game).flatMap(({ phone, pupil }) => [phone, pupil]));
    return phones.filter(
      (phone) => lines.isOnline(phone.id) && !done.has(phone.id) && !done.has(voterOf(phone)),
    );
  }

  /** With no buzzers, a pupil who comes too late for the team's pick may still answer for themselves. */
  function choicesFor(phone: Phone): number[] {
    const game = port.game();
    const picks = picksOf(phone.seat).map(({ choice }) => choice);
    if (picks.length > 0 || !game || hasBuzzers(game.header.rules) || phone.seat === null) return picks;
    const isOpen = offered(port.prompt(), "pick").length > 0 && isIn(game.position, phone.seat);
    if (!isOpen || box.votes(game).some(isBy(phone))) return [];
    return game.position.question?.choices.map((_, index) => index + 1) ?? [];
  }

  /** With buzzers a majority is enough. Gives whether the pick was made. */
  function settle(game: LiveGame, seat: Seat): boolean {
    const team = roster.team(seat);
    const votes = votesOf(team, box.votes(game));
    const [choice, missing] = [leader(votes), yetToVote(game, team).length];
    const hasMajority =
      hasBuzzers(game.header.rules) && Math.max(...tally(votes)) * 2 > votes.length + missing;
    if (choice === null || picksOf(seat).length === 0 || (missing > 0 && !hasMajority)) return false;
    return port.send({ type: "pick", seat, choice }).ok;
  }

  return {
    choicesFor,
    cast(phone, seat, choice) {
      const [game, choices] = [port.game(), choicesFor(phone)];
      if (game?.paused) throw new UserError(port.words.game.paused);
      if (!game || choices.length === 0) throw new UserError(port.words.phone.nothingToPick);
      if (!choices.includes(choice)) throw new UserError(port.words.phone.noSuchChoice);
      const before = box.votes(game);
      if (before.find(isBy(phone))?.choice !== choice) {
        const name = keepsResults(game) ? phone.name : null;
        const vote = {
          phone: phone.id,
          pupil: name === null ? null : (phone.pupil?.id ?? null),
          name,
          seat,
          choice,
        };
        const others = before.filter((each) => !isBy(phone)(each));
        box.put(game, [...others, vote], keepsResults(game) || roster.team(seat).length > 1);
      }
      if (!settle(game, seat)) voted(roster.team(seat));
    },
    settleAll() {
      const game = port.game();
      if (game && !hasBuzzers(game.header.rules))
        for (const seat of port.prompt()?.awaited ?? []) settle(game, seat);
    },
    seenBy(phone) {
      const game = port.game();
      const question = game?.position.question;
      if (!game || !question || !phone?.seat) return { vote: null, votes: tally([]), pick: null };
      const votes = votesOf(roster.team(phone.seat), box.votes(game));
      return {
        vote: votes.find(isBy(phone))?.choice ?? null,
        votes: tally(votes),
        pick: question.picks.find(({ seat }) => seat === phone.seat)?.choice ?? null,
      };
    },
    lastPicks() {
      const game = port.game();
      if (game?.position.step !== "picking") return [];
      return promptOf(game.header.rules, game.position).awaited.flatMap((seat) => {
        const choice = leader(votesOf(roster.team(seat), box.votes(game)));
        return choice === null ? [] : [{ seat, choice }];
      });
    },
    poll() {
      const game = port.game();
      if (!game?.position.question || hasBuzzers(game.header.rules) || game.position.step === "reading")
        return null;
      const votes = box.votes(game);
      const playing = roster.seated().filter(({ seat }) => seat !== null && isIn(game.position, seat));
      const voters = votes.length + yetToVote(game, playing).length;
      const split = game.position.step === "revealed" ? tally(votes) : null;
      return voters === 0 ? null : { answered: votes.length, voters, split };
    },
  };
}
