import type { Seat } from "../../../machines/rules/basics.ts";
import type { Command } from "../../protocol/commands.ts";
import { offered, offeredTo, type Prompt } from "../../protocol/prompt.ts";
import type { LiveGame } from "../port.ts";

/** Whom a command with no seat is for: the first person awaited. A computer player makes its own choices. */
export function awaitedSeat(prompt: Prompt | null, game: LiveGame | null): Seat | null {
  const isPractice = offered(prompt, "end-practice").length > 0;
  const [anyButton] = offered(prompt, "button");
  // Buzzers await everybody, and nobody can buzz for "whoever".
  if (anyButton?.button === "buzzer") return null;
  return prompt?.awaited.find((seat) => isPractice || !game?.header.seats[seat - 1]?.computer) ?? null;
}

/** What that person chooses among, in the order of the console's number keys. */
export function numberedOptions(prompt: Prompt | null, game: LiveGame | null): Command[] {
  const seat = awaitedSeat(prompt, game);
  const isChoice = (command: Command): boolean =>
    command.type !== "button" && (command.type !== "answer" || command.text !== undefined);
  return seat === null ? [] : offeredTo(prompt, seat).filter(isChoice);
}
