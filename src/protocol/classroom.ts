import { z } from "zod";
import { MAX_SEATS, type Seat } from "../../machines/rules/basics.ts";
import type { Question } from "../../machines/rules/question.ts";
import type { Outcome } from "../../machines/rules/quiz.ts";
import { command, lineArg, nameArg, seatArg } from "./command.ts";
import { type GameRecord, gameArg } from "./records.ts";

export const MAX_CLASS_LIST_LENGTH = 50_000;
export const MAX_FINISH_MINUTES = 12 * 60;

export const MIN_TEAMS = 2;

/** What the parts of a pasted line are: "Ann, Lee", "Lee, Ann", "Ann Lee, Red" or "Ann, Bo, Cy". */
export const LINE_LAYOUTS = ["given-first", "surname-first", "first-cell", "several"] as const;
export type LineLayout = (typeof LINE_LAYOUTS)[number];

const className = nameArg;
const pupil = nameArg;
const list = z.string().max(MAX_CLASS_LIST_LENGTH);
const layout = z
  .enum(LINE_LAYOUTS)
  .optional()
  .describe("what a line's parts are, where no headings say; left out, it is worked out");

export const classroomCommands = {
  "read-class-list": command("host", "Give the pupils in a pasted list, and save nothing.", { list, layout }),
  "deal-class": command("host", "Deal a class into teams, and save it.", {
    className,
    list: list.optional().describe("the class list as pasted; left out, the saved pupils are dealt again"),
    layout,
    teams: z
      .int()
      .min(MIN_TEAMS)
      .max(MAX_SEATS)
      .optional()
      .describe("how many; left out, as many as it has, or three"),
  }),
  "add-pupil": command("host", "Add a pupil to a class.", {
    className,
    pupil,
    seat: seatArg.optional().describe("the team's seat; left out, the smallest team"),
  }),
  "rename-pupil": command("host", "Mend a pupil's name. Their results stay theirs.", {
    className,
    pupil,
    name: nameArg,
  }),
  "remove-pupil": command("host", "Take a pupil off a class's list.", { className, pupil }),
  "move-pupil": command("host", "Move a pupil to another team, or mark them absent.", {
    className,
    pupil,
    seat: seatArg.nullable().describe("the team's seat, or null for absent"),
  }),
  "show-class": command("host", "Give a class's teams and its games.", { className }),
  "open-joining": command(
    "host",
    "Open or close a class's list to phones. While it is closed, each phone waits for the host.",
    {
      className,
      open: z.boolean(),
    },
  ),
  "show-teams": command("host", "Put the teams of the class that is set up on the board, or take them off.", {
    shown: z.boolean(),
  }),
  "still-missed": command(
    "host",
    "Give the questions that a class missed when it last had them, the worst first.",
    { className },
  ),
  "delete-class": command("host", "Delete a class's names and all its games.", { className }),
  "finish-by": command("host", "Trim questions and spins so that the game ends in time.", {
    minutes: z.number().positive().max(MAX_FINISH_MINUTES).nullable().describe("from now; null lifts it"),
    shownAs: lineArg(20).optional().describe("that time on the room's clock, if this computer's differs"),
  }),
  "game-report": command(
    "host",
    "Give a game's questions and which teams and pupils got them right, also as CSV.",
    {
      game: gameArg,
      separator: z.enum([",", ";"]).optional().describe("between the CSV's cells; a comma unless given"),
    },
  ),
};

/** The reply to `read-class-list`. */
export interface ClassList {
  readonly names: readonly string[];
  /** Lines that were taken for a title or a total. */
  readonly leftOut: readonly string[];
  /** Null when the lines could mean two things. There are no names then, until a layout is given. */
  readonly layout: LineLayout | null;
  /** Whether the layout makes any difference. */
  readonly hasParts: boolean;
}

export interface Team {
  readonly name: string;
  readonly members: readonly string[];
}

export interface Pupil {
  /** It outlasts a change of name. */
  readonly id: string;
  readonly name: string;
  /** Null while absent. */
  readonly seat: Seat | null;
}

/** The class whose game is running, or else is set up. */
export interface Register {
  readonly className: string;
  readonly teamNames: readonly string[];
  readonly pupils: readonly Pupil[];
  /** A phone with the join code may see the names that are free. */
  readonly showsList: boolean;
  /** A listed name needs no approval. */
  readonly takesNames: boolean;
}

/** What the host sees of the register. */
export interface LessonView {
  readonly className: string;
  readonly joiningOpen: boolean;
  readonly present: number;
  /** Of those present, the names that a phone has taken. */
  readonly joined: readonly string[];
}

/** A team as the board shows it. */
export interface ShownTeam {
  readonly name: string;
  readonly members: readonly { readonly name: string; readonly joined: boolean }[];
}

export interface StoredGame {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly beganAt: number;
}

/** The reply to `show-class`. */
export interface ClassSheet {
  readonly name: string;
  /** Empty for a class that only its games name. */
  readonly teams: readonly Team[];
  readonly absent: readonly string[];
  /** Newest first. `result` is null for a game that was not played to its end. */
  readonly games: readonly (StoredGame & { readonly result: GameRecord | null })[];
}

export interface ReportedAnswer {
  readonly outcome: Outcome;
  readonly right: boolean;
  readonly captain: string | null;
  readonly answer: string | null;
}

export interface ReportedQuestion {
  /** Counts through both rounds. */
  readonly number: number;
  readonly round: number;
  readonly question: string;
  /** The id of its stored picture. */
  readonly picture?: string;
  readonly answer: string;
  readonly category: string | null;
  /** By seat. Null for a player who was out. */
  readonly answers: readonly (ReportedAnswer | null)[];
  readonly missedBy: number;
  /** Of the votes that phones cast. */
  readonly votes: { readonly cast: number; readonly right: number };
}

export interface PupilResult {
  readonly name: string;
  /** Null for a pupil who was absent. */
  readonly team: string | null;
  /** By question. Null where they cast no vote. */
  readonly answers: readonly ({ readonly answer: string; readonly right: boolean } | null)[];
  readonly answered: number;
  readonly right: number;
  /** Out of every question, or with buzzers, out of their votes. Null for a pupil who cast none. */
  readonly share: number | null;
}

/** One of the replies to `still-missed`. It counts pupils where they all answered, and otherwise teams. */
export interface MissedQuestion {
  readonly question: Question;
  readonly missedBy: number;
  readonly askedOf: number;
}

/** By pupils where they all answer, and otherwise by teams. */
export function missesOf(
  { votes, missedBy, answers }: ReportedQuestion,
  buzzers: boolean,
): Omit<MissedQuestion, "question"> {
  if (buzzers || votes.cast === 0) return { missedBy, askedOf: answers.filter(Boolean).length };
  return { missedBy: votes.cast - votes.right, askedOf: votes.cast };
}

/** The reply to `game-report`. */
export interface Report extends StoredGame {
  readonly className: string | null;
  readonly unit: string;
  readonly finished: boolean;
  readonly buzzers: boolean;
  readonly teams: readonly (Team & {
    readonly score: number;
    readonly winner: boolean;
    readonly right: number;
  })[];
  readonly questions: readonly ReportedQuestion[];
  /** Questions' numbers, the worst first. */
  readonly mostMissed: readonly number[];
  readonly csv: string;
  /** By name. Empty for a game with no teams and no votes. */
  readonly pupils: readonly PupilResult[];
  readonly pupilsCsv: string;
}

/** What is expected to fit before the finishing time. */
export interface FinishPlan {
  /** For each round, with those already asked. */
  readonly questions: readonly number[];
  /** What the game began with, which a short bank makes fewer than its ruleset asks. */
  readonly questionsInRules: readonly number[];
  readonly spinsTrimmed: number;
  /** The pace so far. */
  readonly questionSeconds: number;
  readonly spinSeconds: number;
  /** The host undid a trim, so this half is played in full. */
  readonly spared: boolean;
}

export interface FinishView {
  readonly shownAs: string;
  /** Null between games. */
  readonly plan: FinishPlan | null;
}
