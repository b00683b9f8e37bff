import { z } from "zod";
import { MAX_SEATS, type Seat } from "../../machines/rules/basics.ts";
import type { Phrase } from "../words/phrase.ts";

/** `seat` commands may also come from a phone, for its own seat. `phone` commands come from phones alone. */
export type Who = "host" | "seat" | "phone";

export type Sender =
  | { readonly role: "host" }
  | {
      readonly role: "phone";
      readonly id: string;
      readonly seat: Seat | null;
      /** The teammate who alone may act for the seat just now. */
      readonly waitsFor?: string | undefined;
    };

export interface CommandSpec<Shape extends z.ZodRawShape = z.ZodRawShape> {
  readonly who: Who;
  /** One sentence for the API's reference. */
  readonly summary: string;
  readonly args: z.ZodObject<Shape, z.core.$strict>;
}

export type CommandTable = Readonly<Record<string, CommandSpec>>;

export function command<Shape extends z.ZodRawShape>(
  who: Who,
  summary: string,
  args: Shape,
): CommandSpec<Shape> {
  return { who, summary, args: z.strictObject(args) };
}

type Args<Spec, Side extends "input" | "output"> = Spec extends { args: { shape: infer Shape } }
  ? keyof Shape extends never
    ? unknown
    : Side extends "input"
      ? z.input<Spec["args"]>
      : z.output<Spec["args"]>
  : never;

/** A command as it is sent. With `window`, it is refused once the game has left the step that had that number. */
export type CommandIn<Table> = {
  [Name in keyof Table]: { readonly type: Name; readonly window?: number } & Args<Table[Name], "input">;
}[keyof Table];

export type ArgsOf<Spec> = Args<Spec, "output">;

/** A handler refuses by throwing a UserError. What it returns or resolves to is the reply's `result`. */
export type Handlers<Table> = {
  readonly [Name in keyof Table]: (args: ArgsOf<Table[Name]>, sender: Sender) => unknown;
};

export type Refused = "invalid" | "forbidden" | "stale" | "refused";

export type Reply =
  | { readonly ok: true; readonly result?: unknown }
  | { readonly ok: false; readonly reason: Refused; readonly error: string };

/** A feature, as `app/` sees it: its commands, and its share of the host's view. */
export interface Feature<Table, View> {
  readonly handlers: Handlers<Table>;
  view(): View;
  close?(): void | Promise<void>;
}

/** Tells the pages that a view has changed: only the host's, or everyone's. */
export type Changed = (audience: "host" | "all") => void;

export const seatArg = z.int().min(1).max(MAX_SEATS);
export const seatCountArg = seatArg;

/** A list with one item for each seat of a game. zod's messages are text, so the refusal rides in `params`. */
export function eachSeatArg<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  const phrase: Phrase = (words) => words.game.seatCount(MAX_SEATS);
  return z.array(item).refine(({ length }) => length >= 1 && length <= MAX_SEATS, { params: { phrase } });
}

export const MAX_NAME_LENGTH = 40;

/** One line of text: any run of spaces or control characters becomes one space. */
export function lineArg(maxLength: number): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.replace(/[\s\p{Cc}]+/gu, " ").trim())
    .max(maxLength);
}

export const nameArg = lineArg(MAX_NAME_LENGTH).min(1);
