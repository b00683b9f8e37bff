// The shape of each catalogue, which English sets. Code is handed one of these, and imports no language.
import type { boardPage } from "./en/board-page.ts";
import type { consolePage } from "./en/console-page.ts";
import type { podiumPage } from "./en/podium-page.ts";
import type { program } from "./en/program.ts";
import type { rigPage } from "./en/rig-page.ts";

/** What the program itself says: refusals, notices, chat lines and the terminal's text. */
export type Words = typeof program;
export type BoardWords = typeof boardPage;
export type ConsoleWords = typeof consolePage;
export type PodiumWords = typeof podiumPage;
export type RigPageWords = typeof rigPage;

/** The show's own words, which every catalogue has. */
export type ShowWords = Pick<Words, "show">;
