import type { Command } from "commander";
import { type PlayOptions, withPlayOptions } from "./play.ts";

/** A mistyped option of `start`. Commander would end the program at once, and a shortcut's window with it. */
export class MistypedStart extends Error {
  async show(): Promise<void> {
    const { showUntilRead } = await import("./double-click.ts");
    await showUntilRead(this.message, {});
  }
}

export function addStartCommand(program: Command): void {
  const command = program
    .command("start")
    .description("run a show as a double click does: on the next free port, or open the one that is running")
    .configureOutput({
      outputError(message) {
        throw new MistypedStart(message.trim());
      },
    });
  withPlayOptions(command).action(async (options: PlayOptions) => {
    const { startByDoubleClick } = await import("./double-click.ts");
    await startByDoubleClick(options);
  });
}
