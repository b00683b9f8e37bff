import type { questionsCheckWords as english } from "../../en/author/questions-check.ts";
import { number, plural } from "../grammar.ts";
import { questionCount } from "./question-count.ts";

export const questionsCheckWords: typeof english = {
  found: (file, format, count, skipped) =>
    `${file} (${format}) : ${questionCount(count)}, ${plural(skipped, "# ignorée", "# ignorées")}`,
  right: (answer) => `juste : ${answer}`,
  withFile: (name) => `avec : ${name}`,
  wrong: (answers) => `faux : ${answers.join(" | ")}`,
  andMore: (count) => `et ${number(count)} de plus`,
  note: (note) => `Remarque : ${note}`,
  skipped: (line, reason) => `Ligne ${line} ignorée : ${reason}.`,
  nameColumns: (refusal, roles) =>
    `${refusal} Indiquez ce que chacune contient, en corrigeant ceci : --columns ${roles.join(",")}`,
  nameBase: (refusal, fromZero, fromOne) =>
    `${refusal} S’ils comptent depuis 0, ajoutez --columns ${fromZero.join(",")}. Depuis 1, ajoutez --columns ${fromOne.join(",")}`,
  noSuchRole: (typed, roles) => `« ${typed} » n’est pas parmi ${roles.join(", ")}.`,
  notALine: "Il faut un numéro de ligne, ou 0 s’il n’y a pas d’en-tête.",
};
