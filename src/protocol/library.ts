import type { Question } from "../../machines/rules/question.ts";
import type { TableTop } from "./columns.ts";

export const BUILT_IN_BANK = "built-in";
export const ORDERS = ["shuffled", "in-order"] as const;
export const QUESTIONS_PER_PAGE = 25;
export const MAX_FILE_MB = 50;

/** A category's name is "" for questions that have none. */
export interface CategoryCount {
  readonly name: string;
  readonly count: number;
}

export interface BankSummary {
  readonly id: string;
  readonly name: string;
  /** Only a saved bank can be changed. A `file` is one given with `--questions`. */
  readonly kind: "built-in" | "file" | "saved";
  readonly count: number;
  /** Goes up with every edit. An edit names the revision it saw, so a double click deletes one question. */
  readonly revision: number;
}

/** Where a game's questions come from. */
export interface InPlay {
  readonly banks: readonly string[];
  /** Empty means all. */
  readonly categories: readonly string[];
  readonly order: (typeof ORDERS)[number];
}

/** Small, whatever the size of the banks: it holds no question. */
export interface LibraryView {
  readonly banks: readonly BankSummary[];
  readonly inPlay: InPlay;
  /** Those of the banks in play, before the filter. */
  readonly categories: readonly CategoryCount[];
  readonly available: number;
  readonly notYetAsked: number;
  /** Saved files that could not be opened, and what was skipped or assumed in `--questions` files. */
  readonly warnings: readonly string[];
}

export interface PageRequest {
  readonly bank: string;
  readonly search?: string;
  readonly category?: string;
  readonly page: number;
}

export interface BankPage {
  readonly revision: number;
  /** Counted from 0, and never past the last. */
  readonly page: number;
  readonly matches: number;
  readonly categories: readonly CategoryCount[];
  readonly rows: readonly { readonly index: number; readonly question: Question; readonly asked: boolean }[];
}

/** How a dropped or pasted file reads, before anything is saved. Both lists hold only their first entries. */
export interface Preview {
  readonly id: string;
  readonly name: string;
  readonly format: string;
  readonly count: number;
  readonly questions: readonly Question[];
  readonly skippedCount: number;
  readonly skipped: readonly { readonly line: number; readonly reason: string }[];
  readonly notes: readonly string[];
  readonly table?: TableTop;
  /** Why there are no questions until the user points at the columns. */
  readonly doubt?: string;
}
