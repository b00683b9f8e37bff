import { z } from "zod";
import type { Seat } from "../../../machines/rules/basics.ts";
import { choiceKey } from "../../../machines/rules/question.ts";
import type { Pupil } from "../../protocol/classroom.ts";

const pupilIds = z.array(z.object({ id: z.string(), name: z.string() })).default([]);

const class1 = z.object({
  name: z.string(),
  teams: z.array(z.object({ name: z.string(), members: z.array(z.string()) })),
  absent: z.array(z.string()),
  /** A pupil who is not in it has their name for an id. */
  ids: pupilIds,
  /** `ids` has the game's pupils under the names that they had then. */
  games: z.array(z.object({ id: z.string(), beganAt: z.number(), ids: pupilIds })),
  pace: z.object({ questionMs: z.number().positive(), spinMs: z.number().positive() }).nullable(),
  /** Null until the teacher says, and again after each game. */
  joining: z.boolean().nullable().default(null),
});
export const classes1 = z.object({ classes: z.array(class1) });

export type SavedClass = z.output<typeof class1>;

export function isSameClass(name: string | null, other: string): boolean {
  return name !== null && choiceKey(name) === choiceKey(other);
}

export function idOf({ ids }: Pick<SavedClass, "ids">, name: string): string {
  return ids.find((known) => known.name === name)?.id ?? name;
}

export function pupilsOf(saved: SavedClass): Pupil[] {
  const pupil = (seat: Seat | null) => (name: string) => ({ id: idOf(saved, name), name, seat });
  return [
    ...saved.teams.flatMap(({ members }, index) => members.map(pupil(index + 1))),
    ...saved.absent.map(pupil(null)),
  ];
}

/** The class with just these pupils, each team's in the order given. */
export function withPupils(saved: SavedClass, pupils: readonly Pupil[]): SavedClass {
  const at = (seat: Seat | null): string[] =>
    pupils.filter((pupil) => pupil.seat === seat).map(({ name }) => name);
  return {
    ...saved,
    teams: saved.teams.map((team, index) => ({ ...team, members: at(index + 1) })),
    absent: at(null),
    ids: pupils.map(({ id, name }) => ({ id, name })),
  };
}
