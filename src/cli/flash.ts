import type { Command } from "commander";
import { systemClock } from "../system/clock.ts";
import { askInTerminal } from "./ask.ts";

async function flash({ rig, yes }: { rig: string; yes?: boolean }): Promise<void> {
  const { findAvrdude } = await import("../features/rig-check/avrdude.ts");
  const { flashBoard } = await import("../features/rig-check/flash-board.ts");
  const { program: words } = await import("../words/en/program.ts");
  await flashBoard({
    words,
    clock: systemClock,
    port: rig === "auto" ? undefined : rig,
    avrdude: findAvrdude(),
    confirm: yes ? async () => true : (question) => askInTerminal(words, question),
    say: console.log,
  });
}

export function addFlashCommand(program: Command): void {
  program
    .command("flash")
    .description("write bigboard's firmware to an Arduino Uno or Nano")
    .option("--rig <port>", "the board's serial port, or auto to find it", "auto")
    .option("-y, --yes", "replace the board's sketch without asking")
    .action(flash);
}
