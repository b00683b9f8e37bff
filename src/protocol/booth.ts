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

/** On the host's running clock, which only the ring shares. */
export interface Countdown {
  readonly endsAt: number;
  readonly totalMs: number;
}

/** Between games of a ruleset with no questions, a wired button takes a place in the next. */
export interface Joining {
  /** The podiums that have joined. */
  readonly seats: readonly Seat[];
  /** Until the game begins. Null while nobody has joined. */
  readonly time: Countdown | null;
}

/** What the buttons would do just now, with no host. */
export interface ButtonsView {
  readonly scan: Scan | null;
  /** Podiums with one button for both. Before a spin, a tap presses their luck, and a hold passes or stops. */
  readonly oneButton: readonly Seat[];
  /** The player whose turn it is holds their one button, and this is the time until that counts. */
  readonly hold: Countdown | null;
  readonly joining: Joining | null;
}
