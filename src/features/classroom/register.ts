import type { LiveGame } from "../../engine/port.ts";
import type { Pupil, Register } from "../../protocol/classroom.ts";
import { idOf, pupilsOf, type SavedClass } from "./saved-class.ts";

/** A running game keeps the teams that it began with. Somebody who comes late takes the team that they are given. */
function asPlaying(saved: SavedClass, { header }: LiveGame): Pupil[] {
  const then = saved.games.find(({ id }) => id === header.id) ?? saved;
  const seats = new Map(
    header.seats.flatMap(({ members }, index) => members.map((name) => [idOf(then, name), index + 1])),
  );
  return pupilsOf(saved).map((pupil) => {
    const seat = pupil.seat === null ? null : (seats.get(pupil.id) ?? pupil.seat);
    return { ...pupil, seat: seat !== null && seat <= header.seats.length ? seat : null };
  });
}

/** Unless the teacher has said otherwise, the list is open just while the class's game is running. */
export function registerOf(saved: SavedClass, running: LiveGame | null): Register {
  return {
    className: saved.name,
    teamNames: (running?.position.players ?? saved.teams).map(({ name }) => name),
    pupils: running ? asPlaying(saved, running) : pupilsOf(saved),
    showsList: saved.teams.length > 0 && (saved.joining ?? running !== null),
    takesNames: saved.joining !== false,
  };
}
