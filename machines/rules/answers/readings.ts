import { foreignNumber } from "./foreign-numbers.ts";
import { areInitials, nameSlips } from "./names.ts";
import { canonical } from "./numbers.ts";
import type { Pair, Setting } from "./setting.ts";
import { withSpareWords } from "./spare-words.ts";
import { FAR, slips } from "./spelling.ts";
import { isMaths, type Token, textOf, tokensOf } from "./tokens.ts";
import * as known from "./vocabulary.ts";

/** "Write 1/4 as a decimal" is not answered by 1/4, though the numbers are equal. */
function isInTheWrongNotation({ given, wanted, setting: { question, asked } }: Pair): boolean {
  const isNumber = [given, wanted].every(
    ([first, ...rest]) => first?.kind === "number" && rest.every(({ text }) => text === "%"),
  );
  if (!isNumber || textOf(given) === textOf(wanted)) return false;
  const [typed, option] = [textOf(given.slice(0, 1)), textOf(wanted.slice(0, 1))];
  if (known.ASKS_FOR_A_NOTATION.test(question) && /\d/.test(typed)) return true;
  return (
    asked.has(typed) &&
    !asked.has(option) &&
    (/[/.,%]/.test(textOf([...given, ...wanted])) || /\bwords?\b/.test(question))
  );
}

function asWritten({ given, wanted, setting }: Pair): number {
  return slips(given, wanted, setting.mayBeASlip);
}

/** "yes" for "True", initials, "acht" for 8, and 0.5 for 50%. */
const foreign = (tokens: readonly Token[]): number | undefined =>
  foreignNumber(tokens.map(({ text }) => text));

function inAnotherForm({ option, given, wanted, setting }: Pair): number {
  const [typed, whole] = [textOf(given), textOf(wanted)];
  if (known.SHORT_FORMS.get(whole)?.includes(typed)) return 0;
  if (!setting.asked.has(typed) && areInitials(given, option, wanted)) return 0;
  const number = (tokens: readonly Token[]): string | undefined => {
    const [first, second, ...rest] = tokens;
    if (second?.text === "%" && rest.length === 0) return canonical(Number(first?.value) / 100);
    if (
      !second &&
      known.GROUPS_WITH_POINTS.test(setting.question) &&
      /^[1-9]\d{0,2}\.\d{3}$/.test(textOf(tokens))
    )
      return textOf(tokens).replace(".", "");
    return (second ? undefined : first?.value) ?? foreign(tokens)?.toString();
  };
  const value = number(given);
  const isTranslation =
    tokensOf(setting.question).some((token) => number([token]) === value) && foreign(wanted) !== undefined;
  return value !== undefined && value === number(wanted) && /\d/.test(typed + whole) && !isTranslation
    ? 0
    : FAR;
}

/** "4th of July" for "July 4", "Second World War" for "World War II", and "yellow and blue" for "blue and yellow". */
function inAnotherOrder({ given, wanted, setting }: Pair): number {
  const keysOf = (tokens: readonly Token[]): string[] =>
    tokens.map(({ text, value }) => value ?? text).filter((key) => key !== "of");
  const areAlike = (form: (keys: string[]) => string[]): boolean =>
    form(keysOf(given)).join() === form(keysOf(wanted)).join();
  const numberLast = ([first = "", ...rest]: string[]): string[] =>
    /^\d/.test(first) ? [...rest, first] : [first, ...rest];
  const items = (keys: string[]): string[] => keys.join(" ").split(" and ").sort();

  const isDate = wanted.some(({ text }) => known.MONTHS.has(text));
  const isNumbered =
    wanted.length > 2 && wanted.filter(({ kind, value }) => kind !== "word" || value).length === 1;
  const isAPair = items(keysOf(wanted)).length === 2 && !known.ASKS_FOR_AN_ORDER.test(setting.question);
  const isSame =
    (isDate && areAlike((keys) => keys.sort())) ||
    (isNumbered && areAlike(numberLast)) ||
    (isAPair && areAlike(items));
  return isSame ? 0 : FAR;
}

function asAName({ option, given, wanted, setting }: Pair): number {
  const { question, optionWords: rivals, mayBeASlip } = setting;
  const asksForAPerson = known.ASKS_FOR_A_PERSON.test(question);
  if (
    known.ASKS_FOR_A_PLACE.test(question) ||
    given.every(({ text }) => setting.asked.has(text) && !/\bor\b/.test(question))
  )
    return FAR;
  return nameSlips(given, option, wanted, { asksForAPerson, rivals, mayBeASlip });
}

/** From the strictest to the loosest. */
const READINGS = [asWritten, inAnotherForm, inAnotherOrder, withSpareWords, asAName];
/** More than any answer has slips, so that a stricter reading always wins. */
const READING_COST = 1000;

/** 0 when the two are the same but for how they are typed, more for each liberty taken, and FAR when they differ. */
export function distance(typed: string, option: string, setting: Setting): number {
  const maths = isMaths(option);
  const pair = { typed, option, setting, given: tokensOf(typed, maths), wanted: tokensOf(option, maths) };
  if (pair.given.length === 0 || pair.wanted.length === 0 || isInTheWrongNotation(pair)) return FAR;
  for (const [index, reading] of READINGS.entries()) {
    const found = reading(pair);
    if (found < FAR) return index * READING_COST + found;
  }
  return FAR;
}
