import { FAR, type MayBeASlip, slips, wordSlips } from "./spelling.ts";
import { type Token, textOf } from "./tokens.ts";
import { FORENAMES, MINOR_WORDS, MONONYMS, NAME_PARTICLES, TELLING_WORDS, TITLES } from "./vocabulary.ts";

const CAPITALISED = /^(?:(?:\p{Lu}[\p{L}.'’-]*|van|von|da|de|di|del|der|la|du),?(?: |$))+$/u;
const TITLE_CASE = /^(?:(?:\p{Lu}\S*|\d+|of|and|for|the|&)(?: |$))+$/u;

export interface NameContext {
  readonly asksForAPerson: boolean;
  readonly mayBeASlip: MayBeASlip;
  /** The words of the other options. One of them beside a surname is a second guess. */
  readonly rivals: ReadonlySet<string>;
}

/** With no title and no "Jr.", and with "JK" as two initials. */
function bareName(tokens: readonly Token[]): Token[] {
  return tokens
    .filter(({ text }, index) =>
      index === tokens.length - 1 ? text !== "junior" : index > 0 || !TITLES.has(text),
    )
    .flatMap((token, index, name) =>
      index < name.length - 1 && /^[^aeiouy]{2,3}$/.test(token.text)
        ? [...token.text].map((text): Token => ({ kind: "word", text }))
        : [token],
    );
}

const isInitial = ({ text }: Token): boolean => text.length === 1;
const isParticle = ({ text }: Token): boolean => NAME_PARTICLES.has(text);

/** A middle initial may be left out. A middle name may not: John Adams is not John Quincy Adams. */
function forenamesAgree(
  given: readonly Token[],
  wanted: readonly Token[],
  { mayBeASlip }: NameContext,
): boolean {
  const agree = (one: Token, other: Token | undefined): boolean =>
    other !== undefined &&
    (isInitial(one) || isInitial(other)
      ? one.text[0] === other.text[0]
      : wordSlips(one, other, mayBeASlip) < FAR);
  if (given.length === wanted.length) return given.every((name, index) => agree(name, wanted[index]));
  const [shorter, longer] = given.length < wanted.length ? [given, wanted] : [wanted, given];
  return (
    shorter.length === 1 &&
    longer.slice(1).every(isInitial) &&
    shorter.every((name) => agree(name, longer[0]))
  );
}

/** Forenames that the bank does not have. Several unknown words are likelier to be several guesses. */
function couldBeForenames(added: readonly Token[], { asksForAPerson, rivals }: NameContext): boolean {
  const names = added.filter((token) => !isInitial(token) && !isParticle(token)).map(({ text }) => text);
  if (names.some((name) => rivals.has(name) && !FORENAMES.has(name))) return false;
  if (!asksForAPerson) return false;
  return names.length <= (FORENAMES.has(names[0] ?? "") ? 2 : 1);
}

/** For a person's name that is given shorter or fuller than the option has it. */
export function nameSlips(
  typed: readonly Token[],
  option: string,
  tokens: readonly Token[],
  context: NameContext,
): number {
  const [given, wanted] = [bareName(typed), bareName(tokens)];
  const isPlain = [...given, ...wanted].every(
    ({ kind, text }) => kind === "word" && (text === "o" || !TELLING_WORDS.has(text)),
  );
  if (!CAPITALISED.test(option) || !isPlain || (wanted.at(-1)?.value ?? given.at(-1)?.value)) return FAR;
  const first = textOf(wanted.slice(0, 1));
  if (!context.asksForAPerson && !FORENAMES.has(first) && !wanted.slice(0, -1).some(isInitial)) return FAR;
  if (MONONYMS.has(first) && Math.min(given.length, wanted.length) === 1 && given.length <= 3) {
    const byFirstName = slips(given.slice(0, 1), wanted.slice(0, 1), context.mayBeASlip);
    const rest = given.slice(1);
    if (byFirstName < FAR && (rest.length === 0 || rest.some(isParticle) || first !== "leonardo"))
      return byFirstName;
  }
  const shared = Math.min(given.length, wanted.length);
  const ending = slips(given.slice(-shared), wanted.slice(-shared), context.mayBeASlip);
  if (ending < FAR) {
    const added = given.slice(0, -shared);
    const hasOwnForename = FORENAMES.has(first) && wanted.length > 1;
    return added.length === 0 || (!hasOwnForename && couldBeForenames(added, context)) ? ending : FAR;
  }
  const surname = slips(given.slice(-1), wanted.slice(-1), context.mayBeASlip);
  return shared > 1 && forenamesAgree(given.slice(0, -1), wanted.slice(0, -1), context) ? surname : FAR;
}

function initialsOf(tokens: readonly Token[]): string[] {
  const letters = (kept: readonly Token[]): string =>
    kept.map(({ text, value }) => value ?? text[0]).join("");
  const major = tokens.filter(({ text }) => !MINOR_WORDS.has(text) && text !== "junior");
  return tokens.length < 2 ? [] : [letters(tokens), letters(major)];
}

/** "UK" and "United Kingdom", either way round, and "WW2" for "World War II". */
export function areInitials(given: readonly Token[], option: string, wanted: readonly Token[]): boolean {
  if (/^\p{Lu}{2,}\d?$/u.test(option.replaceAll(".", "")))
    return initialsOf(given).includes(textOf(wanted, ""));
  const typed = textOf(given, "").replace(/(?<=^ww)i+$/, (ones) => String(ones.length));
  return TITLE_CASE.test(option) && /^\p{L}{2}/u.test(typed) && initialsOf(wanted).includes(typed);
}
