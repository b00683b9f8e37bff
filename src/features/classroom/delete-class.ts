import type { RoomStage } from "../../app/room-stage.ts";
import type { Store } from "../../engine/store/store.ts";
import { isSameClass, type SavedClass } from "./classes.ts";

/** The files whose damaged copies can hold a pupil's name. */
const NAMING_FILES = ["classes.json", "phones.json"];
const MOST_DAMAGED_COPIES = 20;

/** The class's own list of games may have been lost to damage, so every stored game is asked too. */
function gamesOf({ journals, results }: Store, { name, games }: SavedClass): string[] {
  const named = journals.files().filter((file) => {
    const stored = results.record(file.id) ?? journals.open(file)?.header;
    return isSameClass(stored?.className ?? null, name);
  });
  return [...new Set([...games, ...named].map(({ id }) => id))];
}

/** Pupils join under any name, so every phone goes, unless somebody else's game is being played with them. */
function removePhones({ runner, send, freeSeats }: RoomStage): void {
  const game = runner.game();
  if (game && game.position.step !== "over") return;
  // Those that wait are seated first, so that one sweep takes them all. Computers may hold no seat for that.
  if (game?.header.seats.every((seat) => seat.computer)) send({ type: "close-game" });
  send({ type: "seat-all-phones" });
  freeSeats();
}

/** Removes a class's games and its pupils' phones, and gives the games' ids. */
export function eraseClass(stage: RoomStage, saved: SavedClass): string[] {
  const { runner, store, send, disk } = stage;
  if (isSameClass(runner.game()?.header.className ?? null, saved.name)) send({ type: "close-game" });
  const ids = gamesOf(store, saved);
  store.removeGames(ids);
  removePhones(stage);

  const pupils = [...saved.teams.flatMap((team) => team.members), ...saved.absent];
  for (const path of NAMING_FILES) {
    for (let copy = 1; copy <= MOST_DAMAGED_COPIES; copy++) {
      const text = disk.read(`${path}.damaged-${copy}`);
      if (pupils.some((pupil) => text?.includes(pupil))) disk.remove(`${path}.damaged-${copy}`);
    }
  }
  return ids;
}
