import { Maths } from "../../shared/maths.tsx";
import { StoredMedia } from "../stored-media.tsx";
import "./report.css";
import type { JSX } from "preact";
import { at } from "../../../../machines/rules/basics.ts";
import { missesOf, type Report, type ReportedAnswer } from "../../../protocol/classroom.ts";
import { amountText } from "../../../words/amounts.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { download } from "../download.ts";
import { Refusal } from "../games/refusal.tsx";
import { useReply } from "../games/use-reply.ts";
import type { TabProps } from "../tab-props.ts";
import { PupilTable } from "./pupil-table.tsx";

interface Of {
  readonly report: Report;
}

/** Where the comma is the decimal mark, Excel parts cells at semicolons, and would put a whole row in one cell. */
const SEPARATOR = (0.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";

const hasVotes = ({ pupils }: Report): boolean => pupils.some(({ answered }) => answered > 0);

function Standings({ report: { teams, questions, unit } }: Of): JSX.Element {
  const words = useConsoleWords();
  return (
    <div class="report-teams">
      {teams.map(({ name, members, score, winner, right }, index) => (
        <section key={index} class="card" data-seat={index + 1}>
          <h3 class="row spread">
            <bdi>{name}</bdi> {winner && <span class="badge warn">{words.report.winner}</span>}
          </h3>
          <p>
            <b>{words.report.rightOf(right, questions.length)}</b>
          </p>
          <p>{amountText(words, score, unit)}</p>
          <p class="muted small">{members.join(", ")}</p>
        </section>
      ))}
    </div>
  );
}

function Missed({ report, number }: Of & { readonly number: number }): JSX.Element {
  const asked = at(report.questions, number - 1);
  const { question, picture, answer, answers } = asked;
  const { missedBy, askedOf } = missesOf(asked, report.buzzers);
  const words = useConsoleWords();
  const all = [...answers, ...report.pupils.map((pupil) => pupil.answers[number - 1])];
  const said = new Set(all.flatMap((given) => (given?.answer && !given.right ? [given.answer] : [])));
  return (
    <li value={number}>
      <p>
        <bdi>
          <Maths text={question} />
        </bdi>{" "}
        <span class="badge bad">{words.report.missedBy(missedBy, askedOf)}</span>
      </p>
      <StoredMedia picture={picture} />
      <p class="small">
        <b>
          <Maths text={words.report.answerIs(answer)} />
        </b>{" "}
        {said.size > 0 && (
          <span class="muted">
            · <Maths text={words.report.answered([...said].join("; "))} />
          </span>
        )}
      </p>
    </li>
  );
}

function Answer({ given }: { readonly given: ReportedAnswer | null }): JSX.Element {
  const words = useConsoleWords();
  if (!given) return <td class="muted">{words.report.out}</td>;
  const { outcome, right, answer, captain } = given;
  return (
    <td>
      <p class={right ? "report-right" : "report-wrong"}>{words.report.outcomes[outcome]}</p>
      {!right && answer && (
        <p dir="auto">
          <Maths text={answer} />
        </p>
      )}
      {captain && <p class="muted">{words.report.captain(captain)}</p>}
    </td>
  );
}

function Questions({ report: { teams, questions } }: Of): JSX.Element {
  const words = useConsoleWords();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone the table scrolls, and a keyboard must reach it
    <section class="scroll" tabIndex={0} aria-label={words.report.everyQuestion}>
      <table class="report-table small">
        <thead>
          <tr>
            <th>{words.report.columns.number}</th>
            <th>{words.report.columns.question}</th>
            {teams.map(({ name }, index) => (
              <th key={index}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {questions.map(({ number, question, picture, answer, answers }) => (
            <tr key={number}>
              <th scope="row">{number}</th>
              <td>
                <p dir="auto">
                  <Maths text={question} />
                </p>
                <StoredMedia picture={picture} />
                <p>
                  <b dir="auto">
                    <Maths text={answer} />
                  </b>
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
  const words = useConsoleWords();
  const { className, beganAt, finished, questions, mostMissed } = report;
  return (
    <article class="report stack">
      <header>
        <h2>{words.report.title(className)}</h2>
        <p class="muted">
          {words.records.dateAndTime(beganAt)} {!finished && `· ${words.report.unfinished}`}
        </p>
      </header>
      <Standings report={report} />
      {questions.length === 0 ? (
        <p class="empty">{words.report.noQuestions}</p>
      ) : (
        <>
          <h3>{words.report.mostMissed}</h3>
          {mostMissed.length === 0 ? (
            <p>{words.report.noneMissed}</p>
          ) : (
            <ol class="report-missed">
              {mostMissed.map((number) => (
                <Missed key={number} report={report} number={number} />
              ))}
            </ol>
          )}
          {hasVotes(report) && <PupilTable report={report} />}
          <h3>{words.report.everyQuestion}</h3>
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
  const words = useConsoleWords();
  const { game, back } = props;
  const { result: report, error } = useReply<Report>(props, {
    type: "game-report",
    game,
    separator: SEPARATOR,
  });
  return (
    <div class="stack">
      <div class="row no-print">
        <button type="button" onClick={back}>
          {words.report.back}
        </button>
        {report && (
          <>
            <button type="button" class="primary" onClick={() => window.print()}>
              {words.report.print}
            </button>
            <button
              type="button"
              onClick={() => download(words.report.fileName(game), report.csv, "text/csv")}
            >
              {words.report.download}
            </button>
            {hasVotes(report) && (
              <button
                type="button"
                onClick={() => download(words.report.pupilsFileName(game), report.pupilsCsv, "text/csv")}
              >
                {words.report.downloadPupils}
              </button>
            )}
          </>
        )}
      </div>
      <Refusal error={error} />
      {report && <Sheet report={report} />}
    </div>
  );
}
