import { choiceKey } from "../../../machines/rules/question.ts";
import type { Store } from "../../store/store.ts";
import type { RoomStage } from "../stage.ts";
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

/**
 * Removes a class's games and its pupils' phones, and gives the games' ids. Pupils join under any name,
 * so every phone goes, unless somebody else's game is being played with them.
 */
export function eraseClass({ runner, store, send, phones, disk }: RoomStage, saved: SavedClass): string[] {
  if (isSameClass(runner.game()?.header.className ?? null, saved.name)) send({ type: "close-game" });
  const ids = gamesOf(store, saved);
  store.removeGames(ids);

  const pupils = [...saved.teams.flatMap((team) => team.members), ...saved.absent];
  const inUse = (runner.game()?.position.step ?? "over") !== "over";
  for (const { id, name } of phones?.() ?? []) {
    const isPupil = pupils.some((pupil) => choiceKey(pupil) === choiceKey(name));
    if (isPupil || !inUse) send({ type: "remove-phone", phone: id });
  }

  for (const path of NAMING_FILES) {
    for (let copy = 1; copy <= MOST_DAMAGED_COPIES; copy++) {
      const text = disk.read(`${path}.damaged-${copy}`);
      if (pupils.some((pupil) => text?.includes(pupil))) disk.remove(`${path}.damaged-${copy}`);
    }
  }
  return ids;
}
