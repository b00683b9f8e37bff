import type { GameEvent } from "../../../machines/game/events.ts";
import type { Entrant, Player, Position } from "../../../machines/rules/position.ts";
import { choiceKey } from "../../../machines/rules/question.ts";
import type { ArgsOf } from "../../protocol/command.ts";
import type { GameCommands } from "../../protocol/game-commands.ts";
import { NEWCOMER, SAME_PERSON, type Titleholder } from "../../protocol/people.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { isDefaultName } from "../../words/default-names.ts";

interface Claim {
  readonly name: string;
  readonly person?: string | undefined;
}

const SLIPPED_LETTERS = 2;

/** An id settles who somebody is. Only with none does their name count. */
function championFor({ name, person }: Claim, champions: readonly Titleholder[]): Titleholder | undefined {
  return champions.find((champion) =>
    person === undefined ? choiceKey(champion.name) === choiceKey(name) : champion.person === person,
  );
}

function entrantFor({ name, person }: Claim, champion: Titleholder | undefined): Entrant {
  if (champion)
    return { name, person: champion.person, reign: { wins: champion.wins, total: champion.total } };
  return { name, person: person === NEWCOMER ? undefined : person, reign: null };
}

/** Gives each champion their reign, in one seat only. */
export function entrantsOf(claims: readonly Claim[], champions: readonly Titleholder[]): Entrant[] {
  let waiting = champions;
  return claims.map((claim) => {
    const champion = championFor(claim, waiting);
    waiting = waiting.filter((other) => other !== champion);
    return entrantFor(claim, champion);
  });
}

/** "Jon" and "John", or "Ann" and "Ann Lee", but not "Bo" and "Jo". */
function isRespelling(name: string, other: string): boolean {
  const [a, b] = [[...choiceKey(name)], [...choiceKey(other)]];
  const shared = (x: string[], y: string[]): number =>
    [...x, null].findIndex((letter, at) => letter !== y[at]);
  const longer = Math.max(a.length, b.length);
  const kept = shared(a, b) + shared(a.toReversed(), b.toReversed());
  const isShortForm = a[b.length] === " " || b[a.length] === " ";
  return (
    (kept >= longer - SLIPPED_LETTERS && kept > longer / 2) ||
    (isShortForm && shared(a, b) === Math.min(a.length, b.length))
  );
}

/** `champions` are those who held the title as this game began. */
export function renaming(
  words: Words,
  { players }: Position,
  champions: readonly Titleholder[],
  { seat, ...claim }: ArgsOf<GameCommands["rename"]>,
): GameEvent {
  const { name, person } = claim;
  const player = players[seat - 1];
  const others = players.filter((other) => other !== player);
  const namesake = others.find((other) => choiceKey(other.name) === choiceKey(name));
  if (namesake) throw new UserError(words.game.nameTaken(namesake.name, namesake.seat));
  if (person && others.some((other) => other.person === person)) throw new UserError(words.game.seatedTwice);
  const unseated = champions.filter((champion) => !others.some((other) => other.person === champion.person));
  const champion = championFor(claim, unseated);
  const looksTheSame = (old: Player): boolean => isDefaultName(old.name) || isRespelling(old.name, name);
  const isSame = person === SAME_PERSON || (!person && !champion && (!player || looksTheSame(player)));
  return { type: "RENAME", seat, ...(isSame ? { name } : entrantFor(claim, champion)) };
}
