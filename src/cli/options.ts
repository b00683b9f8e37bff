import { InvalidArgumentError } from "commander";
import { program as words } from "../words/en/program.ts";

/** An option's parser, for a number in a range. */
export function numberFrom(least: number, most: number, { whole = true } = {}): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(words.terminal[whole ? "wholeNumber" : "number"](least, most));
  };
}
