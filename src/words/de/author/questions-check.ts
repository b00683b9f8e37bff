import type { questionsCheckWords as english } from "../../en/author/questions-check.ts";
import { number } from "../grammar.ts";
import { questionCount } from "./question-count.ts";

export const questionsCheckWords: typeof english = {
  found: (file, format, count, skipped) =>
    `${file} (${format}): ${questionCount(count)}, ${number(skipped)} übersprungen`,
  right: (answer) => `richtig: ${answer}`,
  withFile: (name) => `mit: ${name}`,
  wrong: (answers) => `falsch: ${answers.join(" | ")}`,
  andMore: (count) => `und ${number(count)} weitere`,
  note: (note) => `Hinweis: ${note}`,
  skipped: (line, reason) => `Zeile ${line} übersprungen: ${reason}.`,
  nameColumns: (refusal, roles) =>
    `${refusal} Gib an, was jede enthält, indem du das korrigierst: --columns ${roles.join(",")}`,
  nameBase: (refusal, fromZero, fromOne) =>
    `${refusal} Zählen sie ab 0, ergänze --columns ${fromZero.join(",")}. Ab 1 ergänze --columns ${fromOne.join(",")}`,
  noSuchRole: (typed, roles) => `„${typed}“ gehört nicht zu ${roles.join(", ")}.`,
  notALine: "Es muss eine Zeilennummer sein, oder 0 für keine Kopfzeile.",
};
