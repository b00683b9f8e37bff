import { type Random, seatsUpTo, USUAL_SEATS } from "../../../machines/rules/basics.ts";
import { openingPosition } from "../../../machines/rules/position.ts";
import type { Question } from "../../../machines/rules/question.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import { championRules } from "../../../machines/rules/winning.ts";
import { unplayable } from "../../formats/rulesets/unplayable.ts";
import type { ArgsOf } from "../../protocol/command.ts";
import type { GameCommands } from "../../protocol/game-commands.ts";
import type { Titleholder } from "../../protocol/people.ts";
import type { Clock } from "../../system/clock.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import type { Header } from "../runner/journal.ts";
import { entrantsOf } from "./who-plays.ts";

const SPARE_QUESTIONS = 10;

export interface Deck {
  deal(request: {
    count: number;
    spare: number;
    topUp: boolean;
    builtInOnly?: boolean;
  }): { questions: Question[] } | { short: number };
  asked(question: Question): void;
}

export interface NewGameParts {
  readonly clock: Clock;
  readonly random: Random;
  readonly words: Words;
  readonly deck: Deck;
  /** The ruleset of that name, or the usual one. */
  readonly rulesFor: (name: string | undefined) => Ruleset;
  /** With a game's id, those who reigned as it began. */
  readonly champions: (before?: string) => readonly Titleholder[];
}

/** The date for people to read, and a random tail for a Pi that starts every day at the same wrong date. */
function gameId(clock: Clock, random: Random): string {
  const stamp = new Date(clock.date()).toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
  return `${stamp}-${random(36 ** 5)
    .toString(36)
    .padStart(5, "0")}`;
}

export function questionsInAGame({ rounds }: Pick<Ruleset, "rounds">): number {
  return rounds.reduce((sum, round) => sum + round.questions, 0);
}

export function dealGame(
  parts: NewGameParts,
  args: ArgsOf<GameCommands["new-game"]>,
): Omit<Header, "seq" | "time"> {
  const asked = parts.rulesFor(args.rules);
  const flaw = unplayable(parts.words, asked);
  if (flaw) throw new UserError(flaw);
  // A class's names must all go when it is deleted, so its teams never hold the title.
  const rules = args.className || args.rehearsal ? { ...asked, champions: null } : asked;
  const count = questionsInAGame(rules);
  const dealt = parts.deck.deal({
    count,
    spare: count > 0 ? SPARE_QUESTIONS : 0,
    topUp: args.topUp,
    builtInOnly: args.builtInQuestions,
  });
  if ("short" in dealt) throw new UserError(parts.words.game.bankTooSmall(count, dealt.short));

  const players =
    args.players ??
    seatsUpTo(USUAL_SEATS).map((seat) => ({
      name: parts.words.game.defaultName(seat),
      computer: undefined,
      members: [],
    }));
  const entrants = entrantsOf(players, championRules(rules, players.length) ? parts.champions() : []);
  return {
    id: gameId(parts.clock, parts.random),
    rules,
    questions: dealt.questions,
    seats: players.map(({ computer = null, members }) => ({ computer, members })),
    className: args.className ?? null,
    rehearsal: args.rehearsal,
    position: openingPosition(rules, entrants),
  };
}
