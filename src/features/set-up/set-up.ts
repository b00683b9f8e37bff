import { at, type Seat, seatsUpTo } from "../../../machines/rules/basics.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import { championRules } from "../../../machines/rules/winning.ts";
import type { NewGame } from "../../engine/commands/new-game.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Team } from "../../protocol/classroom.ts";
import type { Feature } from "../../protocol/command.ts";
import type { GameCommands } from "../../protocol/game-commands.ts";
import type { NextHeat } from "../../protocol/heats.ts";
import { NEWCOMER, type Titleholder } from "../../protocol/people.ts";
import type { PhonePlayer, SeatHolder } from "../../protocol/phones.ts";
import type { LinedUp, SeatSetUp, SetUpView, setUpCommands } from "../../protocol/set-up.ts";
import { UserError } from "../../system/user-error.ts";
import { lineUp } from "./line-up.ts";
import { OPEN_SEAT, openStoredSetUp, staying, USUAL_SET_UP } from "./stored.ts";

type Commands = typeof setUpCommands & Pick<GameCommands, "new-game">;

export interface SetUpNeeds {
  /** The ruleset that the command line names, if it names one. */
  readonly rulesAsked: string | null;
  /** The ruleset of that name, or the usual one. It refuses a name that it does not know. */
  readonly findRules: (name: string | undefined) => Ruleset;
  /** Null for a ruleset that has been deleted. */
  readonly listedRules: (name: string) => Ruleset | null;
  /** Null when there is no such class. */
  readonly teamsOf: (className: string) => readonly Team[] | null;
  /** Null before the draw, and after the final. */
  readonly nextHeat: () => NextHeat | null;
  readonly phoneIn: (seat: Seat) => PhonePlayer | null;
  readonly playsByPhone: (person: string) => boolean;
  readonly changed: () => void;
  /** The engine's own `new-game`. */
  readonly begin: (game: NewGame) => void;
}

export interface SetUp extends Feature<Commands, SetUpView> {
  rules(): Ruleset;
  className(): string | null;
  /** Also once the final is done, until another game begins. */
  isForHeats(): boolean;
  /** The champions whom the next game would seat. */
  champions(): readonly Titleholder[];
  seatHolders(): SeatHolder[];
  /** No name, phone, team or computer has a seat, so the next game is for whoever comes. */
  isOpen(): boolean;
  /** Starts that game for strangers, each named for their podium, and leaves the set-up as it is. */
  startOpen(podiums: readonly Seat[]): void;
  /** Call when a class has been deleted. */
  forgetDeletedClass(): void;
}

function entrantOf({ name, person, computer, members }: LinedUp): NonNullable<NewGame["players"]>[number] {
  return { name, person: person ?? NEWCOMER, computer: computer ?? undefined, members: [...members] };
}

/** The set-up of the next game. Every way of starting one reads it, or leaves its own choices in it. */
export function openSetUp(port: ShowPort, needs: SetUpNeeds): SetUp {
  const stored = openStoredSetUp(port, needs.rulesAsked, needs.changed);
  const hosted = (): boolean => !port.settings().autoHost;

  function rules(): Ruleset {
    const name = stored.get().rules;
    return (name === null ? null : needs.listedRules(name)) ?? needs.findRules(undefined);
  }

  function className(): string | null {
    const name = stored.get().className;
    return name !== null && needs.teamsOf(name) ? name : null;
  }

  const heat = (): NextHeat | null => (stored.get().heats ? needs.nextHeat() : null);

  function teamsOr(name: string | null, otherwise: readonly SeatSetUp[]): readonly SeatSetUp[] {
    const teams = name === null ? [] : (needs.teamsOf(name) ?? []);
    if (teams.length === 0) return otherwise;
    return teams.map(({ name, members }) => ({ ...OPEN_SEAT, name, members: [...members] }));
  }

  const seats = (): readonly SeatSetUp[] =>
    heat()?.players.map((contestant) => ({ ...OPEN_SEAT, ...contestant })) ??
    teamsOr(className(), stored.get().seats);

  const championsIn = (
    ruleset: Ruleset,
    seatCount: number,
    forClass: string | null,
  ): readonly Titleholder[] =>
    forClass === null && championRules(ruleset, seatCount) ? port.champions() : [];
  const champions = (): readonly Titleholder[] =>
    heat() ? [] : championsIn(rules(), seats().length, className());
  const present = () => ({ ...needs, words: port.words, hosted: hosted(), champions: champions() });

  /** A game with no players named has its class's teams, or the champions in their seats, and with no host, the phones in theirs. */
  function usualPlayers({ rules: name, className: forClass }: NewGame): LinedUp[] {
    const open = teamsOr(forClass ?? null, USUAL_SET_UP.seats);
    return lineUp(open, {
      ...present(),
      champions: championsIn(needs.findRules(name), open.length, forClass ?? null),
      phoneIn: hosted() || forClass ? () => null : needs.phoneIn,
    });
  }

  function remember({ rules: name, className: forClass, players }: NewGame): void {
    const given = players?.map(({ name, computer = null, members }) => ({
      ...OPEN_SEAT,
      name,
      computer,
      members,
    }));
    // A class keeps its own teams, and a game among computers says nothing of who is in the room.
    const keepsSeats = forClass !== undefined || given?.every(({ computer }) => computer);
    stored.change({
      rules: name ?? null,
      className: forClass ?? null,
      ...(!keepsSeats && { seats: (given ?? USUAL_SET_UP.seats).map(staying) }),
    });
  }

  const rehearsed = (game: NewGame): NewGame => ({
    ...game,
    rehearsal: true,
    builtInQuestions: game.builtInQuestions || stored.get().builtInQuestions,
  });

  function withSeat(seat: Seat, change: (own: SeatSetUp) => SeatSetUp): SeatSetUp[] {
    const { seats: own } = stored.get();
    if (seat > own.length) throw new UserError(port.words.game.noSuchSeat(seat, own.length));
    return own.with(seat - 1, change(at(own, seat - 1)));
  }

  return {
    rules,
    className,
    isForHeats: () => stored.get().heats,
    champions,
    seatHolders: () =>
      lineUp(seats(), { ...present(), phoneIn: () => null }).map(({ name, nameless, computer }) => ({
        name: nameless ? null : name,
        computer: computer !== null,
      })),
    isOpen: () =>
      lineUp(seats(), { ...present(), champions: [] }).every((seat) => seat.nameless && !seat.computer),
    startOpen(podiums) {
      const players = podiums.map((podium) => ({
        name: port.words.game.defaultName(podium),
        person: NEWCOMER,
      }));
      port.send({
        type: "new-game",
        rules: rules().name,
        players,
        remember: false,
      });
    },
    forgetDeletedClass: () => stored.change({ className: className() }),
    view: () => ({
      rules: rules().name,
      className: className(),
      topUp: stored.get().topUp,
      seats: stored.get().seats,
      heat: heat()?.mark.id ?? null,
      rehearsal: stored.get().rehearsal,
      builtInQuestions: stored.get().builtInQuestions,
      players: lineUp(seats(), present()),
    }),
    handlers: {
      "set-up"({ seats: count, players, ...given }) {
        if (given.rules) needs.findRules(given.rules);
        if (given.className && !needs.teamsOf(given.className))
          throw new UserError(port.words.records.noSuchClass(given.className));
        const own = players ?? stored.get().seats;
        stored.change({
          ...given,
          // Seats, a class and the heats each say who plays, so one clears the others.
          ...((players || count || given.heats) && !given.className && { className: null }),
          ...((players || count || given.className) && { heats: false }),
          seats: seatsUpTo(count ?? own.length).map((seat) => own[seat - 1] ?? OPEN_SEAT),
        });
      },
      "set-up-seat": ({ seat, ...given }) =>
        stored.change({
          seats: withSeat(seat, (own) => {
            const { name = own.name, computer = own.computer } = given;
            // Who somebody is was said of the name that stood there then.
            return {
              ...own,
              name,
              computer,
              person: given.person === undefined && name === own.name ? own.person : (given.person ?? null),
            };
          }),
        }),
      "start-game"(args) {
        const [forClass, next] = [className(), heat()];
        const { rehearsal, builtInQuestions } = stored.get();
        needs.begin({
          ...args,
          topUp: args.topUp ?? stored.get().topUp,
          rules: rules().name,
          className: forClass ?? undefined,
          players: lineUp(seats(), present()).map(entrantOf),
          heat: next?.mark,
          rehearsal,
          builtInQuestions: rehearsal && builtInQuestions,
          remember: true,
        });
        if (forClass === null && !next && !rehearsal)
          stored.change({ heats: false, seats: stored.get().seats.map(staying) });
      },
      "new-game"(asked) {
        const game = asked.rehearsal === undefined && stored.get().rehearsal ? rehearsed(asked) : asked;
        needs.begin({ ...game, players: game.players ?? usualPlayers(game).map(entrantOf) });
        if (game.rehearsal || heat()) return;
        if (game.remember) remember(game);
        stored.change({ heats: false });
      },
    },
  };
}
