import { z } from "zod";
import type { Question } from "../../machines/rules/question.ts";
import { COLUMN_ROLES, type TableTop } from "./columns.ts";
import { command, lineArg } from "./command.ts";
import { mediaIdArg } from "./media.ts";

export const BUILT_IN_BANK = "built-in";
export const ORDERS = ["shuffled", "in-order"] as const;
export const QUESTIONS_PER_PAGE = 25;
export const MAX_BANK_NAME_LENGTH = 80;

const bank = z.string().max(255);
const preview = z.string().max(40);
const bankName = lineArg(MAX_BANK_NAME_LENGTH).min(1);
const index = z.int().min(0);
const question = z.strictObject({
  question: z.string(),
  answer: z.string(),
  wrong: z.array(z.string()).max(100),
  category: z.string().optional(),
  accepted: z
    .array(z.string())
    .max(100)
    .readonly()
    .optional()
    .describe("other answers that are right when typed"),
  picture: mediaIdArg("picture").optional().describe("an id from `POST /api/media/picture`"),
  audio: mediaIdArg("audio").optional().describe("an id from `POST /api/media/audio`"),
});

export const libraryCommands = {
  "upload-questions": command(
    "host",
    "Send a question file of `size` bytes in base64, whole or in pieces. The last piece returns its preview.",
    { name: lineArg(255).min(1), size: z.int().min(0), offset: index.default(0), base64: z.string() },
  ),
  "point-at-columns": command(
    "host",
    "Read a previewed file again, with a role for each column or in another encoding.",
    {
      preview,
      columns: z.array(z.enum(COLUMN_ROLES)).max(100).optional(),
      headerLine: z.int().optional(),
      encoding: z.string().max(40).optional(),
    },
  ),
  "mend-skipped": command("host", "Give a question for a row that a preview skipped. Returns the preview.", {
    preview,
    index: index.describe("the `index` of the skipped row"),
    question,
  }),
  "save-bank": command("host", "Save a preview as a bank and put it in play. Returns the bank's id.", {
    preview,
    name: bankName,
    replace: bank.optional().describe("a saved bank whose place it takes"),
  }),
  "new-bank": command("host", "Make a bank, empty or as a copy. Returns its id.", {
    name: bankName,
    copyOf: bank.optional(),
  }),
  "rename-bank": command("host", "Rename a saved bank.", { bank, name: bankName }),
  "delete-bank": command("host", "Take a saved bank out of the library.", { bank }),
  "list-questions": command("host", "Return one page of a bank's questions.", {
    bank,
    page: index.default(0),
    search: z.string().max(200).optional(),
    category: z.string().optional(),
  }),
  "save-question": command("host", "Replace a question in a saved bank or, with no `index`, add one.", {
    bank,
    revision: index,
    index: index.optional(),
    question,
  }),
  "delete-question": command("host", "Delete a question from a saved bank.", {
    bank,
    revision: index,
    index,
  }),
  "export-bank": command(
    "host",
    "Return a bank as CSV or, if it has pictures or clips, as `{ zip }` in base64.",
    { bank },
  ),
  "choose-questions": command("host", "Choose the banks, categories and order of the next games.", {
    banks: z.array(bank).optional(),
    categories: z.array(z.string()).optional(),
    order: z.enum(ORDERS).optional(),
  }),
  "forget-asked": command("host", "Count the questions in play as never asked.", {}),
};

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
  /** How many more questions the banks hold that repeat one in play. */
  readonly repeats: number;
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

/** CSV, or a zip in base64 of the CSV and its pictures and clips. */
export type ExportedBank = string | { readonly zip: string };

/** How a dropped or pasted file reads, before anything is saved. Both lists hold only their first entries. */
export interface Preview {
  readonly id: string;
  readonly name: string;
  readonly format: string;
  readonly count: number;
  readonly questions: readonly Question[];
  readonly skippedCount: number;
  readonly skipped: readonly {
    readonly index: number;
    readonly line: number;
    readonly reason: string;
    /** As much of the question as could be made out. */
    readonly typed?: Question;
  }[];
  readonly notes: readonly string[];
  readonly table?: TableTop;
  /** The one that a text file was read in. */
  readonly encoding?: string;
  /** Why there are no questions until the user points at the columns. */
  readonly doubt?: string;
}
