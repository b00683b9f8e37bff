import { adviceCommands } from "./advice.ts";
import { boothCommands } from "./booth.ts";
import { classroomCommands } from "./classroom.ts";
import type { CommandIn } from "./command.ts";
import { gameCommands } from "./game-commands.ts";
import { heatsCommands } from "./heats.ts";
import { libraryCommands } from "./library.ts";
import { lookCommands } from "./look.ts";
import { phoneCommands } from "./phones.ts";
import { printedFaceCommands } from "./printed-face.ts";
import { quitCommands } from "./quit.ts";
import { recordCommands } from "./records.ts";
import { rigCheckCommands } from "./rig-check.ts";
import { rulesetCommands } from "./rulesets.ts";
import { setUpCommands } from "./set-up.ts";
import { settingsCommands } from "./settings.ts";
import { stageCommands } from "./stage.ts";

/** The one table of commands. It serves HTTP, WebSocket, chat and computer players, and writes the API's reference. */
export const commands = {
  ...gameCommands,
  ...setUpCommands,
  ...settingsCommands,
  ...lookCommands,
  ...stageCommands,
  ...phoneCommands,
  ...libraryCommands,
  ...rulesetCommands,
  ...printedFaceCommands,
  ...classroomCommands,
  ...boothCommands,
  ...heatsCommands,
  ...recordCommands,
  ...adviceCommands,
  ...rigCheckCommands,
  ...quitCommands,
};

export type Command = CommandIn<typeof commands>;
