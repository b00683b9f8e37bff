import { causeOf } from "../system/user-error.ts";
import type { Words } from "../words/catalogues.ts";

export async function openBrowser(words: Words, url: string): Promise<void> {
  const { default: open } = await import("open");
  await open(url).catch((error: unknown) => console.error(words.terminal.noBrowser(causeOf(error), url)));
}
