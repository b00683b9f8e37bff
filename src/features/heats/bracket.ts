import { z } from "zod";
import { at } from "../../../machines/rules/basics.ts";

/** A contestant is their place in the draw's list. */
const contestants = z.array(z.int().min(0)).readonly();

const result1 = z.object({
  game: z.string(),
  players: contestants,
  scores: z.array(z.number()).readonly(),
  winners: contestants,
});

export const heat1 = z.object({
  id: z.int(),
  round: z.int().min(1),
  qualifier: z.boolean(),
  /** Those who enter here. The others come as the winners of `from`. */
  entered: contestants,
  from: z.array(z.int()).readonly(),
  absent: contestants,
  /** More than one after a tie, or a game with no winner. */
  results: z.array(result1).readonly(),
  /** Sent through by the host. */
  decided: z.int().nullable(),
});

export type Result = z.output<typeof result1>;
export type Heat = Readonly<z.output<typeof heat1>>;

/** A tree, in the order of play: each heat comes after those that feed it, and the final is last. */
export type Heats = readonly Heat[];

export interface Standing {
  readonly heat: Heat;
  /** All who are known to be in it, absent or not. */
  readonly entrants: readonly number[];
  /** The heats whose winners it waits for. */
  readonly awaited: readonly number[];
  /** Those who can still win it. */
  readonly contenders: readonly number[];
  /** Null until it is settled. Only the final can have several winners. */
  readonly through: readonly number[] | null;
}

export const UNPLAYED = { qualifier: false, entered: [], from: [], absent: [], results: [], decided: null };

/** One who is alone in a heat goes through without playing. */
export function standingsOf(heats: Heats): Standing[] {
  const found = new Map<number, Standing>();
  for (const heat of heats) {
    const awaited = heat.from.filter((id) => !found.get(id)?.through);
    const entrants = [...heat.from.flatMap((id) => found.get(id)?.through ?? []), ...heat.entered];
    const last = heat.results.at(-1);
    const left = last ? (last.winners.length > 0 ? last.winners : last.players) : entrants;
    const contenders =
      heat.decided === null ? left.filter((one) => !heat.absent.includes(one)) : [heat.decided];
    const isShared = heat === heats.at(-1) && Boolean(last?.winners.length);
    const isSettled = awaited.length === 0 && (contenders.length <= 1 || isShared);
    found.set(heat.id, { heat, entrants, awaited, contenders, through: isSettled ? contenders : null });
  }
  return [...found.values()];
}

export const isReady = ({ awaited, through }: Standing): boolean => awaited.length === 0 && through === null;

/** A heat, the heat that its winner plays, and so on to the final. */
export function onwardFrom(heats: Heats, id: number): Heat[] {
  const next = heats.find(({ from }) => from.includes(id));
  return [...heats.filter((heat) => heat.id === id), ...(next ? onwardFrom(heats, next.id) : [])];
}

export function withHeat(heats: Heats, id: number, change: (heat: Heat) => Partial<Heat>): Heats {
  return heats.map((heat) => (heat.id === id ? { ...heat, ...change(heat) } : heat));
}

/** Takes back the host's decision or else the last game, and all that was played by whoever came out of it. */
export function withoutLastResult(heats: Heats, id: number): Heats {
  const later = onwardFrom(heats, id).slice(1);
  const unplayed = heats.map((heat) =>
    later.includes(heat) ? { ...heat, results: [], decided: null } : heat,
  );
  const undone = withHeat(unplayed, id, ({ decided, results }) =>
    decided === null ? { results: results.slice(0, -1) } : { decided: null },
  );
  return standingsOf(undone).map(({ heat, entrants }) => ({
    ...heat,
    absent: heat.absent.filter((one) => entrants.includes(one)),
  }));
}

/** How many games each round has left, if none is tied. */
export function gamesLeft(heats: Heats): number[] {
  const left = standingsOf(heats).filter(
    ({ through, awaited, contenders }) => !through && awaited.length + contenders.length > 1,
  );
  const rounds = heats.length > 0 ? at(heats, heats.length - 1).round : 0;
  return Array.from(
    { length: rounds },
    (_, index) => left.filter(({ heat }) => heat.round === index + 1).length,
  );
}
