import type { Feature } from "../../protocol/command.ts";
import {
  DEFAULT_SETTINGS,
  type Settings,
  type settingsCommands,
  settingsSchema,
} from "../../protocol/settings.ts";
import type { Store } from "./store.ts";

/** `forThisRun` comes from the command line. It is not saved, and gives way to the host's changes. */
export function openSettings(
  store: Store,
  forThisRun: Partial<Settings>,
  changed: (before: Settings) => void,
): Feature<typeof settingsCommands, Settings> {
  const file = store.document("settings.json", settingsSchema.partial());
  let saved = file.read() ?? {};
  let settings: Settings = { ...DEFAULT_SETTINGS, ...saved, ...forThisRun };
  return {
    view: () => settings,
    handlers: {
      settings(given) {
        // With no host, nobody can judge a spoken answer. In a chat channel, answers are typed.
        const change =
          given.autoHost === undefined || forThisRun.multipleChoice === false
            ? given
            : { multipleChoice: given.autoHost, ...given };
        const before = settings;
        saved = { ...saved, ...change };
        settings = { ...settings, ...change };
        file.write(saved);
        changed(before);
      },
    },
  };
}
