import { at, present } from "../../../machines/rules/basics.ts";
import { plainText } from "../../../machines/rules/maths.ts";
import type { Position } from "../../../machines/rules/position.ts";
import { spinsFor } from "../../../machines/rules/quiz.ts";
import { hasBuzzers } from "../../../machines/rules/ruleset.ts";
import { winnersOf } from "../../../machines/rules/summary.ts";
import { type History, positionOf } from "../../engine/runner/history.ts";
import { gameView } from "../../engine/views/game-view.ts";
import { writeCsv } from "../../formats/questions/csv-export.ts";
import {
  missesOf,
  type Report,
  type ReportedAnswer,
  type ReportedQuestion,
} from "../../protocol/classroom.ts";
import type { VotesOn } from "../../protocol/phones.ts";
import type { Words } from "../../words/catalogues.ts";
import { pupilResults, pupilsCsv } from "./pupil-results.ts";
import type { SavedClass } from "./saved-class.ts";

const MOST_MISSED_SHOWN = 5;

/** Reads a question from the view that the room had at its reveal, so the captains are those it saw. */
function reported(history: History, votesOn: VotesOn, moment: number, index: number): ReportedQuestion {
  const { header, past } = history;
  const { position } = at(past, moment);
  const then = { header, past: past.slice(0, moment + 1), undone: [], rewound: false };
  const view = gameView(
    { history: then, header, position, paused: null, held: false, deadline: null, buzz: null },
    false,
  );
  const { text, category, choices, answered, buzzer, reveal } = present(view.question);
  const answers = present(reveal).seats.map(({ seat, outcome, choice }): ReportedAnswer | null => {
    const { captain, out } = at(view.podiums, seat - 1);
    const given = seat === buzzer && answered ? 1 : choice;
    const answer =
      given === null
        ? seat === buzzer
          ? present(position.question).said
          : null
        : at(present(choices), given - 1);
    return out ? null : { outcome, right: spinsFor(outcome) > 0, captain, answer };
  });
  const votes = votesOn(position).filter(({ name }) => name !== null);
  return {
    votes: { cast: votes.length, right: votes.filter(({ choice }) => choice === reveal?.rightChoice).length },
    number: index + 1,
    round: position.round,
    question: text,
    picture: at(header.questions, position.questionIndex).picture,
    answer: present(reveal).answer,
    category,
    answers,
    missedBy: answers.filter((answer) => answer && !answer.right).length,
  };
}

function csvOf(
  { report: words }: Words,
  { teams, questions, mostMissed }: Pick<Report, "teams" | "questions" | "mostMissed">,
  separator?: string,
): string {
  const { columns } = words;
  const names = teams.map((team) => team.name);
  const headings = [
    ...[columns.number, columns.round, columns.question, columns.answer, columns.category],
    ...[columns.gotItRight, columns.missedBy, columns.mostMissed],
    ...names.flatMap((name) => [name, columns.answerOf(name), columns.captainOf(name)]),
  ];
  const rows = questions.map(({ number, round, question, answer, category, answers, missedBy }) => [
    ...[number, round, plainText(question), plainText(answer), category ?? ""],
    names.filter((_, index) => answers[index]?.right).join(", "),
    missedBy,
    mostMissed.indexOf(number) + 1 || "",
    ...answers.flatMap((given) => [
      given ? words.outcomes[given.outcome] : words.out,
      plainText(given?.answer ?? ""),
      given?.captain ?? "",
    ]),
  ]);
  return writeCsv([headings, ...rows], separator);
}

/** A game's questions as they finally stood: those undone or replaced are not among them. */
export function reportedQuestions(
  history: History,
  votesOn: VotesOn,
): { position: Position; question: ReportedQuestion }[] {
  return history.past
    .flatMap(({ plays, position }, moment) =>
      plays.some((play) => play.kind === "question") ? { position, moment } : [],
    )
    .map(({ position, moment }, index) => ({
      position,
      question: reported(history, votesOn, moment, index),
    }));
}

export function reportOf(
  words: Words,
  history: History,
  votesOn: VotesOn,
  saved: SavedClass | undefined,
  separator?: string,
): Report {
  const { header } = history;
  const position = positionOf(history);
  const asked = reportedQuestions(history, votesOn);
  const questions = asked.map(({ question }) => question);
  const pupils = pupilResults(
    history,
    asked.map((each) => each.position),
    votesOn,
    saved,
  );
  const report = {
    pupils,
    buzzers: hasBuzzers(header.rules),
    pupilsCsv: pupilsCsv(
      words,
      pupils,
      questions.map(({ question }) => plainText(question)),
      separator,
    ),
    id: header.id,
    beganAt: header.time,
    className: header.className,
    unit: header.rules.unit,
    finished: position.step === "over",
    teams: position.players.map((player, index) => ({
      name: player.name,
      members: at(header.seats, index).members,
      score: player.score,
      winner: winnersOf(position).includes(player),
      right: questions.filter(({ answers }) => answers[index]?.right).length,
    })),
    questions,
    mostMissed: questions
      .map((question) => ({ number: question.number, ...missesOf(question, hasBuzzers(header.rules)) }))
      .filter(({ missedBy }) => missedBy > 0)
      .sort((a, b) => b.missedBy / b.askedOf - a.missedBy / a.askedOf)
      .slice(0, MOST_MISSED_SHOWN)
      .map(({ number }) => number),
  };
  return { ...report, csv: csvOf(words, report, separator) };
}
