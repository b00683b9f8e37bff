import { at } from "../../../machines/rules/basics.ts";
import { choiceKey } from "../../../machines/rules/question.ts";
import { hasBuzzers } from "../../../machines/rules/ruleset.ts";
import type { History } from "../../engine/runner/history.ts";
import { type MissedQuestion, missesOf } from "../../protocol/classroom.ts";
import type { VotesOn } from "../../protocol/phones.ts";
import { reportedQuestions } from "./report.ts";

/** A question is learnt once fewer than one in this many miss it. */
const MISSED_BY_ONE_IN = 3;

/** The questions that were missed when they were last asked, the worst first. `games` has the oldest first. */
export function stillMissed(games: readonly History[], votesIn: (game: string) => VotesOn): MissedQuestion[] {
  const latest = new Map<string, MissedQuestion>();
  for (const history of games.filter(({ header }) => !header.rehearsal)) {
    for (const { position, question: reported } of reportedQuestions(history, votesIn(history.header.id))) {
      const question = at(history.header.questions, position.questionIndex);
      const key = [
        choiceKey(question.question),
        choiceKey(question.answer),
        question.picture,
        question.audio,
      ];
      latest.set(key.join("\n"), { question, ...missesOf(reported, hasBuzzers(history.header.rules)) });
    }
  }
  return [...latest.values()]
    .filter(({ missedBy, askedOf }) => missedBy * MISSED_BY_ONE_IN >= askedOf)
    .sort((a, b) => b.missedBy / b.askedOf - a.missedBy / a.askedOf);
}
