import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at, USUAL_SEATS } from "../../../../machines/rules/basics.ts";
import type { ClassSheet } from "../../../protocol/classroom.ts";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import type { TabProps } from "../tab-props.ts";
import { classRules } from "./class-rules.ts";
import { AddPupil, Pupils } from "./pupils.tsx";
import { TeamCount } from "./team-count.tsx";

interface Props extends TabProps {
  readonly sheet: ClassSheet;
  readonly pasteAnew: (teams: number) => void;
}

function SetUpGame({ sheet: { name: className }, view, act, setUp }: Props): JSX.Element {
  const { classTab: words } = useConsoleWords();
  const [offered] = useState(() => classRules(view));
  const [rules, setRules] = useState(at(offered, 0).name);
  function play(): void {
    void act({ type: "open-joining", className, open: true });
    setUp({ className, rules });
  }
  return (
    <div class="row">
      <select
        aria-label={words.kindOfGame}
        value={rules}
        onChange={(event) => setRules(event.currentTarget.value)}
      >
        {offered.map(({ name, title, shipped }) => (
          <option key={name} value={name}>
            {shipped ? words[name === "classroom" ? "withBuzzers" : "everyoneAnswers"] : title}
          </option>
        ))}
      </select>
      <button type="button" class="primary" onClick={play}>
        {words.play}
      </button>
    </div>
  );
}

export function Teams(props: Props): JSX.Element {
  const words = useConsoleWords();
  const { sheet, act, pasteAnew } = props;
  const { name: className, teams, absent } = sheet;
  const dealt = teams.length > 0;
  const [count, setCount] = useState(teams.length || USUAL_SEATS);
  return (
    <section class="card stack">
      <h2>{words.classTab.teamsOf(className)}</h2>
      {dealt && (
        <div class="row spread no-print">
          <SetUpGame {...props} />
          <div class="row">
            <TeamCount teams={count} choose={setCount} />
            <button type="button" onClick={() => act({ type: "deal-class", className, teams: count })}>
              {words.classTab.dealAgain}
            </button>
          </div>
        </div>
      )}
      <p class="muted small">{dealt ? words.classTab.captains : words.classTab.noTeams}</p>
      <div class="class-teams">
        {teams.map(({ name, members }, index) => (
          <div key={name} class="class-team" data-seat={index + 1}>
            <h3 class="row">
              <SeatBadge seat={index + 1} /> {name}{" "}
              <span class="muted small">{words.classTab.pupils(members.length)}</span>
            </h3>
            <Pupils {...props} seat={index + 1} names={members} />
          </div>
        ))}
        {absent.length > 0 && (
          <div class="class-team class-absent">
            <h3>{words.classTab.absent}</h3>
            <Pupils {...props} seat={null} names={absent} />
          </div>
        )}
      </div>
      <div class="row spread no-print">
        {dealt && <AddPupil {...props} />}
        <button type="button" onClick={() => pasteAnew(count)}>
          {words.classTab.newList}
        </button>
      </div>
    </section>
  );
}
