import { pathToFileURL } from "node:url";
import type { Browser, Page, ViewportSize } from "playwright-core";
import type { Question } from "../../machines/rules/question.ts";
import type { Ruleset } from "../../machines/rules/ruleset.ts";
import type { Settings } from "../../src/protocol/settings.ts";
import type { Clock } from "../../src/system/clock.ts";
import { shippedFile } from "../../src/system/package-root.ts";
import type { Stage } from "./director.ts";

export interface ServedStage extends Stage {
  open(where: string, options: { size: ViewportSize; before?(page: Page): Promise<unknown> }): Promise<Page>;
}

export interface Theatre {
  readonly browser: Browser;
  stage(options: {
    questions?: readonly Question[];
    rules?: Ruleset;
    clock?: Clock;
    settings?: Partial<Settings>;
  }): Promise<ServedStage>;
  clear(): Promise<void>;
  close(): Promise<void>;
}

/** Loaded by its address, because the tests' support has no types for tsc to check. */
export const { openTheatre }: { openTheatre(pages: string[]): Promise<Theatre> } = await import(
  pathToFileURL(shippedFile("tests", "support", "browser.ts")).href
);
