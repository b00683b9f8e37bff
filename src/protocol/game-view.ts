import type { FaceNumber, Seat, Square } from "../../machines/rules/basics.ts";
import type { Player, ShownFace, SpinPlay, Step } from "../../machines/rules/position.ts";
import type { Question } from "../../machines/rules/question.ts";
import type { Outcome } from "../../machines/rules/quiz.ts";
import type { Deadline } from "../../machines/rules/ruleset.ts";
import type { Summary } from "../../machines/rules/summary.ts";
import type { Crown } from "../../machines/rules/winning.ts";
import type { Buzz, PauseReason } from "../../machines/show/events.ts";
import type { Level } from "./game-commands.ts";
import type { Play } from "./play.ts";

export type { Buzz as BuzzView, PauseReason };

export interface Podium extends Player {
  readonly computer: Level | null;
  /** The member who plays this turn for a team. */
  readonly captain: string | null;
  /** Once the game is over, a winner's reign with this win in it. Null where there are no champions. */
  readonly crown: Crown | null;
}

export interface Reveal {
  readonly answer: string;
  /** Choices count from 1. */
  readonly rightChoice: number;
  readonly seats: readonly {
    readonly seat: Seat;
    readonly outcome: Outcome;
    readonly choice: number | null;
    readonly spins: number;
  }[];
}

export interface QuestionView {
  readonly text: string;
  readonly category: string | null;
  /** Addresses on the show's server that need no key. */
  readonly picture: string | null;
  readonly audio: string | null;
  readonly buzzer: Seat | null;
  /** Shown while the others pick, and to the buzzer in a multiple-choice game. */
  readonly choices: readonly string[] | null;
  /** The first choice is the buzzer's answer. */
  readonly answered: boolean;
  /** The buzzer typed words that the bank does not list, and that no host has read. They are wrong, and not shown. */
  readonly withheld: boolean;
  /** Who has picked, but not what. */
  readonly picked: readonly Seat[];
  readonly toPick: readonly Seat[];
  readonly reveal: Reveal | null;
}

export interface Decision {
  readonly seat: Seat;
  /** Empty when the player may not pass. With more than one, they pick. */
  readonly passTo: readonly Seat[];
  readonly mayWalkAway: boolean;
}

export interface DeadlineView {
  readonly kind: Deadline;
  readonly totalMs: number;
  /** As the view was made. It stands still while the game is paused. */
  readonly leftMs: number;
  /** After an undo, the time stands until somebody acts. */
  readonly stands?: true;
}

/** What a trim has just left out, to save time. */
export interface TrimView {
  readonly questions: number;
  /** By seat. */
  readonly spins: readonly number[];
}

/** Eighteen squares of three faces. */
export type BoardView = readonly (readonly ShownFace[])[];

export interface GameView extends Summary {
  readonly id: string;
  readonly step: Step;
  /** Send it back with a command, so that a second click cannot act on the next step. */
  readonly window: number;
  readonly rules: {
    readonly name: string;
    readonly title: string;
    readonly unit: string;
    readonly elimination: boolean;
    readonly buzzers: boolean;
  };
  readonly paused: PauseReason | null;
  readonly podiums: readonly Podium[];
  readonly questionNumber: number;
  readonly questionCount: number;
  /** What each player still in is given as this round's board half begins. */
  readonly givenSpins: number;
  readonly question: QuestionView | null;
  readonly buzz: Buzz | null;
  readonly deadline: DeadlineView | null;
  readonly board: BoardView;
  /** The players still in, in their order of play. Empty outside a board half. */
  readonly order: readonly Seat[];
  readonly decision: Decision | null;
  /** From the stop until the next turn. `offer` lists the squares to pick from on a move. */
  readonly spin: (SpinPlay & { readonly offer: readonly Square[] }) | null;
  /** The pass that led to this step, if one did. */
  readonly pass: Extract<Play, { kind: "pass" }> | null;
  readonly trim: TrimView | null;
  readonly interrupted: boolean;
  readonly rehearsal: boolean;
  /** Its id in the bracket, if it is a heat. */
  readonly heat: number | null;
}

export type PracticeView =
  | { readonly kind: "buzz"; readonly seats: readonly Seat[]; readonly ruling: Buzz | null }
  | {
      readonly kind: "spin";
      readonly seat: Seat;
      readonly unit: string;
      readonly board: BoardView;
      readonly stop: Light | null;
    };

/** One hop of a spin, sent as it is lit and never before. */
export interface Light {
  readonly square: Square;
  readonly faces: readonly FaceNumber[];
}

/** What the host alone may know before the reveal. */
export interface Secret {
  readonly question: Question;
  readonly said: string | null;
  readonly verdict: "right" | "wrong" | null;
  /** The buzzer's words are not ruled right, but are so like the right answer that the host should decide. */
  readonly nearMiss: boolean;
  readonly picks: readonly { readonly seat: Seat; readonly choice: number }[];
}

export interface HostGameView {
  readonly secret: Secret | null;
  readonly log: readonly Play[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** False during a spin, until its result is known. */
  readonly canCorrect: boolean;
  readonly spareQuestions: number;
}
