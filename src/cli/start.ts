import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import type { Command } from "commander";
import { escapeUTF8 } from "entities";
import { openBrowser } from "../app/open-browser.ts";
import { realDisk } from "../engine/store/disk.ts";
import { FolderInUse, originOfShowIn } from "../engine/store/lock.ts";
import { UserError } from "../system/user-error.ts";
import { program as words } from "../words/en/program.ts";
import { inWords } from "../words/phrase.ts";
import { type PlayOptions, play, withPlayOptions } from "./play.ts";

async function playOrRejoin(options: PlayOptions): Promise<void> {
  try {
    await play({ ...options, orNextPort: true });
  } catch (error) {
    if (!(error instanceof FolderInUse)) throw error;
    const origin = await originOfShowIn(error.folder);
    if (!origin) throw error;
    const { savedHostKey } = await import("../server/key.ts");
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
async function keepWindowOpen(): Promise<void> {
  console.error(`\n${words.terminal.pressEnter}`);
  const lines = createInterface({ input: process.stdin });
  await Promise.race([once(lines, "line"), once(lines, "close")]);
  lines.close();
}

/** Some of Linux's file managers give a program no window at all. */
async function showInBrowser(message: string): Promise<void> {
  const page = join(mkdtempSync(join(tmpdir(), "bigboard-")), "not-started.html");
  const title = escapeUTF8(words.terminal.notStarted);
  const style = "font: 1.25rem/1.5 system-ui; max-width: 40rem; margin: 4rem auto; white-space: pre-wrap";
  writeFileSync(
    page,
    `<!doctype html><meta charset="utf-8"><title>${title}</title><body style="${style}"><h1>${title}</h1><p>${escapeUTF8(message)}</p>`,
  );
  await openBrowser(words, pathToFileURL(page).href);
}

async function start(options: PlayOptions): Promise<void> {
  try {
    await playOrRejoin(options);
  } catch (error) {
    const worded = inWords(words, error);
    const message = worded instanceof UserError ? worded.message : inspect(error);
    console.error(`${words.terminal.notStarted}\n${message}`);
    process.exitCode = 1;
    if (process.stdin.isTTY) await keepWindowOpen();
    else if (options.open) await showInBrowser(message);
  }
}

export function addStartCommand(program: Command): void {
  const command = program
    .command("start")
    .description("run a show as a double click does: on the next free port, or open the one that is running");
  withPlayOptions(command).action(start);
}
