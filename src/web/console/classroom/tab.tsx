import "./classroom.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { choiceKey } from "../../../../machines/rules/question.ts";
import type { ClassSheet } from "../../../protocol/classroom.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { Refusal } from "../games/refusal.tsx";
import { useReply } from "../games/use-reply.ts";
import type { TabProps } from "../tab-props.ts";
import { ClassGames } from "./class-games.tsx";
import { FinishingTime } from "./finishing-time.tsx";
import { ListForm } from "./list-form.tsx";
import { PupilsJoin } from "./pupils-join.tsx";
import { GameReport } from "./report.tsx";
import { StillMissed } from "./still-missed.tsx";
import { Teams } from "./teams.tsx";

interface OpenClassProps extends TabProps {
  readonly className: string;
  readonly pasteAnew: (teams: number) => void;
  readonly openReport: (game: string) => void;
}

function OpenClass(props: OpenClassProps): JSX.Element {
  const { result: sheet, error } = useReply<ClassSheet>(props, {
    type: "show-class",
    className: props.className,
  });
  return (
    <div class="class-layout">
      <div class="stack">
        <Refusal error={error} />
        {sheet && <Teams {...props} sheet={sheet} />}
        {sheet && sheet.games.length > 0 && <StillMissed {...props} />}
      </div>
      <div class="stack no-print">
        {props.view.rooms.lesson?.className === props.className && <PupilsJoin {...props} />}
        <FinishingTime {...props} />
        {sheet && <ClassGames {...props} sheet={sheet} />}
      </div>
    </div>
  );
}

export function Tab(props: TabProps): JSX.Element {
  const words = useConsoleWords();
  const { classes } = props.view.rooms;
  const [chosen, choose] = useState(props.view.setUp.className ?? "");
  /** A number is how many teams the class has whose list is being replaced. */
  const [pasting, setPasting] = useState<"new" | number | null>(null);
  const [report, setReport] = useState<string | null>(null);
  const className = classes.find((name) => choiceKey(name) === choiceKey(chosen)) ?? classes[0];
  const adding = pasting === "new" || className === undefined;

  function open(name: string | null): void {
    if (name !== null) choose(name);
    setPasting(null);
  }

  if (report) return <GameReport {...props} game={report} back={() => setReport(null)} />;
  return (
    <div class="stack">
      {classes.length > 0 && (
        <nav class="row no-print" aria-label={words.classTab.classes}>
          {classes.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={!adding && name === className}
              onClick={() => open(name)}
            >
              {name}
            </button>
          ))}
          <button type="button" class="quiet" aria-pressed={adding} onClick={() => setPasting("new")}>
            + {words.classTab.newClass}
          </button>
        </nav>
      )}
      {adding || pasting ? (
        <div class="class-layout">
          <ListForm
            key={pasting}
            {...props}
            of={adding ? null : className}
            teams={typeof pasting === "number" ? pasting : null}
            done={open}
          />
          <FinishingTime {...props} />
        </div>
      ) : (
        <OpenClass
          key={className}
          {...props}
          className={className}
          pasteAnew={setPasting}
          openReport={setReport}
        />
      )}
    </div>
  );
}
