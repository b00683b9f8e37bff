import { at, present } from "../../../machines/rules/basics.ts";
import type { QuestionView, Reveal } from "../../protocol/game-view.ts";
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

/** With no buzzers, each of a team is told of their own answer first, and then of the team's. */
function ownResult({ words, view: { own } }: Playing, reveal: Reveal, spins: number): Screen {
  const { podium } = words;
  const ofTeam = spins > 0 ? podium.teamEarns(words.show.spins(spins)) : podium.teamEarnsNone;
  if (own.vote === reveal.rightChoice)
    return notice("right", { title: podium.youWereRight, detail: ofTeam, tone: "good" });
  const title = own.vote === null ? podium.noAnswer : podium.wrong;
  return notice("wrong", { title, detail: podium.answerWas(reveal.answer), note: ofTeam });
}

function afterTheBuzz(playing: Playing, question: QuestionView): Screen {
  const {
    words,
    view: { own },
    game,
    player,
  } = playing;
  const forThemselves = !game.rules.buzzers && (own.teamSize > 1 || own.vote !== null);
  const { podium } = words;
  const { reveal, buzzer, answered, choices } = question;
  if (reveal) {
    const spins = reveal.seats.find(({ seat }) => seat === player.seat)?.spins ?? 0;
    if (forThemselves && (own.teamSize > 1 || own.vote !== own.pick))
      return ownResult(playing, reveal, spins);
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
  const given = forThemselves ? own.vote : own.pick;
  if (given === null) return notice("no-pick", { title: podium.noPick });
  return notice("picked", { title: podium.picked, detail: choices?.[given - 1] });
}

/** What is going on, for a phone that is offered nothing. */
export function waitingScreen(playing: Playing): Screen {
  const { words, view, game, player } = playing;
  const { board, podium } = words;
  const { step, question } = game;
  if (step === "tally")
    return notice(step, { title: board.toTheBoard, detail: podium.youHave(words.show.spins(player.earned)) });
  if (game.phase === "board") {
    const { seat, name } = at(game.podiums, present(game.spin?.seat ?? game.turn) - 1);
    if (seat === player.seat && step === "landed") return landed(playing);
    const { waitsFor } = view.own;
    if (waitsFor)
      return notice("captain", { title: podium.captainPlays(waitsFor), detail: podium.tellTheCaptain });
    return notice("watch", { title: podium.turnOf(name), detail: podium.watchTheBoard });
  }
  if (question && step !== "reading" && step !== "buzzing") return afterTheBuzz(playing, question);
  const heading = board.questionOf(game.questionNumber, game.questionCount);
  if (!game.rules.buzzers) return { ...notice(step, { title: podium.getReady }), heading };
  // The dark buzzer is there for a finger to wait on. An early tap is sent, and earns a lockout.
  return { name: step, heading, body: { kind: "buzzer", label: podium.wait, lit: false } };
}
