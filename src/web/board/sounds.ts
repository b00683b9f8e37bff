import { at, present, type Seat } from "../../../machines/rules/basics.ts";
import type { ShownFace } from "../../../machines/rules/position.ts";
import type { GameView, PracticeView } from "../../protocol/game-view.ts";
import type { PublicView } from "../../protocol/views.ts";
import { faceOn } from "../../words/face-label.ts";
import type { TuneName } from "../shared/sound/tunes.ts";
import { isBigWin } from "./wins.ts";

const BUZZES: readonly TuneName[] = ["buzz1", "buzz2", "buzz3"];

function buzzOf(seat: Seat | null): TuneName {
  return seat === null ? "timeUp" : at(BUZZES, (seat - 1) % BUZZES.length);
}

function faceTune(face: ShownFace): TuneName {
  if (face.kind === "whammy" || face.kind === "prize" || face.kind === "move") return face.kind;
  return "spin" in face && face.spin ? "extraSpin" : "cash";
}

function landingTune(game: GameView): TuneName {
  const { seat, won, reward } = present(game.spin);
  if (at(game.podiums, seat - 1).out) return "out";
  if (reward === "lose-whammy") return "relief";
  return isBigWin(game) ? "bigWin" : faceTune(present(won));
}

function practiceTune(practice: PracticeView): TuneName {
  if (practice.kind === "buzz") return practice.ruling ? buzzOf(practice.ruling.seat) : "open";
  const { board, stop } = practice;
  return stop ? faceTune(faceOn(board, stop.faces, stop.square)) : "spin";
}

function stepTune(game: GameView): TuneName {
  const { question } = game;
  switch (game.step) {
    case "intro":
      return game.round === 1 ? "round" : "roundOver";
    case "ready":
      return "ready";
    case "reading":
      return "question";
    case "buzzing":
      return "open";
    case "answering":
      return buzzOf(present(question).buzzer);
    case "judging":
      return "answered";
    case "picking":
      if (present(question).picked.length > 0) return "pick";
      return present(question).answered ? "choices" : "timeUp";
    case "picked":
      return "suspense";
    case "revealed":
      return question?.reveal?.seats.some(({ spins }) => spins > 0) ? "right" : "wrong";
    case "tally":
      return "tally";
    case "deciding":
      return game.pass ? "pass" : "turn";
    case "spinning":
      return "spin";
    case "moving":
      return present(game.spin).offer.length > 0 ? "offer" : "move";
    case "choosing":
      return "offer";
    case "landed":
      return landingTune(game);
    case "over":
      return game.winners.length > 0 ? "winner" : "noWinner";
  }
}

/** A view's tune, and the moment that it belongs to. A tune is played when the moment changes. */
export function cueOf({ game, practice }: PublicView): { moment: string; tune: TuneName | null } {
  if (practice) return { moment: `practice ${practiceTune(practice)}`, tune: practiceTune(practice) };
  if (!game) return { moment: "attract", tune: null };
  if (game.paused) return { moment: "paused", tune: "pause" };
  const moment = [game.id, game.window, game.step, game.question?.picked.length].join(" ");
  return { moment, tune: stepTune(game) };
}
