import { type Seat, seatsUpTo } from "../../../machines/rules/basics.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Feature } from "../../protocol/command.ts";
import type { OwnView, PhonePlayer, PhoneRow, PhonesView, phoneCommands } from "../../protocol/phones.ts";
import type { PhoneAccess } from "../../protocol/show.ts";
import type { PhoneShare } from "../../protocol/views.ts";
import type { Cancel } from "../../system/clock.ts";
import { signal } from "../../system/signal.ts";
import { Doorway } from "./doorway.ts";
import { Lines } from "./lines.ts";
import { runningGame } from "./open-seats.ts";
import { MAX_CREDIT_MS } from "./phone-clock.ts";
import { openPlayers } from "./players.ts";
import { openPodiums } from "./podiums.ts";
import { Roster } from "./roster.ts";
import { seatPrompt } from "./seat-prompt.ts";
import { openSeating, type SeatingNeeds } from "./seating.ts";

/** How often the host is told the round trips, however many phones there are. */
const ROUND_TRIP_NEWS_MS = 2000;

/** One object for every phone that has not joined, so that a broadcast can tell at a glance that they are alike. */
const STRANGER: PhoneShare = {
  own: {
    status: "new",
    name: null,
    seat: null,
    teamSize: 0,
    vote: null,
    votes: [0, 0, 0],
    pick: null,
  },
  prompt: null,
};

export interface Phones extends Feature<typeof phoneCommands, PhonesView>, PhoneAccess {
  /** Null for a seat with no phone. */
  phoneIn(seat: Seat): PhonePlayer | null;
  playsByPhone(person: string): boolean;
  /** How long a buzz must wait for phones: 0 when none is seated. */
  graceMs(): number;
  /** The leading vote of each seat that has yet to pick, for when the time runs out. */
  lastPicks(): readonly { readonly seat: Seat; readonly choice: number }[];
  /** Takes every phone's seat away. */
  freeSeats(): void;
  /** Frees the seats for the next players, but for those of these champions' phones that are on line. */
  makeWay(champions: readonly string[]): void;
  /** Frees the seats that were kept for champions who have gone since. */
  dropAbsentChampions(): void;
  /** Drops every phone, and every name that is kept of one, but those seated in a running game that `stays`. */
  forget(stays: (name: string) => boolean): void;
  /** With no host, seats those who wait. Call it when the next game's seats change. */
  reconsider(): void;
}

export function openPhones(port: ShowPort, needs: SeatingNeeds): Phones {
  const { clock, viewChanged: changed } = port;
  const ownChanged = signal<readonly string[]>();
  const doorway = new Doorway(port);
  const roster = new Roster(port, (seatsChanged, ids) => {
    ownChanged.send(ids);
    changed(seatsChanged ? "all" : "host");
    if (seatsChanged) reconsider();
  });

  const pending = new Map<() => void, Cancel>();
  function soon(ms: number, act: () => void): void {
    if (pending.has(act)) return;
    const run = (): void => {
      pending.delete(act);
      act();
    };
    pending.set(act, clock.after(ms, run));
  }

  const tellHost = (): void => changed("host");
  const lines = new Lines(clock, {
    presence(id) {
      if (!roster.find(id)) return;
      tellHost();
      reconsider();
    },
    measured: (id) => roster.find(id) && soon(ROUND_TRIP_NEWS_MS, tellHost),
  });
  const players = openPlayers(port, roster, lines);
  const seating = openSeating(port, { ...needs, roster, lines, doorway, players });
  const podiums = openPodiums(port, {
    roster,
    lines,
    voted: (team) => ownChanged.send(team.map((phone) => phone.id)),
  });
  /** Later, because a step must be over before the next one is taken. */
  function reconsider(): void {
    if (port.settings().autoHost && roster.all().length > 0) soon(0, seating.standInForHost);
  }
  const stopFollowing = port.onChange(() => {
    players.follow();
    reconsider();
  });
  const seats = (): Seat[] => seatsUpTo(seating.seatCount());

  function rows(): PhoneRow[] {
    const open = seating.openSeats();
    return roster.all().map((phone) => {
      const roundTripMs = lines.clockOf(phone.id)?.roundTripMs() ?? null;
      return {
        id: phone.id,
        name: phone.name,
        seat: phone.seat,
        suggestedSeat: phone.seat ?? open.seatFor(phone) ?? 1,
        online: lines.isOnline(phone.id),
        roundTripMs: roundTripMs === null ? null : Math.round(roundTripMs),
        slow: roundTripMs !== null && roundTripMs / 2 > MAX_CREDIT_MS,
      };
    });
  }

  function seatName(seat: Seat): string | null {
    const [phone, teammate] = roster.team(seat);
    return phone && !teammate ? phone.name : null;
  }

  return {
    handlers: {
      ...seating.handlers,
      ...podiums.handlers,
      "choose-address": ({ address }) => doorway.choose(address),
    },
    view: () => ({ phones: rows(), seatNames: seats().map(seatName), ...doorway.view() }),
    joinView() {
      const join = doorway.join();
      return join && { ...join, seated: seats().map((seat) => roster.team(seat).length) };
    },
    shareOf(id) {
      const [phone, parting] = [roster.find(id), roster.parting(id)];
      if (!phone && !parting) return STRANGER;
      const seat = phone?.seat ?? null;
      const own: OwnView = {
        status: phone ? (seat === null ? "waiting" : "seated") : (parting?.status ?? "new"),
        name: (phone ?? parting)?.name ?? null,
        seat,
        teamSize: seat === null ? 0 : roster.team(seat).length,
        ...podiums.votesSeenBy(id, seat),
      };
      return { own, prompt: seat === null ? null : seatPrompt(port.prompt(), seat) };
    },
    ownChanged,
    seatOf: (id) => roster.find(id)?.seat ?? null,
    phoneIn: players.phoneIn,
    playsByPhone: (person) => roster.knows(person),
    graceMs: () => (roster.seated().length > 0 ? MAX_CREDIT_MS : 0),
    lastPicks: podiums.lastPicks,
    freeSeats: () => roster.remove(roster.seated(), "host"),
    makeWay: seating.makeWay,
    dropAbsentChampions: () =>
      roster.remove(
        roster.seated().filter(({ id, defends }) => defends && !lines.isOnline(id)),
        "host",
      ),
    forget: (stays) =>
      roster.forget(({ seat, name }) => seat !== null && runningGame(port) !== null && stays(name)),
    reconsider,
    reachAt: (reach) => doorway.reachAt(reach),
    connect(id, ping) {
      doorway.stopWaiting();
      return lines.connect(id, ping);
    },
    close() {
      stopFollowing();
      doorway.stopWaiting();
      lines.close();
      for (const cancel of pending.values()) cancel();
    },
  };
}
