import { areInitials, nameSlips } from "./names.ts";
import { canonical, FOREIGN_NUMBERS } from "./numbers.ts";
import { FAR, slips } from "./spelling.ts";
import { isMaths, type Token, textOf, tokensOf } from "./tokens.ts";
import * as known from "./vocabulary.ts";

/** One typed answer beside one option. */
interface Pair {
  readonly typed: string;
  readonly option: string;
  readonly given: readonly Token[];
  readonly wanted: readonly Token[];
  readonly setting: Setting;
}

/** What the question and its options allow. */
export interface Setting {
  readonly question: string;
  readonly asked: ReadonlySet<string>;
  /** The words that name what is asked for. */
  readonly askedFor: ReadonlySet<string>;
  readonly optionWords: ReadonlySet<string>;
  /** The words that every option has, and that so tell none from another. */
  readonly commonWords: ReadonlySet<string>;
  readonly mayBeASlip: (word: string) => boolean;
}

const wordsOf = (text: string): string[] => tokensOf(text).map((token) => token.text);

export function settingOf(question: string, options: readonly string[]): Setting {
  const asked = new Set(wordsOf(question));
  const lists = options.map(wordsOf);
  const isSpelling = known.ASKS_FOR_SPELLING.test(question);
  return {
    question,
    asked,
    askedFor: new Set(wordsOf(known.ASKED_FOR.exec(question)?.[1] ?? "")),
    optionWords: new Set(lists.flat()),
    commonWords: new Set(
      lists.length > 2 ? lists.reduce((all, list) => all.filter((word) => list.includes(word))) : [],
    ),
    // A word from the question is meant as it stands: "wolf" is not the plural of wolf.
    mayBeASlip: (word) => !isSpelling && !asked.has(word),
  };
}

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

function inAnotherForm({ option, given, wanted, setting }: Pair): number {
  const [typed, whole] = [textOf(given), textOf(wanted)];
  if (known.SHORT_FORMS.get(whole)?.includes(typed)) return 0;
  if (!setting.asked.has(typed) && areInitials(given, option, wanted)) return 0;
  const number = (tokens: readonly Token[]): string | undefined => {
    const [first, second, ...rest] = tokens;
    if (second)
      return second.text === "%" && rest.length === 0 ? canonical(Number(first?.value) / 100) : undefined;
    return first?.value ?? FOREIGN_NUMBERS.get(textOf(tokens))?.toString();
  };
  const value = number(given);
  const isTranslation =
    tokensOf(setting.question).some((token) => number([token]) === value) && FOREIGN_NUMBERS.has(whole);
  return value !== undefined && value === number(wanted) && /\d/.test(typed + whole) && !isTranslation
    ? 0
    : FAR;
}

function inAnotherOrder({ given, wanted, setting }: Pair): number {
  const sorted = (items: readonly string[]): string => items.toSorted().join();
  const keys = (tokens: readonly Token[]): string[] =>
    tokens.map(({ text, value }) => value ?? text).filter((key) => key !== "of");
  const isDate = wanted.some(({ text }) => known.MONTHS.has(text));
  const isNumbered =
    wanted.length > 2 &&
    wanted.filter(({ value }) => value).length === 1 &&
    wanted.every(({ kind }) => kind !== "symbol");
  const isRotated = [keys(given), keys(wanted)].some(
    ([first, ...rest], side) =>
      /^\d/.test(first ?? "") && [...rest, first].join() === keys(side ? given : wanted).join(),
  );
  if (isDate ? sorted(keys(given)) === sorted(keys(wanted)) : isNumbered && isRotated) return 0;
  const items = (tokens: readonly Token[]): string[] => keys(tokens).join(" ").split(" and ");
  const isAPair = items(wanted).length === 2 && !known.ASKS_FOR_AN_ORDER.test(setting.question);
  return isAPair && sorted(items(given)) === sorted(items(wanted)) ? 0 : FAR;
}

/** Each way to take spare words off the two ends. */
function trimmings(
  tokens: readonly Token[],
  isSpare: (token: Token, end: "first" | "last") => boolean,
): Token[][] {
  const first = tokens.findIndex((token) => !isSpare(token, "first"));
  const last = tokens.findLastIndex((token) => !isSpare(token, "last"));
  const starts = [...Array(first < 0 ? tokens.length : first + 1).keys()];
  return starts.flatMap((start) =>
    tokens.flatMap((_, end) => (end >= Math.max(last, start) ? [tokens.slice(start, end + 1)] : [])),
  );
}

/** Words are spared on one side only, so that the Red River is not the Red Sea. */
function withSpareWords({ given, wanted, setting }: Pair): number {
  const { question, asked, askedFor, commonWords, mayBeASlip } = setting;
  const isPlace = known.ASKS_FOR_A_PLACE.test(question);
  const otherUnit = (unit: string): boolean =>
    [...asked].some((word) => word.length > 2 && (known.UNITS.get(word) ?? unit) !== unit);
  const isAsked = (words: ReadonlySet<string>, text: string): boolean =>
    [text, `${text}s`, text.replace(/s$/, "")].some((form) => words.has(form));
  const spare =
    (side: readonly Token[]) =>
    ({ kind, text, value }: Token, end: "first" | "last"): boolean => {
      if (kind === "unit")
        return (
          end === "last" &&
          (side === wanted ||
            [...askedFor].some((word) => known.UNITS.get(word) === text) ||
            !otherUnit(text))
        );
      if (text === "city") return end === "last" && side.length > 2;
      if (kind !== "word" || value || text.length < 2 || known.TELLING_WORDS.has(text))
        return text === "l" && end === "first";
      if (side === wanted ? isAsked(asked, text) || commonWords.has(text) : isAsked(askedFor, text))
        return true;
      if (end === "last") return !isPlace && known.KINDS_AFTER.has(text);
      if (known.FOREIGN_ARTICLES.has(text) || (side === given && known.PREPOSITIONS.has(text))) return true;
      return !isPlace && (known.KINDS_BEFORE.has(text) || known.TITLES.has(text));
    };
  const isNews = (core: readonly Token[]): boolean =>
    core.some(({ text }) => !asked.has(text)) ||
    /\bor\b/.test(question) !==
      (core === wanted &&
        given.some(({ text }) => setting.optionWords.has(text) && !core.some((own) => own.text === text)));
  const shorter = trimmings(wanted, spare(wanted)).filter(isNews);
  const fuller = trimmings(given, spare(given));
  const moved =
    wanted.length > 1 && given.length === wanted.length
      ? [
          [...given.slice(1), ...given.slice(0, 1)],
          [...given.slice(-1), ...given.slice(0, -1)],
        ]
      : [];
  return Math.min(
    ...shorter.map((core) => slips(given, core, mayBeASlip)),
    ...fuller.map((core) => slips(core, wanted, mayBeASlip)),
    ...moved
      .filter(() => given.some(({ text }) => text === "river" || text === "lake"))
      .map((turned) => slips(turned, wanted, mayBeASlip)),
  );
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
