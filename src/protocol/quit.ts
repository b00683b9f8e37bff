import { command } from "./command.ts";

/** The feed that tells every console that the connection is about to end on purpose. */
export const QUIT_TOPIC = "quit";

export const quitCommands = {
  quit: command("host", "End the program. A game in play comes back, paused, at the next start.", {}),
};
