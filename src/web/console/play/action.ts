import type { Seat } from "../../../../machines/rules/basics.ts";
import type { Command } from "../../../protocol/commands.ts";

/** What the console opens for a step that takes more than one press. `typed` judges the answer field, if it is filled. */
export type Panel =
  | "set-up"
  | "typing"
  | "typed"
  | "overrule"
  | "enter-stop"
  | "more"
  | "end-game"
  | "leave"
  | "quit"
  | "undo-unseen"
  | "phones"
  | "settings"
  | { readonly edit: Seat };

export interface Action {
  /** The same in every game but for players' names, so that the host's eye learns it. */
  readonly label: string;
  readonly detail?: string;
  readonly does: { readonly send: Command } | { readonly open: Panel } | null;
}

/** One moment of the game, as the host meets it. */
export interface Script {
  /** A line for the host to say. */
  readonly say: string;
  readonly notes?: readonly (string | null | false | undefined)[];
  /** On the space bar. */
  readonly next: Action;
  /** On the number keys. `next` may be among them. */
  readonly options?: readonly Action[];
  /** The player whose own pick buttons choose among the options. */
  readonly chooser?: Seat;
  readonly extras?: readonly Action[];
}

export function sends(label: string, command: Command, detail?: string): Action {
  return { label, detail, does: { send: command } };
}

export function opens(label: string, panel: Panel): Action {
  return { label, does: { open: panel } };
}
