import type { JSX } from "preact";
import { MAX_SEATS, seatsUpTo } from "../../../../machines/rules/basics.ts";
import { MIN_TEAMS } from "../../../protocol/classroom.ts";
import { useConsoleWords } from "../../shared/words.ts";

interface Props {
  readonly teams: number;
  readonly choose: (teams: number) => void;
}

export function TeamCount({ teams, choose }: Props): JSX.Element {
  const words = useConsoleWords();
  return (
    <select
      aria-label={words.classTab.howManyTeams}
      value={teams}
      onChange={(event) => choose(Number(event.currentTarget.value))}
    >
      {seatsUpTo(MAX_SEATS)
        .slice(MIN_TEAMS - 1)
        .map((count) => (
          <option key={count} value={count}>
            {words.classTab.teamCount(count)}
          </option>
        ))}
    </select>
  );
}
