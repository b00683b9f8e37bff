import { at, type Seat, seatsUpTo, shuffled, USUAL_SEATS } from "../../../machines/rules/basics.ts";
import { choiceKey } from "../../../machines/rules/question.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Header } from "../../engine/runner/journal.ts";
import type { Pupil } from "../../protocol/classroom.ts";
import { UserError } from "../../system/user-error.ts";
import type { Pace } from "./pace.ts";
import { classes1, isSameClass, pupilsOf, type SavedClass, withPupils } from "./saved-class.ts";

/** As many as one team may hold, so that no move can overfill a team. */
const MAX_PUPILS = 100;

/** A team is named for its seat: in the show's language when it is read, and in English when it is stored. */
function withTeamNames(saved: SavedClass, names: readonly string[]): SavedClass {
  return { ...saved, teams: saved.teams.map((team, index) => ({ ...team, name: at(names, index) })) };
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
    const found = this.#classes.find((saved) => isSameClass(name, saved.name));
    return found && withTeamNames(found, Object.values(this.#port.words.records.teamNames));
  }

  get(name: string): SavedClass {
    const found = this.find(name);
    if (!found) throw new UserError(this.#port.words.records.noSuchClass(name));
    return found;
  }

  /** With no new `names`, those who are absent stay so. The order in a team is its captains' order. */
  deal(className: string, names: readonly string[] | null, teamCount: number | undefined): void {
    const { random, words } = this.#port;
    const saved = names ? this.#findOrMake(className) : this.get(className);
    const before = pupilsOf(saved);
    const absent = names ? [] : before.filter(({ seat }) => seat === null);
    const present = names ? this.#withIds(names, before) : before.filter(({ seat }) => seat !== null);
    const seats = seatsUpTo(teamCount ?? (saved.teams.length || USUAL_SEATS));
    if (present.length < seats.length)
      throw new UserError(words.records.tooFewPupils(present.length, seats.length));
    const turns = shuffled(seats, random);
    const dealt = shuffled(present, random).map((pupil, turn) => ({
      ...pupil,
      seat: at(turns, turn % turns.length),
    }));
    const teams = seats.map(() => ({ name: "", members: [] }));
    this.#putPupils({ ...saved, teams }, [...dealt, ...absent]);
  }

  add(className: string, name: string, wanted: Seat | undefined): void {
    const saved = this.get(className);
    const sizes = saved.teams.map(({ members }) => members.length);
    const seat = wanted ?? Math.max(1, sizes.indexOf(Math.min(...sizes)) + 1);
    this.#putPupils(saved, [...pupilsOf(saved), { id: this.#newId(), name, seat }]);
  }

  move(className: string, name: string, seat: Seat | null): void {
    const { saved, pupil, others } = this.#pupil(className, name);
    if (pupil.seat !== seat) this.#putPupils(saved, [...others, { ...pupil, seat }]);
  }

  rename(className: string, old: string, name: string): void {
    const { saved, pupil } = this.#pupil(className, old);
    this.#putPupils(
      saved,
      pupilsOf(saved).map((each) => (each.id === pupil.id ? { ...each, name } : each)),
    );
  }

  removePupil(className: string, name: string): void {
    const { saved, others } = this.#pupil(className, name);
    this.#putPupils(saved, others);
  }

  setJoining(className: string, joining: boolean | null): void {
    const saved = this.get(className);
    if (saved.joining !== joining) this.#put({ ...saved, joining });
  }

  /** Files a game under its class, and once it is over, keeps its pace for the next and shuts the list. */
  file({ id, time, className }: Header, pace: Pace | null): void {
    if (className === null) return;
    const saved = this.#findOrMake(className);
    const known = saved.games.some((game) => game.id === id);
    if (known && !pace) return;
    const games = known
      ? saved.games
      : [{ id, beganAt: time, ids: pupilsOf(saved).map(({ id, name }) => ({ id, name })) }, ...saved.games];
    this.#put({ ...saved, games, ...(pace && { pace, joining: null }) });
  }

  remove(name: string): void {
    this.#save(this.#classes.filter((saved) => !isSameClass(name, saved.name)));
  }

  #findOrMake(name: string): SavedClass {
    return this.find(name) ?? { name, teams: [], absent: [], ids: [], games: [], pace: null, joining: null };
  }

  #pupil(className: string, name: string): { saved: SavedClass; pupil: Pupil; others: Pupil[] } {
    const saved = this.get(className);
    const pupils = pupilsOf(saved);
    const pupil = pupils.find((each) => choiceKey(each.name) === choiceKey(name));
    if (!pupil) throw new UserError(this.#port.words.records.noSuchPupil(name, saved.name));
    return { saved, pupil, others: pupils.filter((each) => each !== pupil) };
  }

  #newId(): string {
    return [0, 1].map(() => this.#port.random(36 ** 5).toString(36)).join("-");
  }

  /** Whoever was on the old list too is the same pupil. */
  #withIds(names: readonly string[], before: readonly Pupil[]): Omit<Pupil, "seat">[] {
    const ids = new Map(before.map(({ id, name }) => [choiceKey(name), id]));
    return names.map((name) => ({ id: ids.get(choiceKey(name)) ?? this.#newId(), name }));
  }

  #putPupils(saved: SavedClass, pupils: readonly Pupil[]): void {
    const words = this.#port.words.records;
    if (pupils.length > MAX_PUPILS) throw new UserError(words.tooManyPupils(pupils.length, MAX_PUPILS));
    const keys = pupils.map(({ name }) => choiceKey(name));
    for (const [index, { name, seat }] of pupils.entries()) {
      if (keys.indexOf(choiceKey(name)) < index) throw new UserError(words.pupilTwice(name, saved.name));
      if (seat !== null && seat > saved.teams.length) throw new UserError(words.noSuchTeam(seat, saved.name));
    }
    this.#put(withPupils(saved, pupils));
  }

  #put(changed: SavedClass): void {
    const others = this.#classes.filter((saved) => saved.name !== changed.name);
    const stored = withTeamNames(changed, Object.keys(this.#port.words.records.teamNames));
    this.#save(
      [...others, stored].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
    );
  }

  #save(classes: SavedClass[]): void {
    this.#classes = classes;
    this.#file.write(classes.length > 0 ? { classes } : null);
  }
}
