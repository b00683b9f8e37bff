#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { shippedFile } from "../system/package-root.ts";
import { errorCode, UserError } from "../system/user-error.ts";
import { program as words } from "../words/en/program.ts";
import { inWords } from "../words/phrase.ts";
import { addChatCommand } from "./chat.ts";
import { addDoctorCommand } from "./doctor.ts";
import { addFaceCommand } from "./face.ts";
import { addFlashCommand } from "./flash.ts";
import { addOddsCommand } from "./odds.ts";
import { addPlayCommand } from "./play.ts";
import { addQuestionsCommand } from "./questions.ts";
import { addReplayCommand } from "./replay.ts";
import { addShowCommand } from "./show.ts";
import { addSimulateCommand } from "./simulate.ts";
import { addStartCommand, MistypedStart } from "./start.ts";

const { version } = JSON.parse(readFileSync(shippedFile("package.json"), "utf8")) as { version: string };
const program = new Command("bigboard")
  .description("A Press Your Luck game-show controller.")
  .version(version);

for (const add of [
  addPlayCommand,
  addStartCommand,
  addChatCommand,
  addReplayCommand,
  addQuestionsCommand,
  addShowCommand,
  addOddsCommand,
  addSimulateCommand,
  addDoctorCommand,
  addFlashCommand,
  addFaceCommand,
])
  add(program);

// A reader that has seen enough, such as `head`, closes the pipe. That must not end a show.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error) => {
    if (errorCode(error) !== "EPIPE") throw error;
  });
}

try {
  await program.parseAsync();
} catch (error) {
  const worded = inWords(words, error);
  if (error instanceof MistypedStart) await error.show();
  else if (worded instanceof UserError) console.error(worded.message);
  else throw error;
  process.exitCode = 1;
}
// The libraries under the rig leave timers running, so the process is ended once its output is out.
process.stdout.write("", () => process.stderr.write("", () => process.exit()));
