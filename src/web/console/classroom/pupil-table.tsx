import type { JSX } from "preact";
import { plainText } from "../../../../machines/rules/maths.ts";
import type { PupilResult, Report } from "../../../protocol/classroom.ts";
import { useConsoleWords } from "../../shared/words.ts";

function Mark({ given }: { readonly given: PupilResult["answers"][number] }): JSX.Element {
  const { report: words } = useConsoleWords();
  if (!given)
    return (
      <td>
        <span class="unseen">{words.outcomes["-"]}</span>
      </td>
    );
  const answer = plainText(given.answer);
  return (
    <td class={given.right ? "report-right" : "report-wrong"} title={answer}>
      <span class="unseen">{given.right ? words.outcomes.right : words.wrongWith(answer)}</span>
    </td>
  );
}

export function PupilTable({
  report: { pupils, questions, buzzers },
}: {
  readonly report: Report;
}): JSX.Element {
  const { report: words } = useConsoleWords();
  return (
    <>
      <h3>{words.everyPupil}</h3>
      <p class="muted small">{buzzers ? words.shareOfVotes : words.shareOfQuestions}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone the table scrolls, and a keyboard must reach it */}
      <section class="scroll" tabIndex={0} aria-label={words.everyPupil}>
        <table class="report-pupils small">
          <thead>
            <tr>
              <th>{words.columns.pupil}</th>
              <th>{words.columns.team}</th>
              <th>{words.columns.right}</th>
              {questions.map(({ number, question }) => (
                <th key={number} title={plainText(question)}>
                  {number}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map(({ name, team, share, answers }, index) => (
              <tr key={index}>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                <td class="muted">{team ?? words.absent}</td>
                <td>
                  <b>{share === null ? "" : words.share(share)}</b>
                </td>
                {answers.map((given, place) => (
                  <Mark key={place} given={given} />
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row" colSpan={3}>
                {words.wholeClass}
              </th>
              {questions.map(({ number, votes }) => (
                <td key={number}>{votes.cast > 0 && words.share(votes.right / votes.cast)}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </section>
    </>
  );
}
