import { plural } from "../grammar.ts";

export function questionCount(count: number): string {
  return plural(count, "# pregunta", "# preguntas");
}
