import { present } from "../../../../machines/rules/basics.ts";
import type { QUESTION_STEPS } from "../../../../machines/rules/position.ts";
import type { Question } from "../../../../machines/rules/question.ts";
import type { GameView } from "../../../protocol/game-view.ts";
import type { HostView } from "../../../protocol/views.ts";
import { consoleWords, showWords, cueWords as words } from "../../../words/en.ts";
import { type Action, opens, type Script, sends } from "./action.ts";
import { marginOf, nameOf, quoted } from "./phrases.ts";

/** With the right answer, as many as there are number keys. */
const WRONG_ANSWERS_LISTED = 3;

const next = (label: string): Action => sends(label, { type: "next" });
const buzzerOf = (game: GameView): number => present(present(game.question).buzzer);

/** The right answer first, then the bank's wrong ones. */
export function verdicts({ answer, wrong }: Question): Action[] {
  return [
    sends(words.rightAnswer, { type: "judge", text: answer, right: true }, answer),
    ...wrong
      .slice(0, WRONG_ANSWERS_LISTED)
      .map((text) => sends(words.wrongAnswer, { type: "judge", text, right: false }, text)),
  ];
}

export function replacing(view: HostView): Action[] {
  return view.spareQuestions > 0 ? [sends(words.replace, { type: "replace-question" })] : [];
}

function overruling(game: GameView): Action[] {
  return game.question?.answered ? [opens(words.overrule, "overrule")] : [];
}

function answering(game: GameView): Script {
  const seat = buzzerOf(game);
  const { choices } = present(game.question);
  const say = words.yourAnswer(nameOf(game, seat));
  const margin = marginOf(game, game.buzz);
  const noAnswer = sends(words.noAnswer, { type: "time-up" });
  if (!choices) {
    return {
      say,
      notes: [margin, words.answerNote],
      next: next(words.answerGiven),
      chooser: seat,
      extras: [noAnswer],
    };
  }
  const options = choices.map((text) => sends(text, { type: "answer", seat, text }));
  return { say, notes: [margin], next: noAnswer, options, chooser: seat };
}

function obviousVerdict({ secret, settings }: HostView): Action {
  if (secret ? secret.said !== null : settings.multipleChoice) return sends(words.lockIn, { type: "judge" });
  if (!secret) return opens(words.judge, "typed");
  return sends(words.rightAnswer, { type: "judge", text: secret.question.answer, right: true });
}

function judging(game: GameView, view: HostView): Script {
  return {
    say: words.isItRight(nameOf(game, buzzerOf(game))),
    notes: [marginOf(game, game.buzz), words.judgeNote],
    next: obviousVerdict(view),
    options: view.secret ? verdicts(view.secret.question) : [],
  };
}

function picking(game: GameView): Script {
  const { answered, choices } = present(game.question);
  const listed = present(choices).map(quoted);
  const [first = "", ...others] = listed;
  return {
    say: answered
      ? words.saidOr(nameOf(game, buzzerOf(game)), first, words.either(others))
      : words.isIt(words.either(listed)),
    next: next(words.closePicks),
    extras: overruling(game),
  };
}

function spinsList(game: GameView, earners: readonly { seat: number; spins: number }[]): string {
  return consoleWords.list(
    earners.map(({ seat, spins }) => words.spinsFor(showWords.spins(spins), nameOf(game, seat))),
  );
}

function revealed(game: GameView): Script {
  const { answer, seats } = present(present(game.question).reveal);
  const earners = seats.filter(({ spins }) => spins > 0);
  return {
    say: words.revealed(quoted(answer), spinsList(game, earners)),
    next: next(game.questionNumber < game.questionCount ? words.nextQuestion : words.countSpins),
  };
}

export const questionScripts: Record<
  (typeof QUESTION_STEPS)[number],
  (game: GameView, view: HostView) => Script
> = {
  intro: (game) => ({
    say:
      game.round === 1
        ? words.welcome(consoleWords.list(game.podiums.map(({ seat }) => nameOf(game, seat))))
        : words.laterRound(game.round),
    next: next(words.startRound),
  }),
  ready: (game, view) => ({
    say: game.questionNumber === game.questionCount ? words.lastReady : words.ready(game.questionNumber),
    next: next(words.showQuestion),
    extras: replacing(view),
  }),
  reading: (game, view) => ({
    say: present(game.question).text,
    notes: [words.readAloud],
    next: next(words.openBuzzers),
    extras: replacing(view),
  }),
  buzzing: () => ({ say: words.buzzNow, next: next(words.nobodyBuzzed) }),
  answering,
  judging,
  picking,
  picked: (game) => ({ say: words.picksAreIn, next: next(words.reveal), extras: overruling(game) }),
  revealed,
  tally: (game) => {
    const earners = game.podiums
      .filter(({ out }) => !out)
      .map(({ seat, earned }) => ({ seat, spins: earned }));
    return { say: words.tally(spinsList(game, earners)), next: next(words.toTheBoard) };
  },
};
