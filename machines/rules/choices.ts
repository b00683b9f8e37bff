import { type Random, shuffled } from "./basics.ts";
import type { Choice } from "./position.ts";
import { choiceKey, type Question } from "./question.ts";

const WRONG_CHOICES = 2;

/** In alphabetical order, as `isTrueOrFalse` joins them. */
const TWO_WAY_PAIRS = [
  "false/true",
  "no/yes",
  "falsch/wahr",
  "falsch/richtig",
  "faux/vrai",
  "falso/verdadero",
];

export function dealChoices(question: Question, random: Random): Choice[] {
  const wrong = shuffled(question.wrong, random).slice(0, WRONG_CHOICES);
  const choices = [{ text: question.answer, right: true }, ...wrong.map((text) => ({ text, right: false }))];
  return shuffled(choices, random);
}

export function isTrueOrFalse(dealt: readonly Choice[]): boolean {
  const keys = dealt.map((choice) => choiceKey(choice.text));
  return TWO_WAY_PAIRS.includes(keys.sort().join("/"));
}

/** Case may be all that parts two choices, as it does Co and CO. Then "co" could be either. */
function choicesMeant(dealt: readonly Choice[], text: string): Choice[] {
  const exact = dealt.filter((choice) => choice.text === text);
  return exact.length > 0 ? exact : dealt.filter((choice) => choiceKey(choice.text) === choiceKey(text));
}

/** A verdict may not contradict a dealt choice, and a wrong answer needs words to be listed by. */
export function verdictFits(dealt: readonly Choice[], text: string, right: boolean): boolean {
  if (choiceKey(text) === "") return right || isTrueOrFalse(dealt);
  const meant = choicesMeant(dealt, text);
  return meant.length === 0 || meant.some((choice) => choice.right === right);
}

/** The buzzer's answer first, then the others in their shuffled order. */
export function choicesAfterAnswer(dealt: readonly Choice[], text: string, right: boolean): Choice[] {
  const alike = dealt.filter((choice) => choice.right === right);
  const unlike = dealt.filter((choice) => choice.right !== right);
  if (isTrueOrFalse(dealt) || choiceKey(text) === "") return [...alike, ...unlike];
  const given = choicesMeant(alike, text)[0] ?? { text: text.trim(), right };
  if (right) return [given, ...unlike];
  // The wrong choice that stays is found by its text. Finding it by its place would make it come early,
  // and the right one would then be last two times in three.
  const [kept] = alike
    .filter((choice) => choice !== given)
    .map((choice) => choice.text)
    .sort();
  return [given, ...dealt.filter((choice) => choice.right || choice.text === kept)];
}
