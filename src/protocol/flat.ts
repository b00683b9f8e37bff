type Each<Name extends string, Value> = Readonly<Record<`${Name}${number}`, Value>>;

/** `GET /api/flat`: text and numbers for a button's face. Every key is always there, and none is a secret. */
export type FlatView = {
  /** The game's step, "practice", or "none". */
  readonly step: string;
  readonly paused: boolean;
  /** The label of what `next` would do. Empty when it would be refused. */
  readonly next: string;
  /** Whom a command with no seat is for, or 0 and empty. */
  readonly awaitedSeat: number;
  readonly awaitedName: string;
  readonly secondsLeft: number;
  readonly round: number;
  readonly question: number;
} & Each<"option" | "name" | "scoreText", string> &
  Each<"score" | "spins" | "whammies", number>;
