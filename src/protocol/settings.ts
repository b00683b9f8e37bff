import { z } from "zod";
import { command } from "./command.ts";
import { DEFAULT_LANGUAGE, LANGUAGES } from "./languages.ts";

const fields = {
  language: z.enum(LANGUAGES).describe("of the pages, chat and messages"),
  muted: z.boolean(),
  volume: z.number().min(0).max(1),
  calm: z.boolean().describe("softer drawing and ring, with the same timing"),
  autoHost: z.boolean().describe("the game runs with nobody at the console"),
  multipleChoice: z.boolean().describe("the buzzer picks from the choices, and nobody need judge"),
};

export const settingsSchema = z.object(fields);
export type Settings = z.output<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  language: DEFAULT_LANGUAGE,
  muted: false,
  volume: 0.8,
  calm: false,
  autoHost: false,
  multipleChoice: false,
};

export const settingsCommands = {
  settings: command(
    "host",
    "Change settings. Those left out stay as they are.",
    settingsSchema.partial().shape,
  ),
};
