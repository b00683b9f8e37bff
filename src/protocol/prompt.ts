import type { Seat } from "../../machines/rules/basics.ts";
import type { Command } from "./commands.ts";

export interface PromptOption {
  /** Accepted as it stands. A player's own options name their `seat`. */
  readonly command: Command;
  /** This is what the command `next` would do. */
  readonly next?: true;
}

/** Who is awaited, and what may be done. Clients label, light or choose options, and work none out. */
export interface Prompt {
  /** Empty when the step is the host's own. */
  readonly awaited: readonly Seat[];
  readonly options: readonly PromptOption[];
  /** No host is listening and no choices are shown, so the awaited player must type an answer. */
  readonly typed: boolean;
}

/** The commands on offer, or those of one type. */
export function offered<Type extends Command["type"] = Command["type"]>(
  prompt: Prompt | null,
  type?: Type,
): Extract<Command, { type: Type }>[] {
  return (prompt?.options ?? [])
    .map(({ command }) => command)
    .filter((command): command is Extract<Command, { type: Type }> => !type || command.type === type);
}

/** The commands by which one seat acts. */
export function offeredTo(prompt: Prompt | null, seat: Seat): Command[] {
  return offered(prompt).filter((command) => "seat" in command && command.seat === seat);
}
