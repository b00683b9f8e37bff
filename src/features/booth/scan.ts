import type { Seat } from "../../../machines/rules/basics.ts";
import type { LiveGame, ShowPort } from "../../engine/port.ts";
import type { Scan } from "../../protocol/booth.ts";
import type { Command } from "../../protocol/commands.ts";
import { offeredTo } from "../../protocol/prompt.ts";

export function isPerson({ header }: LiveGame, seat: Seat): boolean {
  return header.seats[seat - 1]?.computer === null;
}

/** The people whose move it is. One who has heard enough may cut in while the clock is held for a voice. */
export function awaitedPeople(port: ShowPort, mayCutIn = false): Seat[] {
  const game = port.game();
  return game && (mayCutIn || !game.held)
    ? (port.prompt()?.awaited ?? []).filter((seat) => isPerson(game, seat))
    : [];
}

export interface Lightable {
  readonly light: Scan;
  readonly command: Command;
}

function lightFor(command: Command, index: number): Scan | null {
  switch (command.type) {
    case "answer":
    case "pick":
      return { kind: "choice", choice: index + 1 };
    case "move":
      return { kind: "square", square: command.square };
    case "choose":
      return { kind: "reward", reward: command.reward };
    case "pass":
      return command.to ? { kind: "receiver", seat: command.to } : null;
    default:
      return null;
  }
}

/** A seat's options that light up in turn. One alone needs no light. */
export function lightables(port: ShowPort, seat: Seat): Lightable[] {
  const found = offeredTo(port.prompt(), seat).flatMap((command, index) => {
    const light = lightFor(command, index);
    return light ? [{ light, command }] : [];
  });
  return found.length > 1 ? found : [];
}
