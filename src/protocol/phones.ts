import type { Seat } from "../../machines/rules/basics.ts";

export const phoneCommands = {};

/** How to join, for the projector. */
export interface JoinView {
  readonly url: string;
  readonly code: string;
  /** How many phones each seat has, in seat order. */
  readonly seated: readonly number[];
}

/** The host's list of phones. */
export type PhonesView = Record<string, never>;

/** What one phone is told about itself. */
export interface OwnView {
  readonly seat: Seat | null;
}
