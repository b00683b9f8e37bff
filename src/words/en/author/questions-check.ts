import { number } from "../grammar.ts";
import { questionCount } from "./question-count.ts";

/** What `bigboard questions check` prints. */
export const questionsCheckWords = {
  found: (file: string, format: string, count: number, skipped: number): string =>
    `${file} (${format}): ${questionCount(count)}, ${skipped} skipped`,
  right: (answer: string): string => `right: ${answer}`,
  withFile: (name: string): string => `with: ${name}`,
  wrong: (answers: readonly string[]): string => `wrong: ${answers.join(" | ")}`,
  andMore: (count: number): string => `and ${number(count)} more`,
  note: (note: string): string => `Note: ${note}`,
  skipped: (line: number, reason: string): string => `Line ${line} skipped: ${reason}.`,
  nameColumns: (refusal: string, roles: readonly string[]): string =>
    `${refusal} Say what each holds, by correcting this: --columns ${roles.join(",")}`,
  nameBase: (refusal: string, fromZero: readonly string[], fromOne: readonly string[]): string =>
    `${refusal} If they count from 0, add --columns ${fromZero.join(",")}. If from 1, add --columns ${fromOne.join(",")}`,
  noSuchRole: (typed: string, roles: readonly string[]): string =>
    `"${typed}" is not one of ${roles.join(", ")}.`,
  notALine: "It must be a line number, or 0 for no header.",
};
