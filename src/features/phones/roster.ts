import { z } from "zod";
import type { Seat } from "../../../machines/rules/basics.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Document } from "../../engine/store/documents.ts";
import { seatArg } from "../../protocol/command.ts";

export const MAX_PHONES = 500;

const phoneSchema = z.object({
  /** A hash of the phone's token, so that the file lets nobody pose as a phone. */
  id: z.string(),
  name: z.string(),
  /** Null while it waits for the host. */
  seat: seatArg.nullable(),
  wish: seatArg.nullable(),
});
const rosterSchema = z.object({ phones: z.array(phoneSchema) });

export type Phone = Readonly<z.output<typeof phoneSchema>>;
export type Parting = "freed" | "declined";

/** The phones that have joined, in order of arrival. Each change is on disk before anyone hears of it. */
export class Roster {
  readonly #file: Document<z.output<typeof rosterSchema>>;
  readonly #phones: Map<string, Phone>;
  readonly #parted = new Map<string, { readonly name: string; readonly status: Parting }>();
  readonly #changed: (seatsChanged: boolean, ids: readonly string[]) => void;
  #teams = new Map<Seat, Phone[]>();

  constructor(port: ShowPort, changed: (seatsChanged: boolean, ids: readonly string[]) => void) {
    this.#file = port.document("phones.json", rosterSchema);
    this.#phones = new Map(this.#file.read()?.phones.map((phone) => [phone.id, phone]));
    this.#changed = changed;
    this.#formTeams();
  }

  all(): Phone[] {
    return [...this.#phones.values()];
  }

  waiting(): Phone[] {
    return this.all().filter((phone) => phone.seat === null);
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
      this.#phones.set(phone.id, phone);
      this.#parted.delete(phone.id);
    }
    this.#save(seatsChanged, phones);
  }

  remove(phones: readonly Phone[], by: "host" | "itself"): void {
    for (const { id, name, seat } of phones) {
      this.#phones.delete(id);
      if (by === "host") this.#parted.set(id, { name, status: seat === null ? "declined" : "freed" });
    }
    for (const id of [...this.#parted.keys()].slice(0, -MAX_PHONES)) this.#parted.delete(id);
    this.#save(
      phones.some((phone) => phone.seat !== null),
      phones,
    );
  }

  #formTeams(): void {
    this.#teams = new Map();
    for (const phone of this.#phones.values())
      if (phone.seat !== null) this.#teams.set(phone.seat, [...this.team(phone.seat), phone]);
  }

  #save(seatsChanged: boolean, phones: readonly Phone[]): void {
    if (phones.length === 0) return;
    this.#formTeams();
    this.#file.write({ phones: this.all() });
    this.#changed(
      seatsChanged,
      phones.map((phone) => phone.id),
    );
  }
}
