import { present } from "../../../../machines/rules/basics.ts";
import type { QUESTION_STEPS } from "../../../../machines/rules/position.ts";
import type { Question } from "../../../../machines/rules/question.ts";
import type { GameView } from "../../../protocol/game-view.ts";
import type { HostView } from "../../../protocol/views.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { type Action, opens, type Script, sends } from "./action.ts";
import { marginOf, nameOf, quoted } from "./phrases.ts";

/** With the right answer, as many as there are number keys. */
const WRONG_ANSWERS_LISTED = 3;

const next = (label: string): Action => sends(label, { type: "next" });
const buzzerOf = (game: GameView): number => present(present(game.question).buzzer);

/** The right answer first, then the bank's wrong ones. */
export function verdicts(words: ConsoleWords, { answer, wrong }: Question): Action[] {
  return [
    sends(words.script.rightAnswer, { type: "judge", text: answer, right: true }, answer),
    ...wrong
      .slice(0, WRONG_ANSWERS_LISTED)
      .map((text) => sends(words.script.wrongAnswer, { type: "judge", text, right: false }, text)),
  ];
}

export function replacing(words: ConsoleWords, view: HostView): Action[] {
  return view.spareQuestions > 0 ? [sends(words.script.replace, { type: "replace-question" })] : [];
}

function overruling(words: ConsoleWords, game: GameView): Action[] {
  return game.question?.answered ? [opens(words.script.overrule, "overrule")] : [];
}

function answering(words: ConsoleWords, game: GameView): Script {
  const seat = buzzerOf(game);
  const { choices } = present(game.question);
  const say = words.script.yourAnswer(nameOf(words, game, seat));
  const margin = marginOf(words, game, game.buzz);
  const noAnswer = sends(words.script.noAnswer, { type: "time-up" });
  if (!choices) {
    return {
      say,
      notes: [margin, words.script.answerNote],
      next: next(words.script.answerGiven),
      chooser: seat,
      extras: [noAnswer],
    };
  }
  const options = choices.map((text) => sends(text, { type: "answer", seat, text }));
  return { say, notes: [margin], next: noAnswer, options, chooser: seat };
}

function obviousVerdict(words: ConsoleWords, { secret, settings }: HostView): Action {
  if (secret ? secret.said !== null : settings.multipleChoice)
    return sends(words.script.lockIn, { type: "judge" });
  if (!secret) return opens(words.script.judge, "typed");
  return sends(words.script.rightAnswer, { type: "judge", text: secret.question.answer, right: true });
}

function judging(words: ConsoleWords, game: GameView, view: HostView): Script {
  return {
    say: words.script.isItRight(nameOf(words, game, buzzerOf(game))),
    notes: [marginOf(words, game, game.buzz), words.script.judgeNote],
    next: obviousVerdict(words, view),
    options: view.secret ? verdicts(words, view.secret.question) : [],
  };
}

function picking(words: ConsoleWords, game: GameView): Script {
  const { answered, choices } = present(game.question);
  const listed = present(choices).map(quoted);
  const [first = "", ...others] = listed;
  return {
    say: answered
      ? words.script.saidOr(nameOf(words, game, buzzerOf(game)), first, words.script.either(others))
      : words.script.isIt(words.script.either(listed)),
    next: next(words.script.closePicks),
    extras: overruling(words, game),
  };
}

function spinsList(
  words: ConsoleWords,
  game: GameView,
  earners: readonly { seat: number; spins: number }[],
): string {
  return words.console.list(
    earners.map(({ seat, spins }) =>
      words.script.spinsFor(words.show.spins(spins), nameOf(words, game, seat)),
    ),
  );
}

function revealed(words: ConsoleWords, game: GameView): Script {
  const { answer, seats } = present(present(game.question).reveal);
  const earners = seats.filter(({ spins }) => spins > 0);
  return {
    say: words.script.revealed(quoted(answer), spinsList(words, game, earners)),
    next: next(
      game.questionNumber < game.questionCount ? words.script.nextQuestion : words.script.countSpins,
    ),
  };
}

export const questionScripts: Record<
  (typeof QUESTION_STEPS)[number],
  (words: ConsoleWords, game: GameView, view: HostView) => Script
> = {
  intro: (words, game) => ({
    say:
      game.round === 1
        ? words.script.welcome(words.console.list(game.podiums.map(({ seat }) => nameOf(words, game, seat))))
        : words.script.laterRound(game.round),
    next: next(words.script.startRound),
  }),
  ready: (words, game, view) => ({
    say:
      game.questionNumber === game.questionCount
        ? words.script.lastReady
        : words.script.ready(game.questionNumber),
    next: next(words.script.showQuestion),
    extras: replacing(words, view),
  }),
  reading: (words, game, view) => ({
    say: present(game.question).text,
    notes: [words.script.readAloud],
    next: next(words.script.openBuzzers),
    extras: replacing(words, view),
  }),
  buzzing: (words) => ({ say: words.script.buzzNow, next: next(words.script.nobodyBuzzed) }),
  answering,
  judging,
  picking,
  picked: (words, game) => ({
    say: words.script.picksAreIn,
    next: next(words.script.reveal),
    extras: overruling(words, game),
  }),
  revealed,
  tally: (words, game) => {
    const earners = game.podiums
      .filter(({ out }) => !out)
      .map(({ seat, earned }) => ({ seat, spins: earned }));
    return { say: words.script.tally(spinsList(words, game, earners)), next: next(words.script.toTheBoard) };
  },
};
