import { at } from "../../../machines/rules/basics.ts";
import { choiceKey, type Question } from "../../../machines/rules/question.ts";

const ARTICLES = new Set("a an the der die das ein eine le la les l un une el los las una".split(" "));
const NUMBER_WORDS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);

const SHORT_FORMS = new Map([
  ["true", ["t", "y", "yes"]],
  ["false", ["f", "n", "no"]],
]);
const ASKS_FOR_A_PERSON =
  /\bwho|\b(?:which|what)\s(?:\S+\s){0,2}(?:scientist|physicist|artist|painter|author|writer|poet|composer|inventor|explorer|astronaut|president|leader|singer)\b/i;

/** A number keeps its sign and its point. Digits stay apart from letters, so that "h2o" has a 2 in it. */
const TOKEN = /(?<![\p{L}\d])-\d+(?:[.,/]\d+)*|\d+(?:[.,/]\d+)*|[\p{L}\p{M}]+[+#]*/gu;
const NUMBER = /^-?\d|^(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})$/;

function tokensOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replace(/['’]s\b/g, "s")
    .replaceAll("&", " and ")
    .replaceAll("−", "-")
    .replace(/(?<=\d),(?=\d{3}\b)/g, "");
  const tokens = (plain.match(TOKEN) ?? []).map((token) =>
    NUMBER_WORDS.includes(token) ? String(NUMBER_WORDS.indexOf(token)) : token,
  );
  // An article comes before something, so the last word is never one: "Vitamin A".
  return tokens.filter((token, index) => index === tokens.length - 1 || !ARTICLES.has(token));
}

/** Numbers, and a last letter that stands alone as in "Vitamin C": one slip there makes another answer. */
function exactParts(tokens: readonly string[]): string {
  const isLastLetter = (token: string, index: number): boolean =>
    index === tokens.length - 1 && token.length === 1;
  return tokens.filter((token, index) => NUMBER.test(token) || isLastLetter(token, index)).join(" ");
}

/** Edits from one word to another, where swapping two neighbours is one edit. */
function editDistance(a: string, b: string): number {
  let before: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, index) => index);
  const cell = (row: readonly number[], index: number): number => row[index] ?? Number.POSITIVE_INFINITY;
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? cell(before, j - 2) : i + j;
      const replaced = cell(above, j - 1) - Number(a[i - 1] === b[j - 1]);
      row.push(1 + Math.min(cell(above, j), cell(row, j - 1), replaced, swapped));
    }
    [before, above] = [above, row];
  }
  return cell(above, b.length);
}

const FAR = Number.POSITIVE_INFINITY;

/** One slip from five letters on. Two from ten, unless the start differs, as in "endothermic" and "exothermic". */
function slips(given: string, wanted: string): number {
  const startsAlike = given.slice(0, 2) === wanted.slice(0, 2);
  const allowed = Number(wanted.length >= 5) + Number(wanted.length >= 10 && startsAlike);
  const distance = Math.abs(given.length - wanted.length) > allowed ? FAR : editDistance(given, wanted);
  return distance <= allowed ? distance : FAR;
}

/** Each word has its own allowance, so that a long answer does not make "North" a typo for "South". */
function typos(given: readonly string[], wanted: readonly string[]): number {
  if (wanted.length === 0 || exactParts(given) !== exactParts(wanted)) return FAR;
  if (given.length === wanted.length)
    return wanted.reduce((sum, word, index) => sum + slips(at(given, index), word), 0);
  const joined = slips(given.join(""), wanted.join(""));
  return joined <= 1 ? joined : FAR;
}

/** The last word of what looks like a person's name. */
function surnameOf(option: string): string[] {
  const isName = /^(?:\p{Lu}[\p{L}.'’-]*\s)+(?:(?:van|von|da|de)\s)?\p{Lu}[\p{L}'’-]+$/u.test(option);
  return isName ? tokensOf(option).slice(-1) : [];
}

/**
 * The place of the one option that typed text means, or null when it means none or could mean two. The words of
 * `question` may be said or left out, so "Pacific" and "Pacific Ocean" both answer "Which ocean…".
 */
export function meantOption(typed: string, options: readonly string[], question = ""): number | null {
  const asked = new Set(tokensOf(question).filter((token) => !NUMBER.test(token)));
  const news = (text: string): string[] => tokensOf(text).filter((token) => !asked.has(token));
  const given = tokensOf(typed);
  const readings: readonly ((option: string) => number)[] = [
    (option) => (choiceKey(option) === choiceKey(typed) ? 0 : FAR),
    (option) => typos(given, tokensOf(option)),
    (option) => (SHORT_FORMS.get(choiceKey(option))?.includes(given.join(" ")) ? 0 : FAR),
    (option) => typos(news(typed), news(option)),
    (option) => (ASKS_FOR_A_PERSON.test(question) ? typos(given, surnameOf(option)) : FAR),
  ];
  for (const reading of readings) {
    const distances = options.map(reading);
    const best = Math.min(...distances);
    if (best < FAR)
      return distances.indexOf(best) === distances.lastIndexOf(best) ? distances.indexOf(best) : null;
  }
  return null;
}

/** Judges with no regard to case, accents, articles or a small typo. Numbers must match. */
export function isRightAnswer(typed: string, { question, answer, wrong }: Question): boolean {
  return meantOption(typed, [answer, ...wrong], question) === 0;
}
