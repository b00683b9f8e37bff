import type { Seat } from "../../../machines/rules/basics.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Handlers, Sender } from "../../protocol/command.ts";
import type { phoneCommands, SeatHolder } from "../../protocol/phones.ts";
import { UserError } from "../../system/user-error.ts";
import type { Doorway } from "./doorway.ts";
import type { Lines } from "./lines.ts";
import { OpenSeats, runningGame } from "./open-seats.ts";
import type { Players } from "./players.ts";
import type { Pupils } from "./pupils.ts";
import { MAX_PHONES, type Phone, type Roster } from "./roster.ts";

export interface SeatingNeeds {
  /** The seats of the next game, and who has them before any phone does. */
  readonly nextSeats: () => readonly SeatHolder[];
  /** The phones of the game on show are about to lose their seats, so a newcomer must not be among them. */
  readonly seatsWillBeFreed: () => boolean;
}

export interface SeatingParts extends SeatingNeeds {
  readonly roster: Roster;
  readonly lines: Lines;
  readonly doorway: Doorway;
  readonly players: Players;
  readonly pupils: Pupils;
}

type SeatingCommands = Omit<typeof phoneCommands, "tap" | "vote" | "choose-address">;

export interface Seating {
  readonly handlers: Handlers<SeatingCommands>;
  /** In the game that is running, or else in the next. */
  seatCount(): number;
  openSeats(): OpenSeats;
  /** With no host: seats those who wait, where there is a seat for them. */
  standInForHost(): void;
  makeWay(champions: readonly string[]): void;
}

export function phoneIdOf(port: ShowPort, sender: Sender): string {
  if (sender.role !== "phone") throw new UserError(port.words.game.phoneOnly);
  return sender.id;
}

/** Who sits where: joining, approving and freeing. */
export function openSeating(port: ShowPort, parts: SeatingParts): Seating {
  const { roster, lines, doorway, players, pupils, nextSeats } = parts;
  const hosted = (): boolean => !port.settings().autoHost;
  const openSeats = (): OpenSeats => new OpenSeats(parts, runningGame(port), nextSeats(), true);
  const seatHolders = (): readonly { readonly computer: unknown }[] =>
    runningGame(port)?.header.seats ?? nextSeats();

  /** A champion's phone only keeps its seat from the last game until somebody else is given it. */
  function seat(phones: readonly Phone[]): void {
    const seats = new Set(phones.map((phone) => phone.seat));
    const isDisplaced = ({ id, seat: held, defends }: Phone): boolean =>
      defends && seats.has(held) && !phones.some((phone) => phone.id === id);
    roster.remove(roster.all().filter(isDisplaced), "host");
    roster.put(phones.map((phone) => ({ ...phone, awaitsHost: false })));
    pupils.follow();
  }

  function approve(phones: readonly Phone[]): void {
    const seated = openSeats().fill(phones);
    if (seated.some((phone) => phone.seat === null)) throw new UserError(port.words.phone.noSeatToGive);
    seat(seated);
  }

  /** A name that was left for the host to check, and never was, stays off the screen. */
  function seatUnapproved(seats: OpenSeats): void {
    seat(
      seats.fill(roster.waiting()).flatMap((phone) => {
        if (phone.seat === null) return [];
        return phone.awaitsHost ? { ...phone, name: port.words.game.defaultName(phone.seat) } : phone;
      }),
    );
  }

  function known(id: string): Phone {
    const phone = roster.find(id);
    if (!phone) throw new UserError(port.words.phone.noSuchPhone);
    return phone;
  }

  function checkSeat(wanted: Seat): void {
    const holders = seatHolders();
    const holder = holders[wanted - 1];
    if (!holder) throw new UserError(port.words.game.noSuchSeat(wanted, holders.length));
    if (holder.computer) throw new UserError(port.words.phone.computersSeat(wanted));
  }

  function checkCode(code: string): void {
    if (!doorway.admits(code)) throw new UserError(port.words.phone.wrongCode);
  }

  function makeRoom(): void {
    if (roster.all().length < MAX_PHONES) return;
    const gone = roster.waiting().filter((phone) => !lines.isOnline(phone.id));
    if (gone.length === 0) throw new UserError(port.words.phone.tooManyPhones(MAX_PHONES));
    roster.remove(gone, "itself");
  }

  function standInForHost(): void {
    if (hosted()) return;
    const game = runningGame(port);
    if (roster.waiting().length > 0 && (game || !parts.seatsWillBeFreed()))
      seatUnapproved(new OpenSeats(parts, game, nextSeats(), false));
    players.nameSeats();
  }

  return {
    standInForHost,
    openSeats,
    seatCount: () => seatHolders().length,
    makeWay(champions) {
      const defends = ({ id, person }: Phone): boolean =>
        champions.includes(person ?? "") && lines.isOnline(id);
      const seated = roster.seated();
      roster.remove(
        seated.filter((phone) => !defends(phone)),
        "host",
      );
      roster.put(seated.filter(defends).map((phone) => ({ ...phone, defends: true })));
      if (hosted()) return;
      // One who has given up queuing would name a seat that somebody else then plays.
      roster.remove(
        roster.waiting().filter(({ id }) => !lines.isOnline(id)),
        "host",
      );
      seatUnapproved(new OpenSeats(parts, null, nextSeats(), false));
    },
    handlers: {
      join({ code, name, seat: wish = null }, sender) {
        const id = phoneIdOf(port, sender);
        checkCode(code);
        const before = roster.find(id);
        if (before?.name === name && before.wish === wish) return;
        // Otherwise a phone could change a name that the host has approved.
        if (before?.seat) throw new UserError(port.words.phone.alreadySeated);
        if (!before) makeRoom();
        const person = roster.personFor(id, name);
        const phone = {
          id,
          name,
          wish,
          seat: null,
          person,
          awaitsHost: hosted(),
          defends: false,
          pupil: null,
        };
        roster.put([pupils.placed(phone)]);
        standInForHost();
      },
      "free-names"({ code }) {
        checkCode(code);
        return { names: pupils.freeNames() };
      },
      leave(_, sender) {
        const phone = roster.find(phoneIdOf(port, sender));
        if (phone) roster.remove([phone], "itself");
      },
      "seat-phone"({ phone: id, seat: wanted, name }) {
        const phone = known(id);
        if (wanted !== undefined && wanted !== phone.seat) checkSeat(wanted);
        const renamed =
          name === undefined || name === phone.name
            ? {}
            : { name, person: players.correct(phone, name), pupil: null };
        const approved = { ...phone, ...renamed, seat: wanted ?? phone.seat };
        if (approved.seat === null) approve([approved]);
        else seat([approved]);
      },
      "seat-all-phones"({ phones }) {
        const checked = new Map(phones?.map(({ phone, name }) => [phone, name]));
        approve(
          roster.waiting().flatMap((phone) => {
            const name = phones ? checked.get(phone.id) : phone.name;
            return name === undefined ? [] : { ...phone, name, person: roster.personFor(phone.id, name) };
          }),
        );
      },
      "remove-phone": ({ phone }) => roster.remove([known(phone)], "host"),
      "free-seat": ({ seat: freed }) =>
        roster.remove(freed === undefined ? roster.seated() : roster.team(freed), "host"),
    },
  };
}
