import type { Seat } from "../../machines/rules/basics.ts";
import type { Player } from "../../machines/rules/position.ts";
import { choiceKey } from "../../machines/rules/question.ts";
import type { Words } from "../words/catalogues.ts";
import { lineArg, MAX_NAME_LENGTH } from "./command.ts";
import type { Champion } from "./records.ts";

/** In place of a person's id: somebody who has not played before, whatever their name. */
export const NEWCOMER = "new";
/** In place of a person's id: whoever has the seat now. */
export const SAME_PERSON = "same";

export const personArg = lineArg(200).min(1);

/** A person's id. One who has not played before is known by the game and seat in which they first did. */
export function personOf(game: string, { person, seat }: Pick<Player, "person" | "seat">): string {
  return person ?? `${game}/${seat}`;
}

/** A champion, as the host knows them. */
export interface Titleholder extends Champion {
  readonly person: string;
  readonly computer: boolean;
}

/** Room for the seat's number that tells namesakes apart. */
const NAMESAKE_MARK_LENGTH = 4;

/** The name, marked with its seat if another player has it too. */
export function distinctName(words: Words, name: string, seat: Seat, taken: readonly string[]): string {
  if (!taken.some((other) => choiceKey(other) === choiceKey(name))) return name;
  return words.game.namesake(
    name.slice(0, MAX_NAME_LENGTH - NAMESAKE_MARK_LENGTH).replace(/\p{Cs}$/u, ""),
    seat,
  );
}
