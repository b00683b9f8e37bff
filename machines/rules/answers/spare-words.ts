import type { Pair, Setting } from "./setting.ts";
import { slips } from "./spelling.ts";
import type { Token } from "./tokens.ts";
import * as known from "./vocabulary.ts";

type End = "first" | "last";

function hasInEitherNumber(words: ReadonlySet<string>, text: string): boolean {
  return [text, `${text}s`, text.replace(/s$/, "")].some((form) => words.has(form));
}

/** Numbers, symbols, single letters and words such as "north" or "not" always tell. */
function isPlainWord({ kind, text, value }: Token): boolean {
  return kind === "word" && !value && text.length > 1 && !known.TELLING_WORDS.has(text);
}

/** "Mount", "River", "Sir" or a foreign article. */
function isGeneric({ text }: Token, end: End, { question }: Setting): boolean {
  if (end === "first" && known.FOREIGN_ARTICLES.has(text)) return true;
  const kinds = end === "first" ? [known.KINDS_BEFORE, known.TITLES] : [known.KINDS_AFTER];
  return kinds.some((words) => words.has(text)) && !known.ASKS_FOR_A_PLACE.test(question);
}

/** What the question says, or every option has, need not be said again. */
function mayBeLeftOut(token: Token, end: End, setting: Setting): boolean {
  if (token.kind === "unit" || token.text === "of") return end === "last";
  // A place's name is not cut, though its capital is in it: Guinea is not Guinea-Bissau.
  const said = known.ASKS_FOR_A_PLACE.test(setting.question) ? setting.askedFor : setting.asked;
  const isGiven = hasInEitherNumber(said, token.text) || setting.commonWords.has(token.text);
  return (isGiven && isPlainWord(token)) || isGeneric(token, end, setting);
}

/** Of the question's words, only those for what it asks: any other could be a second guess. */
function mayBeAdded(token: Token, end: End, setting: Setting): boolean {
  const { kind, text } = token;
  if (kind === "unit") {
    const named = [...setting.asked].flatMap((word) => (word.length > 2 && known.UNITS.get(word)) || []);
    const fits =
      named.length > 0 ? named.includes(text) : text !== "%" || /%|percentage/.test(setting.question);
    return end === "last" && fits;
  }
  if (end === "first" && known.PREPOSITIONS.has(text)) return true;
  return (hasInEitherNumber(setting.askedFor, text) && isPlainWord(token)) || isGeneric(token, end, setting);
}

/** Each way to take spare words off the two ends. New York City is New York, but Mexico City is not Mexico. */
function trimmings(tokens: readonly Token[], isSpare: (token: Token, end: End) => boolean): Token[][] {
  const first = tokens.findIndex((token) => !isSpare(token, "first"));
  const last = tokens.findLastIndex(
    (token) => !isSpare(token, "last") && (token.text !== "city" || tokens.length < 3),
  );
  const starts = [...Array(first < 0 ? tokens.length : first + 1).keys()];
  return starts.flatMap((start) =>
    tokens.flatMap((_, end) => (end >= Math.max(last, start) ? [tokens.slice(start, end + 1)] : [])),
  );
}

/** "Nile River" is "River Nile". */
function kindFirst(tokens: readonly Token[]): readonly Token[] {
  return known.KINDS_BEFORE.has(tokens.at(-1)?.text ?? "")
    ? [...tokens.slice(-1), ...tokens.slice(0, -1)]
    : tokens;
}

/** Words are spared on one side only, so that the Red River is not the Red Sea. */
export function withSpareWords({ typed, given, wanted, setting }: Pair): number {
  const { question, asked, optionWords, mayBeASlip } = setting;
  // The question's own words are no answer, unless it offers a choice of them.
  const shorter = trimmings(wanted, (token, end) => mayBeLeftOut(token, end, setting)).filter(
    (core) => core.some(({ text }) => !asked.has(text)) || /\bor\b/.test(question),
  );
  const isItsCountry = ({ text }: Token, end: End): boolean =>
    end === "last" &&
    /^[^,]+,[^,]+$/.test(typed) &&
    /\bcapital\b/.test(question) &&
    asked.has(text) &&
    !optionWords.has(text) &&
    !known.TELLING_WORDS.has(text);
  const fuller = trimmings(
    given,
    (token, end) => mayBeAdded(token, end, setting) || isItsCountry(token, end),
  );
  return Math.min(
    ...shorter.map((core) => slips(given, core, mayBeASlip)),
    ...fuller.map((core) => slips(core, wanted, mayBeASlip)),
    slips(kindFirst(given), kindFirst(wanted), mayBeASlip),
  );
}
