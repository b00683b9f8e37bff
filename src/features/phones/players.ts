import { at, type Seat } from "../../../machines/rules/basics.ts";
import type { Player } from "../../../machines/rules/position.ts";
import { choiceKey } from "../../../machines/rules/question.ts";
import { orThrow } from "../../engine/commands/dispatch.ts";
import type { LiveGame, ShowPort } from "../../engine/port.ts";
import { distinctName, NEWCOMER, personOf, SAME_PERSON } from "../../protocol/people.ts";
import type { PhonePlayer } from "../../protocol/phones.ts";
import { isDefaultName } from "../../words/default-names.ts";
import type { Lines } from "./lines.ts";
import { isTeams, isUnplayed, runningGame } from "./open-seats.ts";
import type { Phone, Roster } from "./roster.ts";

export interface Players {
  phoneIn(seat: Seat): PhonePlayer | null;
  /** Call after each change: a seat's phones learn who the game says they are, and those with no such seat wait again. */
  follow(): void;
  /** With no host, a phone that takes an unplayed seat plays under its own name. */
  nameSeats(): void;
  /** The host corrected a seated phone's name. Gives the person who it is now. */
  correct(phone: Phone, name: string): string | null;
}

const isNameless = ({ name }: Player): boolean => isDefaultName(name);
const isSameName = (name: string, other: string): boolean => choiceKey(name) === choiceKey(other);

/** The seats that are played by one person or by a team of phones, and not by a class or a computer. */
function peopleIn(game: LiveGame): Player[] {
  return game.position.players.filter(
    ({ seat }) => !isTeams(game, seat) && !at(game.header.seats, seat - 1).computer,
  );
}

/** Keeps each phone and the person whom it plays for in step. */
export function openPlayers(port: ShowPort, roster: Roster, lines: Lines): Players {
  const signsOf = (game: LiveGame | null): string[] =>
    game?.position.players.map(({ name, person }) => [game.header.id, name, person].join("\n")) ?? [];
  let followed = signsOf(port.game());

  /** With no host to free a seat, phones that have gone do not count beside one that is here. */
  function present(seat: Seat): readonly Phone[] {
    const online = roster.team(seat).filter(({ id }) => lines.isOnline(id));
    return port.settings().autoHost && online.length > 0 ? online : roster.team(seat);
  }

  /** A seat's only phone takes its name too, so that the host's correction outlasts the game. */
  function asPlayer(game: LiveGame, player: Player): Phone[] {
    if (game.header.rehearsal) return [];
    const team = present(player.seat);
    const person = personOf(game.header.id, player);
    const renamed = team.length === 1 && !isNameless(player) ? { name: player.name } : {};
    return team.map((phone) => ({ ...phone, ...renamed, person, defends: false }));
  }

  function awaitsItsName(player: Player): boolean {
    const [phone, teammate] = present(player.seat);
    return port.settings().autoHost && isNameless(player) && !teammate && phone?.name !== player.name;
  }

  function nameSeat(game: LiveGame, player: Player, phone: Phone): void {
    const { seat } = player;
    const person = personOf(game.header.id, player);
    if (phone.person === person) return;
    const wasAPhones = roster.knows(person);
    const { heat } = game.header;
    // Only somebody with earlier wins has anything that a namesake could take.
    if (isSameName(phone.name, player.name) && (heat || !wasAPhones || !player.person))
      roster.put(asPlayer(game, player));
    else if (!heat && (isNameless(player) || player.reign || wasAPhones)) {
      const others = game.position.players.filter((other) => other !== player).map(({ name }) => name);
      const name = distinctName(port.words, phone.name, seat, others);
      const champion = port
        .champions()
        .find((each) => isSameName(each.name, name) && !roster.knows(each.person));
      port.send({ type: "rename", seat, name, person: phone.person ?? champion?.person ?? NEWCOMER });
    }
  }

  /** Each heat has other people, so a phone that has played, or sat with a class's team, goes where its owner does. */
  function followContestants(game: LiveGame): void {
    const seatOf = (phone: Phone): Seat | null =>
      game.position.players.find(({ name, person }) =>
        phone.pupil ? isSameName(name, phone.name) : person === phone.person,
      )?.seat ?? null;
    const played = roster.seated().filter(({ person, pupil }) => person !== null || pupil !== null);
    roster.remove(
      played.filter((phone) => seatOf(phone) === null),
      "host",
    );
    roster.put(played.filter(seatOf).map((phone) => ({ ...phone, seat: seatOf(phone) })));
  }

  return {
    phoneIn(seat) {
      const [phone, ...others] = present(seat);
      if (!phone) return null;
      return {
        name: others.length === 0 ? phone.name : null,
        person: [phone, ...others].find(({ person }) => person)?.person ?? null,
      };
    },
    follow() {
      const [game, before] = [port.game(), followed];
      followed = signsOf(game);
      if (!game) return;
      if (game.header.heat && !before[0]?.startsWith(game.header.id)) followContestants(game);
      const changed = peopleIn(game).filter(({ seat }) => before[seat - 1] !== followed[seat - 1]);
      if (before[0] === followed[0] && changed.length === 0) return;
      const isLeftOver = ({ seat }: Phone): boolean => (seat ?? 0) > game.header.seats.length;
      roster.put([
        ...changed.flatMap((player) => (awaitsItsName(player) ? [] : asPlayer(game, player))),
        ...roster
          .seated()
          .filter(isLeftOver)
          .map((phone) => ({ ...phone, seat: null, awaitsHost: false, defends: false })),
      ]);
    },
    nameSeats() {
      for (const { seat } of runningGame(port)?.position.players ?? []) {
        const game = runningGame(port);
        const player = game && peopleIn(game).find((each) => each.seat === seat);
        const [phone, teammate] = present(seat);
        if (player && phone && !teammate && isUnplayed(game, seat)) nameSeat(game, player, phone);
      }
    },
    correct(phone, name) {
      const game = runningGame(port);
      const player = game?.position.players.find((each) => personOf(game.header.id, each) === phone.person);
      // Between games it may be a shared tablet that has changed hands, and the last player keeps what they won.
      if (!player) return null;
      if (present(player.seat).length === 1)
        orThrow(port.send({ type: "rename", seat: player.seat, name, person: SAME_PERSON }));
      return phone.person;
    },
  };
}
