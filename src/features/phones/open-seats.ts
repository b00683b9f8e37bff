import { at, type Seat } from "../../../machines/rules/basics.ts";
import { choiceKey } from "../../../machines/rules/question.ts";
import { phaseOf } from "../../../machines/rules/summary.ts";
import type { LiveGame, ShowPort } from "../../engine/port.ts";
import { playsOf } from "../../engine/runner/history.ts";
import type { SeatHolder } from "../../protocol/phones.ts";
import type { Lines } from "./lines.ts";
import { MAX_PHONES, type Phone, type Roster } from "./roster.ts";

/** How full each thing makes a seat. A phone that is off line counts least, since it may be yesterday's. */
const CROWDING = { offline: 1, computer: 2, name: 3, online: 4 * MAX_PHONES };

interface OpenSeat {
  readonly seat: Seat;
  readonly name: string | null;
  crowding: number;
  /** Whether a phone may have it, given how many phones are on line there. */
  readonly takes: (phone: Phone, online: number) => boolean;
  online: number;
}

export function runningGame(port: ShowPort): LiveGame | null {
  const game = port.game();
  return game?.position.step === "over" ? null : game;
}

/** Nobody has played this seat yet, and whoever takes it now has the whole board ahead of them. */
export function isUnplayed({ history, position }: LiveGame, seat: Seat): boolean {
  const { round, step, question } = position;
  return (
    round === 1 &&
    phaseOf(step) === "questions" &&
    question?.buzzer !== seat &&
    !question?.picks.some((pick) => pick.seat === seat) &&
    playsOf(history).every((play) => play.kind !== "question" || at(play.outcomes, seat - 1) === "-")
  );
}

export function isTeams({ header }: LiveGame, seat: Seat): boolean {
  return header.className !== null || at(header.seats, seat - 1).members.length > 0;
}

const isNamed = (phone: Phone, name: string | null): boolean =>
  choiceKey(phone.name) === choiceKey(name ?? "");

/** With no host to ask, a seat that has been played takes only its own player back, or a friend who asks for it. */
function takesUnhosted(game: LiveGame, seat: Seat): OpenSeat["takes"] {
  const { step, players } = game.position;
  const unplayed = isUnplayed(game, seat);
  return (phone, online) =>
    isTeams(game, seat) ||
    (unplayed && (online === 0 || (step === "intro" && players.length > 1))) ||
    (phone.wish === seat &&
      (isNamed(phone, at(players, seat - 1).name) || (online > 0 && players.length > 1)));
}

/** The seats that phones can be given, in the game that is running or else in the next. */
export class OpenSeats {
  readonly #lines: Lines;
  readonly #seats: OpenSeat[];

  constructor(
    { roster, lines }: { readonly roster: Roster; readonly lines: Lines },
    game: LiveGame | null,
    next: readonly SeatHolder[],
    hosted: boolean,
  ) {
    this.#lines = lines;
    const playing = game?.position.players.map(({ seat, name }) => ({
      name,
      computer: at(game.header.seats, seat - 1).computer !== null,
    }));
    this.#seats = (playing ?? next).flatMap(({ name, computer }, index) => {
      const seat = index + 1;
      if (computer && (game || hosted)) return [];
      const crowding = game ? 0 : computer ? CROWDING.computer : name ? CROWDING.name : 0;
      // At a stall with one seat, the second phone is the next in the queue.
      const takesNext: OpenSeat["takes"] = (_, online) => hosted || next.length > 1 || online === 0;
      return {
        seat,
        name,
        crowding,
        online: 0,
        takes: game && !hosted ? takesUnhosted(game, seat) : takesNext,
      };
    });
    for (const phone of roster.all()) this.#count(phone);
  }

  /** The seat that it wished for, or that has its name, or else the emptiest. */
  seatFor(phone: Phone): Seat | null {
    const open = this.#seats.filter(({ takes, online }) => takes(phone, online));
    const found =
      open.find(({ seat }) => seat === phone.wish) ??
      open.find(({ name, online }) => online === 0 && isNamed(phone, name)) ??
      open.toSorted((a, b) => a.crowding - b.crowding)[0];
    return found?.seat ?? null;
  }

  /** Those with a wish go first, so that the others fill the seats that are left. */
  fill(phones: readonly Phone[]): Phone[] {
    return phones
      .toSorted((a, b) => Number(a.wish === null) - Number(b.wish === null))
      .map((phone) => {
        const seated = { ...phone, seat: this.seatFor(phone) };
        this.#count(seated);
        return seated;
      });
  }

  #count({ id, seat }: Phone): void {
    const taken = this.#seats.find((open) => open.seat === seat);
    if (!taken) return;
    const isOnline = this.#lines.isOnline(id);
    taken.crowding += isOnline ? CROWDING.online : CROWDING.offline;
    taken.online += Number(isOnline);
  }
}
