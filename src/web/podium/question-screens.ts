import { at, present } from "../../../machines/rules/basics.ts";
import type { QuestionView, Reveal } from "../../protocol/game-view.ts";
import { boardWords, showWords, podiumWords as words } from "../../words/en.ts";
import { notice, type Option, type Playing, type Screen } from "./screen.ts";

function buzzer({ game }: Playing): Screen {
  const lit = game.step === "buzzing";
  return { name: game.step, body: { kind: "buzzer", label: lit ? words.buzz : words.wait, lit } };
}

function answering({ view, game, player: { seat } }: Playing, question: QuestionView): Screen {
  const { window } = game;
  if (question.buzzer !== seat) {
    const { name } = at(game.podiums, present(question.buzzer) - 1);
    return notice("beaten", { title: words.buzzed(name), detail: words.youPickNext });
  }
  if (game.step === "judging") return notice("answered", { title: words.answerIsIn });
  if (question.choices) {
    const options = question.choices.map(
      (text, index): Option => ({
        label: text,
        mark: index + 1,
        command: { type: "answer", seat, text, window },
      }),
    );
    return { name: "answer", body: { kind: "options", title: words.youBuzzed, options } };
  }
  if (view.settings.autoHost) return { name: "type-it", body: { kind: "typing", seat, window } };
  return notice("say-it", { title: words.youBuzzed, detail: words.sayIt, tone: "good" });
}

function picking({ view: { own }, game, player: { seat } }: Playing, question: QuestionView): Screen {
  const choices = present(question.choices);
  if (question.buzzer === seat) {
    const title = question.answered ? words.answerIsIn : words.noAnswer;
    return notice("answered", {
      title,
      detail: game.step === "picking" ? words.othersPick : boardWords.answerIs,
    });
  }
  if (own.pick !== null) return notice("picked", { title: words.picked, detail: choices[own.pick - 1] });
  if (!question.toPick.includes(seat)) return notice("no-pick", { title: words.noPick });
  const isTeam = own.teamSize > 1;
  const answerer = question.answered ? at(game.podiums, present(question.buzzer) - 1) : null;
  const options = choices.map(
    (label, index): Option => ({
      label,
      mark: index + 1,
      note: answerer && index === 0 ? words.theirAnswer(answerer.name) : undefined,
      votes: isTeam ? { count: at(own.votes, index), own: own.vote === index + 1 } : undefined,
      command: { type: "vote", choice: index + 1, window: game.window },
    }),
  );
  return { name: "pick", body: { kind: "options", title: isTeam ? words.teamVote : words.pickOne, options } };
}

function revealed({ player }: Playing, { seats, answer }: Reveal): Screen {
  const spins = seats.find(({ seat }) => seat === player.seat)?.spins ?? 0;
  const detail = words.answerWas(answer);
  if (spins === 0) return notice("wrong", { title: words.wrong, detail });
  return notice("right", { title: words.right(showWords.spins(spins)), detail, tone: "good" });
}

function during(playing: Playing, question: QuestionView): Screen {
  const { step } = playing.game;
  if (question.reveal) return revealed(playing, question.reveal);
  if (step === "picking" || step === "picked") return picking(playing, question);
  return step === "answering" || step === "judging" ? answering(playing, question) : buzzer(playing);
}

/** A question half, from the first question to the tally. */
export function questionScreen(playing: Playing): Screen {
  const { game, player } = playing;
  if (game.step === "tally") {
    return notice("tally", {
      title: boardWords.toTheBoard,
      detail: words.youHave(showWords.spins(player.earned)),
    });
  }
  if (game.question) return { ...during(playing, game.question), prompt: game.question.text };
  return { ...buzzer(playing), prompt: boardWords.questionOf(game.questionNumber, game.questionCount) };
}
