import { at } from "../../../machines/rules/basics.ts";
import type { HeatKind, HeatTitle, HeatView, Place } from "../../protocol/heats.ts";
import { type Heat, type Heats, isReady, type Standing, standingsOf } from "./bracket.ts";

function kindOf(heats: Heats, heat: Heat): HeatKind {
  const final = at(heats, heats.length - 1);
  if (heat === final) return "final";
  if (heat.qualifier) return "qualifier";
  if (heat.entered.length + heat.from.length <= 1 && heat.results.length === 0) return "bye";
  if (heat.round === 1) return "heat";
  return heat.round === final.round - 1 ? "semi-final" : "round";
}

/** Qualifiers are counted through all the rounds, and other games within their own. */
export function titleOf(heats: Heats, heat: Heat): HeatTitle {
  const kind = kindOf(heats, heat);
  const alike = heats.filter(
    (other) => (heat.qualifier || other.round === heat.round) && kindOf(heats, other) === kind,
  );
  return { kind, round: heat.round, number: alike.indexOf(heat) + 1 };
}

/** In the order of the seats, so that a winner's name takes the place that was kept for it. */
function placesOf(
  all: readonly Standing[],
  { heat, contenders, through }: Standing,
  names: readonly string[],
): Place[] {
  function placeOf(one: number): Place {
    const result = heat.results.findLast(({ players }) => players.includes(one));
    const isIn = contenders.includes(one);
    return {
      name: at(names, one),
      status: heat.absent.includes(one) ? "absent" : isIn ? (through ? "through" : "in") : "out",
      score: result?.scores[result.players.indexOf(one)] ?? null,
    };
  }
  const comingFrom = (id: number): Place[] =>
    all.find((standing) => standing.heat.id === id)?.through?.map(placeOf) ?? [{ winnerOf: id }];
  return [...heat.from.flatMap(comingFrom), ...heat.entered.map(placeOf)];
}

export function heatViews(heats: Heats, names: readonly string[], running: number | null): HeatView[] {
  const all = standingsOf(heats);
  return all.map((standing) => {
    const { id, from, results } = standing.heat;
    const last = isReady(standing) && results.at(-1);
    return {
      id,
      ...titleOf(heats, standing.heat),
      from,
      state: id === running ? "running" : standing.through ? "done" : isReady(standing) ? "ready" : "waiting",
      again: last ? (last.winners.length > 0 ? "tie" : "no-winner") : null,
      played: results.length > 0,
      places: placesOf(all, standing, names),
    };
  });
}
