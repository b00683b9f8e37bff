import type { JSX } from "preact";
import { choiceKey } from "../../../../machines/rules/question.ts";
import type { Podium } from "../../../protocol/game-view.ts";
import { NEWCOMER, SAME_PERSON } from "../../../protocol/people.ts";
import type { Champion } from "../../../protocol/records.ts";
import { useConsoleWords } from "../../shared/words.ts";

/** A player with a title or earlier wins must not pass them on by a change of name, nor lose them. */
export function isInDoubt(
  { name, person, reign }: Podium,
  newName: string,
  champions: readonly Champion[],
): boolean {
  const isKnown = (known: string): boolean => choiceKey(known) === choiceKey(newName);
  return Boolean(person ?? reign) && !isKnown(name) && !champions.some((champion) => isKnown(champion.name));
}

interface Props {
  readonly podium: Podium;
  readonly person: string | undefined;
  readonly choose: (person: string) => void;
}

export function SamePerson({ podium, person, choose }: Props): JSX.Element {
  const { play } = useConsoleWords();
  const answers = [
    [SAME_PERSON, podium.reign ? play.keepsTheTitle : play.keepsTheirWins],
    [NEWCOMER, play.someoneElse],
  ] as const;
  return (
    <fieldset>
      <legend>{play.samePerson(podium.name)}</legend>
      {answers.map(([answer, label]) => (
        <label key={answer} class="check">
          <input
            type="radio"
            name="person"
            required
            checked={person === answer}
            onChange={() => choose(answer)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
