import { choiceKey } from "../../../../machines/rules/question.ts";
import { type Item, type Reading, skipOf } from "../bank.ts";
import { checkRowCount } from "../limits.ts";
import { lazily } from "../pile.ts";
import { numberedLines, quoted, tidy } from "../text.ts";

interface Entry {
  readonly line: number;
  readonly question: string[];
  answer?: string;
  readonly choices: string[];
}

export function isOpenTriviaQa(start: string): boolean {
  return /^ *#Q\s/m.test(start) && /^ *\^/m.test(start);
}

/** "#Q question", then "^ right answer", then "A choice", "B choice" and so on. */
export function readOpenTriviaQa(text: string): Reading {
  const entries: Entry[] = [];
  for (const [line, raw] of numberedLines(text)) {
    const words = raw.trim();
    const entry = entries.at(-1);
    if (/^#Q(\s|$)/.test(words))
      checkRowCount(entries.push({ line, question: [words.slice(2)], choices: [] }));
    else if (!entry || words === "") continue;
    else if (entry.answer === undefined && words.startsWith("^")) entry.answer = words.slice(1).trim();
    else if (entry.answer === undefined) entry.question.push(words);
    else if (/^[A-Z](\s|$)/.test(words)) entry.choices.push(words.slice(1).trim());
  }
  return { format: () => "OpenTriviaQA", items: lazily(entries, (entry) => [itemOf(entry)]), notes: [] };
}

function itemOf({ line, question, answer = "", choices }: Entry): Item {
  const key = choiceKey(tidy(answer));
  const exact = choices.filter((choice) => choice !== answer);
  const wrong =
    exact.length < choices.length ? exact : choices.filter((choice) => choiceKey(tidy(choice)) !== key);
  if (answer !== "" && choices.length > 0 && wrong.length === choices.length) {
    return skipOf(line, (words) => words.skip.notAChoice(quoted(answer)), question.join("\n"), choices);
  }
  return { line, question: question.join("\n"), right: [answer], wrong };
}
