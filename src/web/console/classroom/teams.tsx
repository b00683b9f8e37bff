import type { JSX } from "preact";
import type { Seat } from "../../../../machines/rules/basics.ts";
import type { ClassSheet } from "../../../protocol/classroom.ts";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import type { TabProps } from "../tab-props.ts";

const CLASS_RULES = "classroom";

interface Props extends TabProps {
  readonly sheet: ClassSheet;
  readonly pasteAnew: () => void;
}

function Pupils({
  sheet,
  act,
  seat,
  names,
}: Props & { seat: Seat | null; names: readonly string[] }): JSX.Element {
  const words = useConsoleWords();
  const move = (pupil: string, to: string): void =>
    void act({ type: "move-pupil", className: sheet.name, pupil, seat: Number(to) || null });
  return (
    <ul class="class-pupils">
      {names.map((pupil) => (
        <li key={pupil}>
          <bdi>{pupil}</bdi>
          <select
            class="no-print"
            aria-label={words.classTab.placeOf(pupil)}
            value={seat ?? ""}
            onChange={(event) => move(pupil, event.currentTarget.value)}
          >
            {sheet.teams.map(({ name }, index) => (
              <option key={name} value={index + 1}>
                {name}
              </option>
            ))}
            <option value="">{words.classTab.absent}</option>
          </select>
        </li>
      ))}
    </ul>
  );
}

export function Teams(props: Props): JSX.Element {
  const words = useConsoleWords();
  const { sheet, view, act, setUp, pasteAnew } = props;
  const { name: className, teams, absent } = sheet;
  // A teacher's own ruleset, named on the command line, is left as it is.
  const ownRules = view.rulesets.list.some(({ name, shipped }) => name === view.rulesets.chosen && !shipped);
  const dealt = teams.length > 0;
  return (
    <section class="card stack">
      <h2>{words.classTab.teamsOf(className)}</h2>
      <div class="row no-print">
        {dealt && (
          <>
            <button
              type="button"
              class="primary"
              onClick={() => setUp({ className, rules: ownRules ? undefined : CLASS_RULES })}
            >
              {words.classTab.play}
            </button>
            <button type="button" onClick={() => act({ type: "deal-class", className })}>
              {words.classTab.dealAgain}
            </button>
          </>
        )}
        <button type="button" onClick={pasteAnew}>
          {words.classTab.newList}
        </button>
      </div>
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
    </section>
  );
}
