import { at, present } from "../../../machines/rules/basics.ts";
import type { ButtonsView } from "../../protocol/booth.ts";
import type { GameView, PracticeView } from "../../protocol/game-view.ts";
import type { Scene } from "../../rig/rig.ts";

function practiceScene(practice: PracticeView): Scene {
  if (practice.kind === "buzz") {
    return practice.ruling?.seat ? { kind: "seat", seat: practice.ruling.seat } : { kind: "waiting" };
  }
  const { seat, stop, board } = practice;
  if (!stop) return { kind: "seat", seat };
  const face = at(at(board, stop.square - 1), at(stop.faces, stop.square - 1) - 1);
  return { kind: face.kind === "whammy" ? "whammy" : "square", seat, square: stop.square };
}

function turnScene({ turn, decision, pass }: GameView, { scan, hold }: ButtonsView): Scene {
  const seat = present(turn);
  if (scan?.kind === "receiver") return { kind: "seat", seat, receiver: scan.seat };
  const [receiver = null, rival] = decision?.passTo ?? [];
  if (hold) return { kind: "hold", seat, receiver: rival ? null : receiver, ...hold };
  return pass ? { kind: "pass", seat, passer: pass.seat, receiver: pass.to } : { kind: "seat", seat };
}

/** What the ring shows. It is made from the public view, so the ring can give nothing away. */
export function sceneOf(
  game: GameView | null,
  practice: PracticeView | null,
  buttons: ButtonsView,
  now: number,
): Scene {
  const { scan, joining } = buttons;
  if (practice) return practiceScene(practice);
  if (!game) return joining ? { kind: "joining", ...joining } : { kind: "attract" };
  if (game.paused) return { kind: "paused" };
  const buzzer = game.question?.buzzer ?? null;
  switch (game.step) {
    case "buzzing":
    case "answering":
    case "picking": {
      const { leftMs, totalMs } = present(game.deadline);
      return {
        kind: "countdown",
        endsAt: now + leftMs,
        totalMs,
        seat: game.step === "answering" ? buzzer : null,
      };
    }
    case "judging":
      return { kind: "seat", seat: present(buzzer) };
    case "deciding":
      return turnScene(game, buttons);
    case "spinning":
      return { kind: "seat", seat: present(game.turn) };
    case "moving": {
      const { seat, square, offer } = present(game.spin);
      return {
        kind: "choice",
        seat,
        from: square,
        squares: offer,
        ...(scan?.kind === "square" && { lit: scan.square }),
      };
    }
    case "choosing":
    case "landed": {
      const { seat, stopped, square, won, reward } = present(game.spin);
      if (scan?.kind === "reward") return { kind: "reward", seat, square, reward: scan.reward };
      const moved = stopped !== square && !reward;
      return {
        kind: won?.kind === "whammy" ? "whammy" : "square",
        seat,
        square,
        ...(moved && { from: stopped }),
      };
    }
    case "over":
      return { kind: "winner", seats: game.winners };
    case "intro":
    case "ready":
    case "reading":
    case "picked":
    case "revealed":
    case "tally":
      return { kind: "waiting" };
  }
}
