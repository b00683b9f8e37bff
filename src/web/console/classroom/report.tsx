import "./report.css";
import type { JSX } from "preact";
import { at } from "../../../../machines/rules/basics.ts";
import type { Report, ReportedAnswer, ReportedQuestion } from "../../../protocol/rooms.ts";
import { amountText, roomWords, reportWords as words } from "../../../words/en.ts";
import { download } from "../download.ts";
import { Refusal } from "../games/refusal.tsx";
import { useReply } from "../games/use-reply.ts";
import type { TabProps } from "../tab-props.ts";

interface Of {
  readonly report: Report;
}

function Standings({ report: { teams, questions, unit } }: Of): JSX.Element {
  return (
    <div class="report-teams">
      {teams.map(({ name, members, score, winner, right }, index) => (
        <section key={index} class="card" data-seat={index + 1}>
          <h3 class="row spread">
            <bdi>{name}</bdi> {winner && <span class="badge warn">{words.winner}</span>}
          </h3>
          <p>
            <b>{words.rightOf(right, questions.length)}</b> · {amountText(score, unit)}
          </p>
          <p class="muted small">{members.join(", ")}</p>
        </section>
      ))}
    </div>
  );
}

function Missed({ question, answer, answers, missedBy, number }: ReportedQuestion): JSX.Element {
  const said = new Set(answers.flatMap((given) => (given?.answer && !given.right ? [given.answer] : [])));
  return (
    <li value={number}>
      <p>
        <bdi>{question}</bdi>{" "}
        <span class="badge bad">{words.missedBy(missedBy, answers.filter(Boolean).length)}</span>
      </p>
      <p class="small">
        <b>{words.answerIs(answer)}</b>{" "}
        {said.size > 0 && <span class="muted">· {words.answered([...said].join("; "))}</span>}
      </p>
    </li>
  );
}

function Answer({ given }: { readonly given: ReportedAnswer | null }): JSX.Element {
  if (!given) return <td class="muted">{words.out}</td>;
  const { outcome, right, answer, captain } = given;
  return (
    <td>
      <p class={right ? "report-right" : "report-wrong"}>{words.outcomes[outcome]}</p>
      {!right && answer && <p dir="auto">{answer}</p>}
      {captain && <p class="muted">{words.captain(captain)}</p>}
    </td>
  );
}

function Questions({ report: { teams, questions } }: Of): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone the table scrolls, and a keyboard must reach it
    <section class="scroll" tabIndex={0} aria-label={words.everyQuestion}>
      <table class="report-table small">
        <thead>
          <tr>
            <th>{words.columns.number}</th>
            <th>{words.columns.question}</th>
            {teams.map(({ name }, index) => (
              <th key={index}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {questions.map(({ number, question, answer, answers }) => (
            <tr key={number}>
              <th scope="row">{number}</th>
              <td>
                <p dir="auto">{question}</p>
                <p>
                  <b dir="auto">{answer}</b>
                </p>
              </td>
              {answers.map((given, index) => (
                <Answer key={index} given={given} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Sheet({ report }: Of): JSX.Element {
  const { className, beganAt, finished, questions, mostMissed } = report;
  return (
    <article class="report stack">
      <header>
        <h2>{words.title(className)}</h2>
        <p class="muted">
          {roomWords.dateAndTime(beganAt)} {!finished && `· ${words.unfinished}`}
        </p>
      </header>
      <Standings report={report} />
      {questions.length === 0 ? (
        <p class="empty">{words.noQuestions}</p>
      ) : (
        <>
          <h3>{words.mostMissed}</h3>
          {mostMissed.length === 0 ? (
            <p>{words.noneMissed}</p>
          ) : (
            <ol class="report-missed">
              {mostMissed.map((number) => (
                <Missed key={number} {...at(questions, number - 1)} />
              ))}
            </ol>
          )}
          <h3>{words.everyQuestion}</h3>
          <Questions report={report} />
        </>
      )}
    </article>
  );
}

/** It takes the whole tab, so that printing the page prints just the report. */
export function GameReport(
  props: TabProps & { readonly game: string; readonly back: () => void },
): JSX.Element {
  const { game, back } = props;
  const { result: report, error } = useReply<Report>(props, { type: "game-report", game });
  return (
    <div class="stack">
      <div class="row no-print">
        <button type="button" onClick={back}>
          {words.back}
        </button>
        {report && (
          <>
            <button type="button" class="primary" onClick={() => window.print()}>
              {words.print}
            </button>
            <button type="button" onClick={() => download(words.fileName(game), report.csv, "text/csv")}>
              {words.download}
            </button>
          </>
        )}
      </div>
      <Refusal error={error} />
      {report && <Sheet report={report} />}
    </div>
  );
}
