import { canonical, NUMERAL, speltNumber, valueOfNumeral, valueOfRoman } from "./numbers.ts";
import { SAME_WORDS, UNITS } from "./vocabulary.ts";

export interface Token {
  readonly kind: "word" | "number" | "unit" | "symbol";
  /** In lower case, without accents. */
  readonly text: string;
  /** Of a number, or of a word that may be a Roman one. */
  readonly value?: string;
  /** Written as NaCl and HTTP are, where every letter counts. */
  readonly isCode?: boolean;
}

const LETTERS: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
  ё: "е",
  ς: "σ",
};
const SIGNS: Readonly<Record<string, string>> = {
  "<=": "≤",
  ">=": "≥",
  "!=": "≠",
  "**": "^",
  "÷": "/",
  "⁄": "/",
};

const WORD = String.raw`(?:(?!π)[\p{L}\p{M}])+`;
const TOKEN = new RegExp(
  String.raw`${NUMERAL}|${WORD}|[\p{S}π#%&*·@\\]|(?<![\p{L}\d] ?)-|(?<= )-(?=\d)|-$`,
  "gu",
);
const MATHS_TOKEN = new RegExp(String.raw`${NUMERAL}|${WORD}|[\p{S}π#%&*·@\\()[\]{}/!'-]`, "gu");

/** In such an answer a hyphen is a minus, and brackets count. */
export function isMaths(text: string): boolean {
  return /[=<>≤≥^√×]|\S ?\+ ?[\p{L}\d(]/u.test(text) || !/\p{L}{3}|\p{Lu}|\p{Lo}/u.test(text);
}

/** Only the marks that people leave off go. In Japanese or Hindi a mark makes another letter. */
function withoutAccents(text: string): string {
  return text
    .normalize("NFD")
    .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}])[\u0300-\u036f]+|[\u0591-\u05c7\u064b-\u0652]|\ufe0f/gu, "")
    .normalize("NFC");
}

function evenlyTyped(text: string, maths: boolean): string {
  const even = text
    .replace(/[™®]/g, "")
    .replace(/[⁰¹²³⁴-⁹ⁿ][⁰¹²³⁴-⁹]*|⁻[⁰¹²³⁴-⁹]+/g, "^$&")
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, " ")
    .replace(/[’‘`´′]/g, "'")
    .replace(/(?<=\d)º/g, "°")
    .replace(/ '?n' /gi, " and ")
    .normalize("NFKC")
    .replace(/[−–—‐]/g, "-")
    .replace(/(?<=\p{L}{3})-(?=\p{L}{3})/gu, " ")
    .replace(/[<>!]=|\*\*|[÷⁄]/g, (sign) => SIGNS[sign] ?? sign)
    .replace(/(?<=\p{L})\^(?=\d)/gu, "")
    .replace(/^\(.*\)$/, (point) => point.replaceAll(",", ", "))
    .replace(/(?<=\d) ?\/ ?(?=\d)/g, "/")
    .replace(/(?<=\d)(?: x |x)(?=\d)/g, "×")
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/gi, "")
    .replace(/([$€£])(\d[\d.,]*(?: \w+illion)?)/g, "$2$1")
    .replace(/\bper cent\b/gi, "%")
    .replace(/(?<!\p{L})(?:\p{L}\.)+\p{L}(?!\p{L})/gu, (initials) => initials.replaceAll(".", ""))
    .replace(/(?<=\bunited states) of america\b|(?<=\bus)a\b/gi, "")
    .replace(/(?<=\p{L}{2}|\d)'(?=s\b)/gu, "");
  return withoutAccents(
    maths ? even.replace(/^\((.*)\)$/, (all, inner) => (/[(,]/.test(inner) ? all : inner)) : even,
  );
}

function tokenOf(written: string): Token {
  if (/\d/.test(written)) return { kind: "number", text: written, value: valueOfNumeral(written) };
  const lower = [...written.toLowerCase()].map((letter) => LETTERS[letter] ?? letter).join("");
  const text = SAME_WORDS.get(lower) ?? lower;
  if (!/^\p{L}/u.test(text) || text === "π") return { kind: "symbol", text };
  return { kind: "word", text, isCode: written.length <= 6 && /.\p{Lu}/u.test(written) };
}

/** An article comes before something, so "Vitamin A", "A minor" and "a + b" have none. */
function isArticle({ text }: Token, next: Token | undefined, isFirst: boolean): boolean {
  if (next === undefined || next.kind === "symbol" || /^(?:major|minor)$/.test(next.text)) return false;
  return text === "the" || (isFirst && (text === "a" || text === "an"));
}

/** The words, numbers and symbols of a text, each in the one form in which it is compared. */
export function tokensOf(text: string, maths = false): Token[] {
  const written = (evenlyTyped(text, maths).match(maths ? MATHS_TOKEN : TOKEN) ?? []).map(tokenOf);
  const tokens: Token[] = [];
  for (let token = written[0]; token; token = written[0]) {
    const [last, next] = [tokens.at(-1), written[1]];
    const unit = last?.kind === "number" || last?.text === "°" ? UNITS.get(token.text) : undefined;
    const words = written.map((later) => later.text);
    const isASecond = token.text === "second" && !next && !last;
    const spelt =
      unit || isASecond ? null : speltNumber(words, token.value ? Number(token.value) : undefined);
    written.splice(0, spelt?.length ?? 1);
    if (unit) tokens.splice(last?.text === "°" ? -1 : tokens.length, 1, { kind: "unit", text: unit });
    else if (spelt)
      tokens.push({
        kind: "number",
        text: words.slice(0, spelt.length).join(""),
        value: canonical(spelt.value),
      });
    else if (token.text === "+" && !last && next?.kind === "number") continue;
    else if (token.kind === "word" && last?.kind === "word")
      tokens.push({ ...token, value: valueOfRoman(token.text) });
    else tokens.push(token);
    if (!spelt && isArticle(token, next, !last)) tokens.pop();
  }
  return tokens;
}

export function textOf(tokens: readonly Token[], separator = " "): string {
  return tokens.map(({ text }) => text).join(separator);
}
