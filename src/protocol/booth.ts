import { z } from "zod";
import type { Seat } from "../../machines/rules/basics.ts";
import { command } from "./command.ts";

export const boothCommands = {
  "next-game": command(
    "host",
    "Start the game that is set up. The last players' phones lose their seats, but for a champion's.",
    {
      abandon: z.boolean().default(false).describe("give up a game that is still running"),
    },
  ),
};

/** With no host, the options light up in turn, and a button takes the one that is lit. */
export type Scan =
  | { readonly kind: "choice"; readonly choice: number }
  | { readonly kind: "square"; readonly square: number }
  | { readonly kind: "reward"; readonly reward: "cash" | "lose-whammy" }
  | { readonly kind: "receiver"; readonly seat: Seat };

/** A voice that names each option as it lights. */
export interface Caller {
  /** The game's clock stands for an option that `isNew`, and runs on when one comes round again. */
  call(option: Scan, isNew: boolean): void;
  isSpeaking(): boolean;
}
