import { at, type FaceNumber, type Seat, type Square } from "./basics.ts";
import type { Face, Prize, RoundRules, Ruleset } from "./ruleset.ts";

const QUESTION_STEPS = [
  "intro",
  "ready",
  "reading",
  "buzzing",
  "answering",
  "judging",
  "picking",
  "picked",
  "revealed",
  "tally",
] as const;
export const BOARD_STEPS = ["deciding", "spinning", "moving", "choosing", "landed"] as const;
export const STEPS = [...QUESTION_STEPS, ...BOARD_STEPS, "over"] as const;

/** The places where a game can rest. Saved games hold these names, so the chart's states take them as ids. */
export type Step = (typeof STEPS)[number];

/** A champion's earlier wins and winnings. */
export interface Reign {
  readonly wins: number;
  readonly total: number;
}

export interface Player {
  readonly seat: Seat;
  readonly name: string;
  /** The id of somebody who is known from before this game. */
  readonly person?: string | undefined;
  /** Cash and prizes together. */
  readonly score: number;
  readonly prizes: readonly Prize[];
  readonly earned: number;
  readonly passed: number;
  readonly whammies: number;
  readonly out: boolean;
  readonly reign: Reign | null;
}

export interface Choice {
  readonly text: string;
  readonly right: boolean;
}

export interface QuestionPlay {
  /** The right answer and up to two wrong ones, shuffled when the question was shown. */
  readonly dealt: readonly Choice[];
  /** What the pickers choose from. After a verdict, the buzzer's answer is first. */
  readonly choices: readonly Choice[];
  readonly buzzer: Seat | null;
  /** The buzzer's own words, when they typed or picked them. */
  readonly said: string | null;
  readonly verdict: "right" | "wrong" | null;
  /** The buzzer's wrong answer is not for the room to see, so the choices are as they were dealt. */
  readonly withheld?: true;
  /** Choices count from 1. */
  readonly picks: readonly { readonly seat: Seat; readonly choice: number }[];
}

/** A face as the room sees it: a prize face shows a particular prize. */
export type ShownFace = Exclude<Face, { kind: "prize" }> | ({ readonly kind: "prize" } & Prize);

export type Reward = "cash" | "lose-whammy";

export interface SpinPlay {
  readonly seat: Seat;
  readonly stopped: Square;
  /** Where the light is now. It differs from `stopped` after a move. */
  readonly square: Square;
  /** The frozen face of every square. */
  readonly faces: readonly FaceNumber[];
  readonly scoreBefore: number;
  /** What took effect, once it has. */
  readonly won: ShownFace | null;
  readonly reward: Reward | null;
}

/** All that the rules need to know about a game. */
export interface Game {
  /** Goes up with every step, so that a late time-up or a second click can be told from a fresh one. */
  readonly window: number;
  readonly round: number;
  readonly players: readonly Player[];
  /** How many questions each round has. */
  readonly quota: readonly number[];
  /** Questions finished in this round. */
  readonly asked: number;
  /** The place, in the game's list of questions, of the one in play or due next. */
  readonly questionIndex: number;
  readonly question: QuestionPlay | null;
  readonly order: readonly Seat[];
  /** Faces, as "square.face", that have been hit and are now plain prize faces. */
  readonly spent: readonly string[];
  /** The prize on each prize face, by "square.face". Null when none is left to show. */
  readonly shelf: Readonly<Record<string, Prize | null>>;
  readonly spin: SpinPlay | null;
  /** The last spin was cut short, so the host may enter the square that the room saw. */
  readonly interrupted: boolean;
}

export interface Position extends Game {
  readonly step: Step;
}

export interface Entrant {
  readonly name: string;
  readonly person?: string | undefined;
  readonly reign?: Reign | null;
}

export function openingPosition(rules: Ruleset, entrants: readonly Entrant[]): Position {
  return {
    step: "intro",
    window: 1,
    round: 1,
    players: entrants.map(({ name, person, reign = null }, index) => ({
      seat: index + 1,
      name,
      ...(person && { person }),
      score: 0,
      prizes: [],
      earned: 0,
      passed: 0,
      whammies: 0,
      out: false,
      reign,
    })),
    quota: rules.rounds.map((round) => round.questions),
    asked: 0,
    questionIndex: 0,
    question: null,
    order: [],
    spent: [],
    shelf: {},
    spin: null,
    interrupted: false,
  };
}

export function roundOf(rules: Ruleset, game: Game): RoundRules {
  return at(rules.rounds, game.round - 1);
}

export function playerAt(game: Game, seat: Seat): Player {
  return at(game.players, seat - 1);
}

export function seatsOf(game: Game): Seat[] {
  return game.players.map((player) => player.seat);
}

export function hasSeat(game: Game, seat: Seat): boolean {
  return game.players[seat - 1] !== undefined;
}

export function playersIn(game: Game): Player[] {
  return game.players.filter((player) => !player.out);
}

export function isIn(game: Game, seat: Seat): boolean {
  return playersIn(game).some((player) => player.seat === seat);
}

export function withPlayer<G extends Game>(game: G, seat: Seat, change: Partial<Player>): G {
  const players = game.players.map((player) => (player.seat === seat ? { ...player, ...change } : player));
  return { ...game, players };
}
