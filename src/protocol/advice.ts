import { z } from "zod";
import type { Seat, Square } from "../../machines/rules/basics.ts";
import type { Reward } from "../../machines/rules/position.ts";
import { command } from "./command.ts";

/** A player's decision on the board, as the command that makes it. */
export type BoardMove =
  | { readonly type: "press" | "walk-away"; readonly seat: Seat }
  | { readonly type: "pass"; readonly seat: Seat; readonly to: Seat }
  | { readonly type: "move"; readonly seat: Seat; readonly square: Square }
  | { readonly type: "choose"; readonly seat: Seat; readonly reward: Reward };

export const adviceCommands = {
  advice: command("host", "Show or hide each player's chance of winning, and the best move.", {
    on: z.boolean(),
  }),
};

export interface Advice {
  /** The step that this is advice for. */
  readonly window: number;
  /** Each seat's chance of winning if all play their best, with a tie split. */
  readonly chances: readonly number[];
  /** Best first, each with the chance that it leaves the player. */
  readonly moves: readonly { readonly move: BoardMove; readonly chance: number }[];
}

export interface AdviceView {
  readonly on: boolean;
  /** Null unless the board waits for a player. */
  readonly advice: Advice | null;
}
