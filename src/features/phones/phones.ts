import { type Seat, seatsUpTo } from "../../../machines/rules/basics.ts";
import { hasBuzzers } from "../../../machines/rules/ruleset.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Register } from "../../protocol/classroom.ts";
import type { Feature, Sender } from "../../protocol/command.ts";
import type {
  OwnView,
  PhonePlayer,
  PhoneRow,
  PhonesView,
  PollView,
  phoneCommands,
  VotesOn,
} from "../../protocol/phones.ts";
import type { PhoneAccess } from "../../protocol/show.ts";
import type { PhoneShare } from "../../protocol/views.ts";
import type { Cancel } from "../../system/clock.ts";
import { signal } from "../../system/signal.ts";
import { BallotBox } from "./ballot-box.ts";
import { captainAwaitedBy } from "./captains.ts";
import { Doorway } from "./doorway.ts";
import { Lines } from "./lines.ts";
import { runningGame } from "./open-seats.ts";
import { MAX_CREDIT_MS } from "./phone-clock.ts";
import { openPlayers } from "./players.ts";
import { podiumHandlers } from "./podiums.ts";
import { openPupils } from "./pupils.ts";
import { Roster } from "./roster.ts";
import { seatPrompt } from "./seat-prompt.ts";
import { openSeating, type SeatingNeeds } from "./seating.ts";
import { openVoting } from "./voting.ts";

/** How often the host is told the round trips, however many phones there are. */
const ROUND_TRIP_NEWS_MS = 2000;
/** How often the room is told how many have answered. */
const POLL_NEWS_MS = 250;
/** Long enough for a page to reload before its team goes on without its vote. */
const GONE_AFTER_MS = 3000;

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
  poll(): PollView | null;
  votesIn(game: string): VotesOn;
  /** The ids of the pupils whose names are taken. */
  joinedPupils(): Set<string>;
  /** The sender, with the captain whom it must wait for. */
  inTeam(sender: Sender): Sender;
  /** Frees the seats for the next players, but for those of these champions' phones that are on line. */
  makeWay(champions: readonly string[]): void;
  /** Frees the seats that were kept for champions who have gone since. */
  dropAbsentChampions(): void;
  /** Drops every phone, and every name that is kept of one, but those seated in a running game that `stays`. */
  forget(stays: (name: string) => boolean): void;
  /** Puts pupils on their teams and, with no host, seats those who wait. Call it when the next game's seats change. */
  reconsider(): void;
}

export interface PhonesNeeds extends SeatingNeeds {
  readonly register: () => Register | null;
}

export function openPhones(port: ShowPort, needs: PhonesNeeds): Phones {
  const { clock, viewChanged: changed } = port;
  const ownChanged = signal<readonly string[]>();
  const doorway = new Doorway(port);
  const roster = new Roster(port, (seatsChanged, ids) => {
    ownChanged.send(ids);
    changed(seatsChanged ? "all" : "host");
    if (seatsChanged) standInSoon();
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
  const tellAll = (): void => changed("all");
  const lines = new Lines(clock, {
    presence(id) {
      const phone = roster.find(id);
      if (!phone) return;
      tellHost();
      standInSoon();
      const game = runningGame(port);
      if (phone.seat === null || !game || hasBuzzers(game.header.rules)) return;
      // The count of voters has changed, and perhaps who may spin.
      soon(POLL_NEWS_MS, tellAll);
      if (!lines.isOnline(id) && voting.poll()) soon(GONE_AFTER_MS, voting.settleAll);
    },
    measured: (id) => roster.find(id) && soon(ROUND_TRIP_NEWS_MS, tellHost),
  });
  const players = openPlayers(port, roster, lines);
  const pupils = openPupils(port, roster, needs.register);
  const seating = openSeating(port, { ...needs, roster, lines, doorway, players, pupils });
  const box = new BallotBox(port);
  const voting = openVoting(port, {
    roster,
    lines,
    box,
    voted(team) {
      ownChanged.send(team.map((phone) => phone.id));
      const game = port.game();
      if (!game || !hasBuzzers(game.header.rules)) soon(POLL_NEWS_MS, tellAll);
    },
  });
  const captainFor = (id: string): string | undefined =>
    captainAwaitedBy(port, roster, lines, roster.find(id));
  /** Later, because a step must be over before the next one is taken. */
  function standInSoon(): void {
    if (port.settings().autoHost && roster.all().length > 0) soon(0, seating.standInForHost);
  }
  function reconsider(): void {
    pupils.follow();
    standInSoon();
  }
  const listening = [
    port.onChange(() => {
      players.follow();
      reconsider();
    }),
    port.onCues((cues) => {
      const game = port.game();
      if (game && cues.some(({ name }) => name === "question")) box.empty(game);
    }),
  ];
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
      ...podiumHandlers(port, { roster, lines, voting }),
      "choose-address": ({ address }) => doorway.choose(address),
    },
    view: () => ({ phones: rows(), seatNames: seats().map(seatName), ...doorway.view() }),
    joinView() {
      const [join, register] = [doorway.join(), needs.register()];
      return (
        join && {
          ...join,
          listed: register?.showsList ?? false,
          teamNames: register?.teamNames ?? [],
          seated: seats().map((seat) => roster.team(seat).length),
        }
      );
    },
    shareOf(id) {
      const [phone, parting] = [roster.find(id), roster.parting(id)];
      if (!phone && !parting) return STRANGER;
      const seat = phone?.seat ?? null;
      const waitsFor = captainFor(id);
      const own: OwnView = {
        status: phone ? (seat === null ? "waiting" : "seated") : (parting?.status ?? "new"),
        name: (phone ?? parting)?.name ?? null,
        seat,
        teamSize: seat === null ? 0 : roster.team(seat).length,
        ...voting.seenBy(phone),
        ...(waitsFor !== undefined && { waitsFor }),
      };
      if (!phone || seat === null) return { own, prompt: null };
      const may = { choices: voting.choicesFor(phone), actsForSeat: waitsFor === undefined };
      return { own, prompt: seatPrompt(port.prompt(), seat, may) };
    },
    ownChanged,
    seatOf: (id) => roster.find(id)?.seat ?? null,
    phoneIn: players.phoneIn,
    playsByPhone: (person) => roster.knows(person),
    graceMs: () => (roster.seated().length > 0 ? MAX_CREDIT_MS : 0),
    lastPicks: voting.lastPicks,
    poll: voting.poll,
    votesIn: (game) => box.votesIn(game),
    joinedPupils: () => new Set(roster.all().flatMap(({ pupil }) => pupil?.id ?? [])),
    inTeam: (sender) => (sender.role === "phone" ? { ...sender, waitsFor: captainFor(sender.id) } : sender),
    makeWay: seating.makeWay,
    dropAbsentChampions: () =>
      roster.remove(
        roster.seated().filter(({ id, defends }) => defends && !lines.isOnline(id)),
        "host",
      ),
    forget(stays) {
      roster.forget(({ seat, name }) => seat !== null && runningGame(port) !== null && stays(name));
      box.forget(({ name }) => name !== null && !stays(name));
    },
    reconsider,
    reachAt: (reach) => doorway.reachAt(reach),
    connect(id, ping) {
      doorway.stopWaiting();
      return lines.connect(id, ping);
    },
    close() {
      for (const cancel of listening) cancel();
      doorway.stopWaiting();
      lines.close();
      for (const cancel of pending.values()) cancel();
    },
  };
}
