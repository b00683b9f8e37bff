import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { escapeUTF8 } from "entities";
import { openBrowser } from "../app/open-browser.ts";
import { defaultDataFolder } from "../engine/store/data-folder.ts";
import { realDisk } from "../engine/store/disk.ts";
import { FolderInUse, originOfShowIn } from "../engine/store/lock.ts";
import { storedLanguage } from "../engine/store/settings.ts";
import { DEFAULT_LANGUAGE } from "../protocol/languages.ts";
import { savedHostKey } from "../server/key.ts";
import { UserError } from "../system/user-error.ts";
import type { Words } from "../words/catalogues.ts";
import { openSpeech } from "../words/speech.ts";
import { type PlayOptions, play } from "./play.ts";

async function wordsFor({ language, data = defaultDataFolder() }: Partial<PlayOptions>): Promise<Words> {
  return (await openSpeech(language ?? storedLanguage(realDisk(data)) ?? DEFAULT_LANGUAGE)).words;
}

async function playOrRejoin(options: PlayOptions): Promise<void> {
  try {
    await play({ ...options, orNextPort: true });
  } catch (error) {
    if (!(error instanceof FolderInUse)) throw error;
    const origin = await originOfShowIn(error.folder);
    if (!origin) throw error;
    const words = await wordsFor(options);
    const key = savedHostKey(realDisk(error.folder));
    const host = `${origin}/host${key ? `#key=${key}` : ""}`;
    console.log(
      options.json
        ? JSON.stringify({ board: `${origin}/board`, host, join: `${origin}/join`, key })
        : words.terminal.alreadyOn(host),
    );
    if (options.open) await openBrowser(words, host);
  }
}

/** The window of a double click closes with its program. */
async function keepWindowOpen(words: Words): Promise<void> {
  console.error(`\n${words.terminal.pressEnter}`);
  const lines = createInterface({ input: process.stdin });
  await Promise.race([once(lines, "line"), once(lines, "close")]);
  lines.close();
}

/** Some of Linux's file managers give a program no window at all. */
async function showInBrowser(words: Words, message: string): Promise<void> {
  const page = join(mkdtempSync(join(tmpdir(), "bigboard-")), "not-started.html");
  const title = escapeUTF8(words.terminal.notStarted);
  const style = "font: 1.25rem/1.5 system-ui; max-width: 40rem; margin: 4rem auto; white-space: pre-wrap";
  writeFileSync(
    page,
    `<!doctype html><meta charset="utf-8"><title>${title}</title><body style="${style}"><h1>${title}</h1><p>${escapeUTF8(message)}</p>`,
  );
  await openBrowser(words, pathToFileURL(page).href);
}

export async function showUntilRead(message: string, options: Partial<PlayOptions>): Promise<void> {
  const words = await wordsFor(options);
  console.error(`${words.terminal.notStarted}\n${message}`);
  process.exitCode = 1;
  if (process.stdin.isTTY) await keepWindowOpen(words);
  else if (options.open) await showInBrowser(words, message);
}

export async function startByDoubleClick(options: PlayOptions): Promise<void> {
  try {
    await playOrRejoin(options);
  } catch (error) {
    await showUntilRead(error instanceof UserError ? error.message : inspect(error), options);
  }
}
