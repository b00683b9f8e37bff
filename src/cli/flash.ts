import { createInterface } from "node:readline";
import type { Command } from "commander";

/** No answer at all, as from a script, is a no. */
async function askInTerminal(question: string): Promise<boolean> {
  process.stdout.write(`${question} [y/N] `);
  const lines = createInterface({ input: process.stdin });
  const answer = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!process.stdin.isTTY) process.stdout.write("\n");
  return /^\s*y(es)?\s*$/i.test(answer.value ?? "");
}

async function flash({ rig, yes }: { rig: string; yes?: boolean }): Promise<void> {
  const { findAvrdude } = await import("../features/rig-check/avrdude.ts");
  const { flashBoard } = await import("../features/rig-check/flash-board.ts");
  await flashBoard({
    port: rig === "auto" ? undefined : rig,
    avrdude: findAvrdude(),
    confirm: yes ? async () => true : askInTerminal,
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
