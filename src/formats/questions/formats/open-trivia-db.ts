import { isUtf8 } from "node:buffer";
import { decodeHTMLStrict } from "entities";
import { z } from "zod";
import type { Item } from "../bank.ts";

const text = z.union([z.string(), z.number(), z.boolean()]).transform(String).catch("");
const resultSchema = z.object({
  question: text,
  correct_answer: text,
  incorrect_answers: z.array(text).catch([]),
  category: text,
  type: text,
});

export function isOpenTriviaResult(record: object): boolean {
  return "incorrect_answers" in record && "correct_answer" in record;
}

export function openTriviaItem(record: object, line: number): Item {
  const { question, correct_answer, incorrect_answers, category, type } = resultSchema.parse(record);
  const decode = decoderFor([question, correct_answer, ...incorrect_answers, category, type]);
  return {
    line,
    question: decode(question),
    right: [decode(correct_answer)],
    wrong: incorrect_answers.map(decode),
    category: decode(category),
  };
}

/** Nothing in a reply names its encoding. But only entities leave spaces, and only base64 fits every string. */
function decoderFor(strings: readonly string[]): (text: string) => string {
  const all = strings.join("");
  if (strings.every(isBase64Text)) return (text) => Buffer.from(text, "base64").toString("utf8");
  if (/[\s&?]/.test(all) || !/%[\da-f]{2}|\+/i.test(all)) return decodeHTMLStrict;
  // The older of the two URL encodings writes a space as "+". Both write a real plus as "%2B".
  return (text) =>
    text
      .replaceAll("+", " ")
      .replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
}

function isBase64Text(text: string): boolean {
  return text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text) && isUtf8(Buffer.from(text, "base64"));
}
