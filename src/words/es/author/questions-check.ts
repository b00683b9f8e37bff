import type { questionsCheckWords as english } from "../../en/author/questions-check.ts";
import { number, plural } from "../grammar.ts";
import { questionCount } from "./question-count.ts";

export const questionsCheckWords: typeof english = {
  found: (file, format, count, skipped) =>
    `${file} (${format}): ${questionCount(count)}, ${plural(skipped, "# omitida", "# omitidas")}`,
  right: (answer) => `correcta: ${answer}`,
  withFile: (name) => `con: ${name}`,
  wrong: (answers) => `incorrectas: ${answers.join(" | ")}`,
  andMore: (count) => `y ${number(count)} más`,
  note: (note) => `Nota: ${note}`,
  skipped: (line, reason) => `Línea ${line} omitida: ${reason}.`,
  nameColumns: (refusal, roles) =>
    `${refusal} Indica qué contiene cada una, corrigiendo esto: --columns ${roles.join(",")}`,
  nameBase: (refusal, fromZero, fromOne) =>
    `${refusal} Si cuentan desde 0, añade --columns ${fromZero.join(",")}. Si desde 1, añade --columns ${fromOne.join(",")}`,
  noSuchRole: (typed, roles) => `«${typed}» no está entre ${roles.join(", ")}.`,
  notALine: "Debe ser un número de línea, o 0 si no hay cabecera.",
};
