import type { ShowPort } from "../../engine/port.ts";
import type { Archive } from "../../engine/store/archive.ts";
import type { Disk } from "../../engine/store/disk.ts";
import { isSameClass, type SavedClass } from "./saved-class.ts";

/** The files whose damaged copies can hold a pupil's name. */
const NAMING_FILES = ["classes.json", "phones.json"];
const MOST_DAMAGED_COPIES = 20;

export interface ErasingNeeds {
  readonly archive: Archive;
  /** For the damaged copies of files. */
  readonly disk: Pick<Disk, "read" | "remove">;
  readonly freeSeats: () => void;
  readonly classDeleted: () => void;
  readonly forgetWinners: (games: readonly string[]) => void;
}

/** The class's own list of games may have been lost to damage, so every stored game is asked too. */
function gamesOf(archive: Archive, { name, games }: SavedClass): string[] {
  const named = archive.classNames().filter(({ className }) => isSameClass(className, name));
  return [...new Set([...games, ...named].map(({ id }) => id))];
}

/** Pupils join under any name, so every phone goes, unless somebody else's game is being played with them. */
function removePhones(port: ShowPort, freeSeats: () => void): void {
  const { send } = port;
  const game = port.game();
  if (game && game.position.step !== "over") return;
  // Those that wait are seated first, so that one sweep takes them all. Computers may hold no seat for that.
  if (game?.header.seats.every((seat) => seat.computer)) send({ type: "close-game" });
  send({ type: "seat-all-phones" });
  freeSeats();
}

/** Removes a class's games and its pupils' phones. */
export function eraseClass(port: ShowPort, needs: ErasingNeeds, saved: SavedClass): void {
  const { archive, disk } = needs;
  if (isSameClass(port.game()?.header.className ?? null, saved.name)) port.send({ type: "close-game" });
  const ids = gamesOf(archive, saved);
  archive.remove(ids);
  needs.forgetWinners(ids);
  removePhones(port, needs.freeSeats);

  const pupils = [...saved.teams.flatMap((team) => team.members), ...saved.absent];
  for (const path of NAMING_FILES) {
    for (let copy = 1; copy <= MOST_DAMAGED_COPIES; copy++) {
      const text = disk.read(`${path}.damaged-${copy}`);
      if (pupils.some((pupil) => text?.includes(pupil))) disk.remove(`${path}.damaged-${copy}`);
    }
  }
}
