import type { Offer } from "../../../machines/game/offers.ts";
import type { Position } from "../../../machines/rules/position.ts";

/** The offers that give the right answer to the question in play, or those that give a wrong one. */
export function guesses(offers: readonly Offer[], { question }: Position, right: boolean): Offer[] {
  const choices = question?.choices ?? [];
  return offers.filter((offer) => {
    if (offer.type === "PICK") return choices[offer.choice - 1]?.right === right;
    if (offer.type === "ANSWER") return choices.find(({ text }) => text === offer.said)?.right === right;
    return offer.type === "JUDGE" && offer.right === right;
  });
}
