import type { Position } from "../../../machines/rules/position.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import type { Cancel } from "../../system/clock.ts";
import type { Weighed, WeighOptions } from "./expert/weigh.ts";

export interface SearchRequest extends WeighOptions {
  readonly rules: Ruleset;
  readonly position: Position;
}

/** The moves, best first. Null when the search failed. */
export type SearchAnswered = (weighed: readonly Weighed[] | null) => void;

/** Runs the expert's searches. Like the clock, it is passed in. */
export interface Searcher {
  /** Answers once, unless it is cancelled first. */
  weigh(request: SearchRequest, answered: SearchAnswered): Cancel;
}
