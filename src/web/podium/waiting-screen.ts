import { at, present } from "../../../machines/rules/basics.ts";
import type { QuestionView } from "../../protocol/game-view.ts";
import { amountText } from "../../words/amounts.ts";
import { faceLabel } from "../../words/face-label.ts";
import { ART, notice, type Playing, type Screen } from "./screen.ts";

function landed({ words, game: { spin, rules } }: Playing): Screen {
  const { board, podium } = words;
  const { won, reward, scoreBefore } = present(spin);
  const face = present(won);
  const amount = (value: number): string => amountText(words, value, rules.unit);
  if (face.kind === "whammy") {
    const detail = scoreBefore > 0 ? podium.youLose(amount(scoreBefore)) : board.nothingToLose;
    return notice("whammy", { title: board.whammy, detail, art: "whammy", tone: "whammy" });
  }
  if (reward === "lose-whammy") return notice("landed", { title: board.lostWhammy, tone: "good" });
  const title =
    face.kind === "cash-or-lose-whammy" ? amount(face.amount) : faceLabel(words, face, rules.unit);
  return notice("landed", { title, art: ART[face.kind], tone: "good" });
}

function afterTheBuzz({ words, view: { own }, game, player }: Playing, question: QuestionView): Screen {
  const { podium } = words;
  const { reveal, buzzer, answered, choices } = question;
  if (reveal) {
    const spins = reveal.seats.find(({ seat }) => seat === player.seat)?.spins ?? 0;
    const detail = podium.answerWas(reveal.answer);
    if (spins === 0) return notice("wrong", { title: podium.wrong, detail });
    return notice("right", { title: podium.right(words.show.spins(spins)), detail, tone: "good" });
  }
  if (game.step === "answering" || game.step === "judging") {
    const { seat, name } = at(game.podiums, present(buzzer) - 1);
    if (seat === player.seat) return notice("answered", { title: podium.answerIsIn });
    return notice("beaten", { title: podium.buzzed(name), detail: podium.youPickNext });
  }
  if (buzzer === player.seat) {
    const detail = game.step === "picking" ? podium.othersPick : words.board.answerIs;
    return notice("answered", {
      title: answered || question.withheld ? podium.answerIsIn : podium.noAnswer,
      detail,
    });
  }
  if (own.pick === null) return notice("no-pick", { title: podium.noPick });
  return notice("picked", { title: podium.picked, detail: choices?.[own.pick - 1] });
}

/** What is going on, for a phone that is offered nothing. */
export function waitingScreen(playing: Playing): Screen {
  const { words, game, player } = playing;
  const { board, podium } = words;
  const { step, question } = game;
  if (step === "tally")
    return notice(step, { title: board.toTheBoard, detail: podium.youHave(words.show.spins(player.earned)) });
  if (game.phase === "board") {
    const { seat, name } = at(game.podiums, present(game.spin?.seat ?? game.turn) - 1);
    if (seat === player.seat && step === "landed") return landed(playing);
    return notice("watch", { title: podium.turnOf(name), detail: podium.watchTheBoard });
  }
  if (question && step !== "reading" && step !== "buzzing") return afterTheBuzz(playing, question);
  // The dark buzzer is there for a finger to wait on. An early tap is sent, and earns a lockout.
  const heading = board.questionOf(game.questionNumber, game.questionCount);
  return { name: step, heading, body: { kind: "buzzer", label: podium.wait, lit: false } };
}
