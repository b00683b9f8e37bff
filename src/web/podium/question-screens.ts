import { at, present } from "../../../machines/rules/basics.ts";
import type { QuestionView, Reveal } from "../../protocol/game-view.ts";
import type { PodiumWords } from "../../words/catalogues.ts";
import { notice, type Option, type Playing, type Screen } from "./screen.ts";

function buzzer(words: PodiumWords, { game }: Playing): Screen {
  const lit = game.step === "buzzing";
  return {
    name: game.step,
    body: { kind: "buzzer", label: lit ? words.podium.buzz : words.podium.wait, lit },
  };
}

function answering(
  words: PodiumWords,
  { view, game, player: { seat } }: Playing,
  question: QuestionView,
): Screen {
  const { window } = game;
  if (question.buzzer !== seat) {
    const { name } = at(game.podiums, present(question.buzzer) - 1);
    return notice("beaten", { title: words.podium.buzzed(name), detail: words.podium.youPickNext });
  }
  if (game.step === "judging") return notice("answered", { title: words.podium.answerIsIn });
  if (question.choices) {
    const options = question.choices.map(
      (text, index): Option => ({
        label: text,
        mark: index + 1,
        command: { type: "answer", seat, text, window },
      }),
    );
    return { name: "answer", body: { kind: "options", title: words.podium.youBuzzed, options } };
  }
  if (view.settings.autoHost) return { name: "type-it", body: { kind: "typing", seat, window } };
  return notice("say-it", { title: words.podium.youBuzzed, detail: words.podium.sayIt, tone: "good" });
}

function picking(
  words: PodiumWords,
  { view: { own }, game, player: { seat } }: Playing,
  question: QuestionView,
): Screen {
  const choices = present(question.choices);
  if (question.buzzer === seat) {
    const title = question.answered ? words.podium.answerIsIn : words.podium.noAnswer;
    return notice("answered", {
      title,
      detail: game.step === "picking" ? words.podium.othersPick : words.board.answerIs,
    });
  }
  if (own.pick !== null)
    return notice("picked", { title: words.podium.picked, detail: choices[own.pick - 1] });
  if (!question.toPick.includes(seat)) return notice("no-pick", { title: words.podium.noPick });
  const isTeam = own.teamSize > 1;
  const answerer = question.answered ? at(game.podiums, present(question.buzzer) - 1) : null;
  const options = choices.map(
    (label, index): Option => ({
      label,
      mark: index + 1,
      note: answerer && index === 0 ? words.podium.theirAnswer(answerer.name) : undefined,
      votes: isTeam ? { count: at(own.votes, index), own: own.vote === index + 1 } : undefined,
      command: { type: "vote", choice: index + 1, window: game.window },
    }),
  );
  return {
    name: "pick",
    body: { kind: "options", title: isTeam ? words.podium.teamVote : words.podium.pickOne, options },
  };
}

function revealed(words: PodiumWords, { player }: Playing, { seats, answer }: Reveal): Screen {
  const spins = seats.find(({ seat }) => seat === player.seat)?.spins ?? 0;
  const detail = words.podium.answerWas(answer);
  if (spins === 0) return notice("wrong", { title: words.podium.wrong, detail });
  return notice("right", { title: words.podium.right(words.show.spins(spins)), detail, tone: "good" });
}

function during(words: PodiumWords, playing: Playing, question: QuestionView): Screen {
  const { step } = playing.game;
  if (question.reveal) return revealed(words, playing, question.reveal);
  if (step === "picking" || step === "picked") return picking(words, playing, question);
  return step === "answering" || step === "judging"
    ? answering(words, playing, question)
    : buzzer(words, playing);
}

/** A question half, from the first question to the tally. */
export function questionScreen(words: PodiumWords, playing: Playing): Screen {
  const { game, player } = playing;
  if (game.step === "tally") {
    return notice("tally", {
      title: words.board.toTheBoard,
      detail: words.podium.youHave(words.show.spins(player.earned)),
    });
  }
  if (game.question) return { ...during(words, playing, game.question), prompt: game.question.text };
  return {
    ...buzzer(words, playing),
    prompt: words.board.questionOf(game.questionNumber, game.questionCount),
  };
}
