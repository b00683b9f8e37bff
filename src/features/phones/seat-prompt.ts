import type { Seat } from "../../../machines/rules/basics.ts";
import type { Command } from "../../protocol/commands.ts";
import { offeredTo, type Prompt } from "../../protocol/prompt.ts";

/** A phone's buttons are timed by its own clock, and its pick is one vote of its team's. */
function fromAPhone(command: Command): Command {
  if (command.type === "button") return { type: "tap", button: command.button };
  return command.type === "pick" ? { type: "vote", choice: command.choice } : command;
}

/** One seat's share of the host's prompt, as a phone may send it. */
export function seatPrompt(prompt: Prompt | null, seat: Seat): Prompt | null {
  if (!prompt) return null;
  return {
    awaited: prompt.awaited,
    options: offeredTo(prompt, seat).map((command) => ({ command: fromAPhone(command) })),
    typed: prompt.typed && prompt.awaited.includes(seat),
  };
}
