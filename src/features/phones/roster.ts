import { z } from "zod";
import type { Seat } from "../../../machines/rules/basics.ts";
import { choiceKey } from "../../../machines/rules/question.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Document } from "../../engine/store/documents.ts";
import { seatArg } from "../../protocol/command.ts";
import { personOf } from "../../protocol/people.ts";

export const MAX_PHONES = 500;

const phoneSchema = z.object({
  /** A hash of the phone's token, so that the file lets nobody pose as a phone. */
  id: z.string(),
  name: z.string(),
  /** Null while it waits for the host. */
  seat: seatArg.nullable(),
  wish: seatArg.nullable(),
  /** Whom it last played for. */
  person: z.string().nullable().default(null),
  /** It asked to join while there was a host, who has not answered. */
  awaitsHost: z.boolean().default(true),
  /** It has its seat from the last game, as the champion's. */
  defends: z.boolean().default(false),
  /** The listed pupil whose name it has taken, and the team that they were last known to be dealt. */
  pupil: z.object({ id: z.string(), seat: seatArg.nullable() }).nullable().default(null),
});
/** A phone that has gone, kept so that its player is known if it comes back. */
const regularSchema = z.object({ id: z.string(), name: z.string(), person: z.string() });
const rosterSchema = z.object({ phones: z.array(phoneSchema), regulars: z.array(regularSchema).default([]) });

export type Phone = Readonly<z.output<typeof phoneSchema>>;
export type Parting = "freed" | "declined";

const idsOf = (phones: readonly Phone[]): string[] => phones.map(({ id }) => id);

/** The phones that have joined, in order of arrival. Each change is on disk before anyone hears of it. */
export class Roster {
  readonly #file: Document<z.output<typeof rosterSchema>>;
  readonly #phones: Map<string, Phone>;
  readonly #parted = new Map<string, { readonly name: string; readonly status: Parting }>();
  readonly #changed: (seatsChanged: boolean, ids: readonly string[]) => void;
  readonly #port: ShowPort;
  #regulars: z.output<typeof regularSchema>[];
  #teams = new Map<Seat, Phone[]>();

  constructor(port: ShowPort, changed: (seatsChanged: boolean, ids: readonly string[]) => void) {
    this.#file = port.document("phones.json", rosterSchema);
    const { phones = [], regulars = [] } = this.#file.read() ?? {};
    this.#phones = new Map(phones.map((phone) => [phone.id, phone]));
    this.#regulars = regulars;
    this.#port = port;
    this.#changed = changed;
    this.#formTeams();
  }

  all(): Phone[] {
    return [...this.#phones.values()];
  }

  waiting(): Phone[] {
    return this.all().filter((phone) => phone.seat === null);
  }

  seated(): Phone[] {
    return this.all().filter((phone) => phone.seat !== null);
  }

  /** Whether a person has played from a phone that is still known. */
  knows(person: string): boolean {
    return [...this.all(), ...this.#regulars].some((phone) => phone.person === person);
  }

  /** Whom a phone has played for under this name. Under another, it has been handed on. */
  personFor(id: string, name: string): string | null {
    const isTheirs = (phone: { id: string; name: string }): boolean =>
      phone.id === id && choiceKey(phone.name) === choiceKey(name);
    return [...this.all(), ...this.#regulars].find(isTheirs)?.person ?? null;
  }

  find(id: string): Phone | undefined {
    return this.#phones.get(id);
  }

  team(seat: Seat): readonly Phone[] {
    return this.#teams.get(seat) ?? [];
  }

  /** Why a phone is no longer on the roster, if the host took it off. */
  parting(id: string): { readonly name: string; readonly status: Parting } | undefined {
    return this.#parted.get(id);
  }

  /** Adds or replaces phones, with one write for all of them. */
  put(phones: readonly Phone[]): void {
    const seatsChanged = phones.some((phone) => phone.seat !== (this.find(phone.id)?.seat ?? null));
    for (const phone of phones) {
      const before = this.find(phone.id);
      if (before?.person !== phone.person) this.#keepInMind(before);
      this.#phones.set(phone.id, phone);
      this.#parted.delete(phone.id);
    }
    this.#save(seatsChanged, idsOf(phones));
  }

  remove(phones: readonly Phone[], by: "host" | "itself"): void {
    for (const { id, name, seat } of phones) {
      this.#keepInMind(this.find(id));
      this.#phones.delete(id);
      if (by === "host") this.#parted.set(id, { name, status: seat === null ? "declined" : "freed" });
    }
    for (const id of [...this.#parted.keys()].slice(0, -MAX_PHONES)) this.#parted.delete(id);
    this.#save(
      phones.some((phone) => phone.seat !== null),
      idsOf(phones),
    );
  }

  forget(stays: (phone: Phone) => boolean): void {
    const told = [...this.#phones.keys(), ...this.#parted.keys()];
    for (const phone of this.all()) if (!stays(phone)) this.#phones.delete(phone.id);
    this.#parted.clear();
    this.#regulars = [];
    this.#save(true, told);
  }

  #keepInMind(phone: Phone | undefined): void {
    if (!phone?.person) return;
    const { id, name, person } = phone;
    const others = this.#regulars.filter((regular) => regular.id !== id || regular.person !== person);
    this.#regulars = [...others, { id, name, person }];
  }

  /** Only a champion, or a player of the game on show, has anything to come back to. */
  #forgetOthers(): void {
    const game = this.#port.game();
    const people = [
      ...this.#port.champions().map(({ person }) => person),
      ...(game?.position.players.map((player) => personOf(game.header.id, player)) ?? []),
    ];
    this.#regulars = this.#regulars.filter(({ person }) => people.includes(person));
  }

  #formTeams(): void {
    this.#teams = new Map();
    for (const phone of this.#phones.values())
      if (phone.seat !== null) this.#teams.set(phone.seat, [...this.team(phone.seat), phone]);
  }

  #save(seatsChanged: boolean, ids: readonly string[]): void {
    if (ids.length === 0) return;
    this.#formTeams();
    this.#forgetOthers();
    this.#file.write({ phones: this.all(), regulars: this.#regulars });
    this.#changed(seatsChanged, ids);
  }
}
