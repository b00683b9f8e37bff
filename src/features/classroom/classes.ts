import { z } from "zod";
import { at, type Random, SEATS, type Seat, shuffled } from "../../../machines/rules/basics.ts";
import { choiceKey } from "../../../machines/rules/question.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Header } from "../../engine/runner/journal.ts";
import { UserError } from "../../system/user-error.ts";
import type { Pace } from "./pace.ts";

/** As many as one team may hold, so that no move can overfill a team. */
const MAX_PUPILS = 100;

const class1 = z.object({
  name: z.string(),
  teams: z.array(z.object({ name: z.string(), members: z.array(z.string()) })),
  absent: z.array(z.string()),
  games: z.array(z.object({ id: z.string(), beganAt: z.number() })),
  pace: z.object({ questionMs: z.number().positive(), spinMs: z.number().positive() }).nullable(),
});
const classes1 = z.object({ classes: z.array(class1) });

export type SavedClass = z.output<typeof class1>;

export function isSameClass(name: string | null, other: string): boolean {
  return name !== null && choiceKey(name) === choiceKey(other);
}

/** The saved classes. A class's name is matched without regard to case. */
export class Classes {
  readonly #port: ShowPort;
  readonly #file;
  #classes: readonly SavedClass[];

  constructor(port: ShowPort) {
    this.#port = port;
    this.#file = port.document("classes.json", classes1);
    this.#classes = this.#file.read()?.classes ?? [];
  }

  names(): string[] {
    return this.#classes.map(({ name }) => name);
  }

  find(name: string | null): SavedClass | undefined {
    return this.#classes.find((saved) => isSameClass(name, saved.name));
  }

  get(name: string): SavedClass {
    const found = this.find(name);
    if (!found) throw new UserError(this.#port.words.records.noSuchClass(name));
    return found;
  }

  /** With no new `pupils`, those who are absent stay so. The order in a team is its captains' order. */
  deal(name: string, pupils: readonly string[] | null, random: Random): void {
    const saved = pupils ? this.#findOrMake(name) : this.get(name);
    const present = pupils ?? saved.teams.flatMap((team) => team.members);
    if (present.length < SEATS.length)
      throw new UserError(this.#port.words.records.tooFewPupils(present.length));
    if (present.length > MAX_PUPILS)
      throw new UserError(this.#port.words.records.tooManyPupils(present.length, MAX_PUPILS));
    const dealt = shuffled(present, random);
    const teams = shuffled(SEATS, random).map((place, index) => ({
      name: at(this.#port.words.records.teamNames, index),
      members: dealt.filter((_, turn) => turn % SEATS.length === place - 1),
    }));
    this.#put({ ...saved, teams, absent: pupils ? [] : saved.absent });
  }

  move(name: string, pupil: string, seat: Seat | null): void {
    const saved = this.get(name);
    const everyone = [...saved.teams.flatMap((team) => team.members), ...saved.absent];
    if (!everyone.includes(pupil))
      throw new UserError(this.#port.words.records.noSuchPupil(pupil, saved.name));
    const moved = (names: readonly string[], place: Seat | null): string[] => [
      ...names.filter((other) => other !== pupil),
      ...(place === seat ? [pupil] : []),
    ];
    const teams = saved.teams.map((team, index) => ({ ...team, members: moved(team.members, index + 1) }));
    this.#put({ ...saved, teams, absent: moved(saved.absent, null) });
  }

  /** Files a game under its class, and keeps its pace for the next once it is known. */
  file({ id, time, className }: Header, pace: Pace | null): void {
    if (className === null) return;
    const saved = this.#findOrMake(className);
    const known = saved.games.some((game) => game.id === id);
    if (known && !pace) return;
    const games = known ? saved.games : [{ id, beganAt: time }, ...saved.games];
    this.#put({ ...saved, games, pace: pace ?? saved.pace });
  }

  remove(name: string): void {
    this.#save(this.#classes.filter((saved) => !isSameClass(name, saved.name)));
  }

  #findOrMake(name: string): SavedClass {
    return this.find(name) ?? { name, teams: [], absent: [], games: [], pace: null };
  }

  #put(changed: SavedClass): void {
    const others = this.#classes.filter((saved) => saved.name !== changed.name);
    this.#save(
      [...others, changed].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
    );
  }

  #save(classes: SavedClass[]): void {
    this.#classes = classes;
    this.#file.write(classes.length > 0 ? { classes } : null);
  }
}
