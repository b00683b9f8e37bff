import { type Random, seatsUpTo, USUAL_SEATS } from "../../../machines/rules/basics.ts";
import { openingPosition } from "../../../machines/rules/position.ts";
import type { Question } from "../../../machines/rules/question.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import { championRules } from "../../../machines/rules/winning.ts";
import type { ArgsOf } from "../../protocol/command.ts";
import type { GameCommands } from "../../protocol/game-commands.ts";
import type { HeatMark } from "../../protocol/heats.ts";
import type { Titleholder } from "../../protocol/people.ts";
import type { Clock } from "../../system/clock.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { unplayable } from "../../words/unplayable.ts";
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
  /** The questions that a class still misses, the worst first. */
  readonly missedBy: (className: string) => Question[];
  /** The ruleset of that name, or the usual one. */
  readonly rulesFor: (name: string | undefined) => Ruleset;
  /** With a game's id, those who reigned as it began. */
  readonly champions: (before?: string) => readonly Titleholder[];
}

/** `new-game`, and what only the heats can add to it. */
export type NewGame = ArgsOf<GameCommands["new-game"]> & {
  readonly heat?: HeatMark | undefined;
  /** Prizes that stay off its board. */
  readonly withheld?: readonly string[];
};

/** A class's names must all go when it is deleted, so its teams never hold the title. Nor do heats or rehearsals. */
function rulesOf(asked: Ruleset, { className, rehearsal, heat, withheld = [] }: NewGame): Ruleset {
  const rounds = asked.rounds.map((round) => ({
    ...round,
    prizes: round.prizes.map((prize) => (withheld.includes(prize.name) ? { ...prize, stock: 0 } : prize)),
  }));
  return { ...asked, rounds, champions: className || rehearsal || heat ? null : asked.champions };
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

/** As many as there are, and at least one if the game needs any. */
function questionsFor(
  { deck, missedBy, words }: NewGameParts,
  count: number,
  { topUp, missed, className, builtInQuestions }: ArgsOf<GameCommands["new-game"]>,
): Question[] {
  if (count === 0) return [];
  if (missed) {
    const questions = className === undefined ? [] : missedBy(className);
    if (questions.length === 0) throw new UserError(words.game.noneMissed);
    return questions.slice(0, count + SPARE_QUESTIONS);
  }
  const request = { count, spare: SPARE_QUESTIONS, topUp, builtInOnly: builtInQuestions };
  const whole = deck.deal(request);
  const dealt = "short" in whole ? deck.deal({ ...request, count: count - whole.short }) : whole;
  if ("short" in dealt || dealt.questions.length === 0) throw new UserError(words.game.emptyBank);
  return dealt.questions;
}

/** Too few questions are shared out in the ruleset's proportions, and an odd one goes to the earlier round. */
function quotaFor(rules: Ruleset, available: number): number[] {
  const needed = questionsInAGame(rules);
  const upTo = (rounds: number): number => {
    const wanted = questionsInAGame({ rounds: rules.rounds.slice(0, rounds) });
    return available < needed ? Math.ceil((wanted * available) / needed) : wanted;
  };
  return rules.rounds.map((_, index) => upTo(index + 1) - upTo(index));
}

export function dealGame(parts: NewGameParts, args: NewGame): Omit<Header, "seq" | "time"> {
  const asked = parts.rulesFor(args.rules);
  const flaw = unplayable(parts.words, asked);
  if (flaw) throw new UserError(flaw);
  const rules = rulesOf(asked, args);
  const questions = questionsFor(parts, questionsInAGame(rules), args);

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
    questions,
    seats: players.map(({ computer = null, members }) => ({ computer, members })),
    className: args.className ?? null,
    rehearsal: args.rehearsal ?? false,
    ...(args.heat && !args.rehearsal && { heat: args.heat }),
    position: { ...openingPosition(rules, entrants), quota: quotaFor(rules, questions.length) },
  };
}
