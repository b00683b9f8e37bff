import { choiceKey, type Question } from "../../machines/rules/question.ts";

const ARTICLES = new Set("a an the der die das ein eine le la les l un une el los las una".split(" "));
const NUMBER_WORDS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);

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

/** How many typos apart two answers are. Infinity when that is more than a small slip, or a number differs. */
function typos(typed: string, answer: string): number {
  if (choiceKey(typed) === choiceKey(answer)) return -1;
  const [given, wanted] = [tokensOf(typed), tokensOf(answer)];
  const letters = wanted.filter((token) => !NUMBER.test(token)).join("").length;
  const allowed = Number(letters >= 5) + Number(letters >= 10);
  const [a, b] = [given.join(""), wanted.join("")];
  const hopeless =
    b === "" || exactParts(given) !== exactParts(wanted) || Math.abs(a.length - b.length) > allowed;
  const distance = hopeless ? Number.POSITIVE_INFINITY : editDistance(a, b);
  return distance <= allowed ? distance : Number.POSITIVE_INFINITY;
}

/** The place of the one option that typed text means, or null when it means none or could mean two. */
export function meantOption(typed: string, options: readonly string[]): number | null {
  const distances = options.map((option) => typos(typed, option));
  const best = Math.min(...distances);
  const index = distances.indexOf(best);
  return Number.isFinite(best) && index === distances.lastIndexOf(best) ? index : null;
}

/** Judges with no regard to case, accents, articles or a small typo. Numbers must match. */
export function isRightAnswer(typed: string, { answer, wrong }: Question): boolean {
  return meantOption(typed, [answer, ...wrong]) === 0;
}
