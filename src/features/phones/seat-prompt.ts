import type { Seat } from "../../../machines/rules/basics.ts";
import type { Command } from "../../protocol/commands.ts";
import { offeredTo, type Prompt } from "../../protocol/prompt.ts";

/** A phone's buttons are timed by its own clock, and it makes no pick, but votes for one. */
function fromAPhone(command: Command): Command[] {
  if (command.type === "button") return [{ type: "tap", button: command.button }];
  return command.type === "pick" ? [] : [command];
}

/** One seat's share of the host's prompt, as a phone may send it. `actsForSeat` is false beside a captain. */
export function seatPrompt(
  prompt: Prompt | null,
  seat: Seat,
  { choices, actsForSeat }: { readonly choices: readonly number[]; readonly actsForSeat: boolean },
): Prompt | null {
  if (!prompt) return null;
  const commands: Command[] = [
    ...(actsForSeat ? offeredTo(prompt, seat).flatMap(fromAPhone) : []),
    ...choices.map((choice) => ({ type: "vote", choice }) as const),
  ];
  return {
    awaited: prompt.awaited,
    options: commands.map((command) => ({ command })),
    typed: prompt.typed && prompt.awaited.includes(seat),
  };
}
