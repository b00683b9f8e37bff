import { grammarOf } from "../grammar.ts";

export const { number, decimal, percent, money, plural, and, or, time, dateAndTime } = grammarOf("es");
