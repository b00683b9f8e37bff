import { choiceKey } from "../../../machines/rules/question.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Archive } from "../../engine/store/archive.ts";
import type { Disk } from "../../engine/store/disk.ts";
import { isSameClass, pupilsOf, type SavedClass } from "./saved-class.ts";

/** The files whose damaged copies can hold a pupil's name. */
const NAMING_FILES = ["classes.json", "phones.json", "set-up.json"];
const MOST_DAMAGED_COPIES = 20;

export interface ErasingNeeds {
  readonly archive: Archive;
  /** For the damaged copies of files. */
  readonly disk: Pick<Disk, "read" | "remove">;
  /** Pupils join under any name, so every phone goes, but those in a running game that `stays`. */
  readonly forgetPhones: (stays: (name: string) => boolean) => void;
  readonly classDeleted: () => void;
  readonly forgetWinners: (games: readonly string[]) => void;
}

/** The class's own list of games may have been lost to damage, so every stored game is asked too. */
function gamesOf(archive: Archive, { name, games }: SavedClass): string[] {
  const named = archive.classNames().filter(({ className }) => isSameClass(className, name));
  return [...new Set([...games, ...named].map(({ id }) => id))];
}

/** Removes a class's games and its pupils' phones. */
export function eraseClass(port: ShowPort, needs: ErasingNeeds, saved: SavedClass): void {
  const { archive, disk } = needs;
  if (isSameClass(port.game()?.header.className ?? null, saved.name)) port.send({ type: "close-game" });
  const ids = gamesOf(archive, saved);
  archive.remove(ids);
  needs.forgetWinners(ids);
  const pupils = [...pupilsOf(saved), ...saved.games.flatMap((game) => game.ids)].map(({ name }) => name);
  const keys = new Set(pupils.map(choiceKey));
  const elsewhere = new Set(port.game()?.header.seats.flatMap(({ members }) => members.map(choiceKey)));
  // A namesake on a team of the game in play is somebody else.
  needs.forgetPhones((name) => !keys.has(choiceKey(name)) || elsewhere.has(choiceKey(name)));
  for (const path of NAMING_FILES) {
    for (let copy = 1; copy <= MOST_DAMAGED_COPIES; copy++) {
      const text = disk.read(`${path}.damaged-${copy}`);
      if (pupils.some((pupil) => text?.includes(pupil))) disk.remove(`${path}.damaged-${copy}`);
    }
  }
}
