// A space before ! ? : ; % and inside « » is a no-break one, in every file of this folder.
import { grammarOf } from "../grammar.ts";

export const { number, decimal, percent, money, plural, and, or, time, dateAndTime } = grammarOf("fr");
