import { createInterface } from "node:readline";
import type { Command } from "commander";
import { systemClock } from "../system/clock.ts";
import type { Words } from "../words/catalogues.ts";

/** No answer at all, as from a script, is a no. */
async function askInTerminal(words: Words, question: string): Promise<boolean> {
  process.stdout.write(`${question} ${words.flash.yesOrNo} `);
  const lines = createInterface({ input: process.stdin });
  const answer = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!process.stdin.isTTY) process.stdout.write("\n");
  return words.flash.yes.test(answer.value ?? "");
}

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
