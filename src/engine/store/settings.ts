import type { Feature } from "../../protocol/command.ts";
import type { Language } from "../../protocol/languages.ts";
import {
  DEFAULT_SETTINGS,
  type Settings,
  type settingsCommands,
  settingsSchema,
} from "../../protocol/settings.ts";
import type { Disk } from "./disk.ts";
import type { Store } from "./store.ts";

const FILE = "settings.json";

/** For what is said before the store is open. The store itself reports a file that is damaged, or cannot be read. */
export function storedLanguage(disk: Disk): Language | undefined {
  try {
    return settingsSchema.partial().parse(JSON.parse(disk.read(FILE) ?? "{}")).language;
  } catch {
    return undefined;
  }
}

/** `forThisRun` comes from the command line. It is not saved, and gives way to the host's changes. */
export function openSettings(
  store: Store,
  forThisRun: Partial<Settings>,
  changed: (before: Settings) => Promise<void> | undefined,
): Feature<typeof settingsCommands, Settings> & { languageChosen(): boolean } {
  const file = store.document(FILE, settingsSchema.partial(), (imported) => {
    const before = settings;
    const changes = Object.entries(imported).filter(
      ([name, value]) => saved[name as keyof Settings] !== value,
    );
    saved = imported;
    settings = { ...settings, ...Object.fromEntries(changes) };
    void changed(before);
  });
  let saved: Partial<Settings> = file.read() ?? {};
  let settings: Settings = { ...DEFAULT_SETTINGS, ...saved, ...forThisRun };
  return {
    view: () => settings,
    languageChosen: () => (forThisRun.language ?? saved.language) !== undefined,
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
        return changed(before);
      },
    },
  };
}
