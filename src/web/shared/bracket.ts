import { at } from "../../../machines/rules/basics.ts";
import type { BracketView, HeatView, Place } from "../../protocol/heats.ts";
import type { BoardWords } from "../../words/catalogues.ts";

export function heatWith({ heats }: BracketView, id: number | null): HeatView | undefined {
  return heats.find((heat) => heat.id === id);
}

export const finalOf = ({ heats }: BracketView): HeatView => at(heats, heats.length - 1);

export function namesThatAre(status: "in" | "through", { places }: HeatView): string[] {
  return places.flatMap((place) => ("name" in place && place.status === status ? place.name : []));
}

/** A place that a bye leads to is kept for the winner of the heat before the bye. */
export function placeText(words: Pick<BoardWords, "bracket">, bracket: BracketView, place: Place): string {
  if ("name" in place) return place.name;
  const heat = heatWith(bracket, place.winnerOf) ?? finalOf(bracket);
  const [only] = heat.places;
  return heat.kind === "bye" && only ? placeText(words, bracket, only) : words.bracket.winnerOf(heat);
}

export function nextTitle({ bracket }: Pick<BoardWords, "bracket">, heat: HeatView): string {
  return (heat.again ? bracket.again[heat.again] : bracket.upNext)(heat);
}
