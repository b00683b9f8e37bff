import { SEATS, type Seat } from "../../../machines/rules/basics.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Handlers, Sender } from "../../protocol/command.ts";
import type { phoneCommands } from "../../protocol/phones.ts";
import { UserError } from "../../system/user-error.ts";
import type { Doorway } from "./doorway.ts";
import type { Lines } from "./lines.ts";
import { MAX_PHONES, type Phone, type Roster } from "./roster.ts";

export interface SeatingParts {
  readonly roster: Roster;
  readonly lines: Lines;
  readonly doorway: Doorway;
}

type SeatingCommands = Omit<typeof phoneCommands, "tap" | "vote" | "choose-address">;

export interface Seating {
  readonly handlers: Handlers<SeatingCommands>;
  /** Gives the seat that approval would give each phone, were it the next. Null when computers have them all. */
  suggestions(): (phone: Phone) => Seat | null;
  /** With no host: seats those who wait, and names a nameless seat after its one phone. */
  standInForHost(): void;
}

export function phoneIdOf(port: ShowPort, sender: Sender): string {
  if (sender.role !== "phone") throw new UserError(port.words.game.phoneOnly);
  return sender.id;
}

/** Who sits where: joining, approving and freeing. */
export function openSeating(port: ShowPort, { roster, lines, doorway }: SeatingParts): Seating {
  const { send, settings } = port;
  /** Each seat is named once in a game, so that an undo of the renaming stands. */
  let named = { game: "", seats: new Set<Seat>() };

  const isComputers = (seat: Seat): boolean => Boolean(port.game()?.header.seats[seat - 1]?.computer);

  /** A phone that is off line counts for little, so that yesterday's phones do not fill a seat. */
  const crowding = (phone: Phone): number => (lines.isOnline(phone.id) ? MAX_PHONES : 1);

  function openSeats(): Map<Seat, number> {
    const crowd = (seat: Seat): number => roster.team(seat).reduce((sum, phone) => sum + crowding(phone), 0);
    return new Map(SEATS.filter((seat) => !isComputers(seat)).map((seat) => [seat, crowd(seat)]));
  }

  function seatFor({ wish }: Phone, seats: ReadonlyMap<Seat, number>): Seat | null {
    if (wish !== null && seats.has(wish)) return wish;
    return [...seats].sort(([, a], [, b]) => a - b)[0]?.[0] ?? null;
  }

  /** Those with a wish go first, so that the others fill the seats that are left. */
  function withSeats(phones: readonly Phone[]): Phone[] {
    const seats = openSeats();
    return phones
      .toSorted((a, b) => Number(a.wish === null) - Number(b.wish === null))
      .map((phone) => {
        const seat = seatFor(phone, seats);
        if (seat !== null) seats.set(seat, (seats.get(seat) ?? 0) + crowding(phone));
        return { ...phone, seat };
      });
  }

  function approve(phones: readonly Phone[]): void {
    const seated = withSeats(phones);
    if (seated.some((phone) => phone.seat === null)) throw new UserError(port.words.phone.noSeatToGive);
    roster.put(seated);
  }

  function known(id: string): Phone {
    const phone = roster.find(id);
    if (!phone) throw new UserError(port.words.phone.noSuchPhone);
    return phone;
  }

  function makeRoom(): void {
    if (roster.all().length < MAX_PHONES) return;
    const gone = roster.waiting().filter((phone) => !lines.isOnline(phone.id));
    if (gone.length === 0) throw new UserError(port.words.phone.tooManyPhones(MAX_PHONES));
    roster.remove(gone, "itself");
  }

  function nameSeats(): void {
    const game = port.game();
    if (!game || game.position.step === "over") return;
    if (named.game !== game.header.id) named = { game: game.header.id, seats: new Set() };
    for (const { seat, name } of game.position.players) {
      const [phone, teammate] = roster.team(seat);
      if (!phone || teammate || named.seats.has(seat) || name !== port.words.game.defaultName(seat)) continue;
      named.seats.add(seat);
      send({ type: "rename", seat, name: phone.name });
    }
  }

  function standInForHost(): void {
    if (!settings().autoHost) return;
    roster.put(withSeats(roster.waiting()).filter((phone) => phone.seat !== null));
    nameSeats();
  }

  return {
    standInForHost,
    suggestions() {
      const seats = openSeats();
      return (phone) => seatFor(phone, seats);
    },
    handlers: {
      join({ code, name, seat: wish = null }, sender) {
        const id = phoneIdOf(port, sender);
        if (!doorway.admits(code)) throw new UserError(port.words.phone.wrongCode);
        const before = roster.find(id);
        if (before?.name === name && before.wish === wish) return;
        // Otherwise a phone could change a name that the host has approved.
        if (before?.seat) throw new UserError(port.words.phone.alreadySeated);
        if (!before) makeRoom();
        const phone = { id, name, wish, seat: null };
        roster.put(settings().autoHost ? withSeats([phone]) : [phone]);
        standInForHost();
      },
      leave(_, sender) {
        const phone = roster.find(phoneIdOf(port, sender));
        if (phone) roster.remove([phone], "itself");
      },
      "seat-phone"({ phone: id, seat, name }) {
        const phone = known(id);
        if (seat !== undefined && isComputers(seat))
          throw new UserError(port.words.phone.computersSeat(seat));
        const approved = { ...phone, name: name ?? phone.name, seat: seat ?? phone.seat };
        if (approved.seat === null) approve([approved]);
        else roster.put([approved]);
      },
      "seat-all-phones": () => approve(roster.waiting()),
      "remove-phone": ({ phone }) => roster.remove([known(phone)], "host"),
      "free-seat": ({ seat }) =>
        roster.remove(
          (seat === undefined ? SEATS : [seat]).flatMap((each) => roster.team(each)),
          "host",
        ),
    },
  };
}
