import "./teams.css";
import type { JSX } from "preact";
import type { ShownTeam } from "../../protocol/classroom.ts";
import type { JoinView } from "../../protocol/phones.ts";
import { FitText } from "../shared/fit-text.tsx";
import { useBoardWords } from "../shared/words.ts";
import { Nameplate } from "./centre/card.tsx";
import { JoinStub } from "./centre/join-ticket.tsx";
import { Tick } from "./icons.tsx";

const TEAMS_A_ROW = 3;
const NAMES_A_COLUMN = 12;

interface Props {
  readonly teams: readonly ShownTeam[];
  readonly join: JoinView | null;
}

/** Who is on which team and who has joined, in place of the board. */
export function Teams({ teams, join }: Props): JSX.Element {
  const words = useBoardWords();
  const rows = Math.ceil(teams.length / TEAMS_A_ROW);
  const largest = Math.max(1, ...teams.map(({ members }) => members.length));
  const lines = Math.ceil(largest / Math.ceil((largest * rows) / (NAMES_A_COLUMN + 4 * (rows - 1))));
  return (
    <div class="bb-cover" data-cover="teams">
      <div class="bb-teams" style={{ "--columns": Math.ceil(teams.length / rows), "--lines": lines }}>
        {teams.map(({ name, members }, index) => (
          <section key={index} class="bb-team" data-seat={index + 1}>
            <Nameplate seat={index + 1} name={name} />
            <ul>
              {members.map((member) => (
                <li key={member.name} data-joined={member.joined || undefined}>
                  <FitText text={member.name} oneLine />
                  {member.joined && <Tick label={words.board.joined} />}
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
      {join && <JoinStub join={join} />}
    </div>
  );
}
