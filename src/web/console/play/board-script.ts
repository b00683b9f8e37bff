import { at, present } from "../../../../machines/rules/basics.ts";
import type { BOARD_STEPS } from "../../../../machines/rules/position.ts";
import type { GameView } from "../../../protocol/game-view.ts";
import { faceLabel, showWords, cueWords as words } from "../../../words/en.ts";
import { faceOn } from "../../../words/face-label.ts";
import { type Script, sends } from "./action.ts";
import { nameOf, scoreOf, winningsLabel } from "./phrases.ts";

function pressOrPassLine(game: GameView): string {
  const { seat, mayWalkAway } = present(game.decision);
  const { earned, passed } = at(game.podiums, seat - 1);
  const name = nameOf(game, seat);
  if (mayWalkAway) return words.pressOrStop(name, scoreOf(game, seat));
  if (passed > 0) return words.mustSpin(name, showWords.spins(passed));
  return words.pressOrPass(name, scoreOf(game, seat), showWords.spins(earned));
}

function deciding(game: GameView): Script {
  const { seat, passTo, mayWalkAway } = present(game.decision);
  const { pass } = game;
  const press = sends(words.press, { type: "press", seat });
  const opening = pass ? `${words.passed(nameOf(game, pass.seat), showWords.spins(pass.spins))} ` : "";
  return {
    say: opening + pressOrPassLine(game),
    next: press,
    options: [
      press,
      ...passTo.map((to) => sends(words.passTo(nameOf(game, to)), { type: "pass", seat, to })),
      ...(mayWalkAway ? [sends(words.walkAway, { type: "walk-away", seat })] : []),
    ],
    chooser: seat,
  };
}

function spinning(game: GameView): Script {
  const seat = present(game.turn);
  return {
    say: words.spinning(nameOf(game, seat)),
    next: sends(words.stop, { type: "button", seat, button: "stop" }),
    chooser: seat,
  };
}

function moving(game: GameView): Script {
  const { seat, square: from, faces, offer } = present(game.spin);
  const label = (square: number): string => faceLabel(faceOn(game.board, faces, square), game.rules.unit);
  return {
    say: words.whichSquare(label(from), nameOf(game, seat)),
    next: sends(words.takeBest, { type: "time-up" }),
    options: offer.map((square) =>
      sends(words.square(square), { type: "move", seat, square }, label(square)),
    ),
    chooser: seat,
  };
}

function choosing(game: GameView): Script {
  const { seat, square, faces } = present(game.spin);
  const cash = sends(words.takeCash, { type: "choose", seat, reward: "cash" });
  const amount = winningsLabel(faceOn(game.board, faces, square), game.rules.unit);
  return {
    say: words.cashOrWhammy(nameOf(game, seat), amount),
    next: cash,
    options: [cash, sends(words.loseWhammy, { type: "choose", seat, reward: "lose-whammy" })],
    chooser: seat,
  };
}

function resultLine(game: GameView): string {
  const { seat, won, reward } = present(game.spin);
  const { whammies, out } = at(game.podiums, seat - 1);
  const name = nameOf(game, seat);
  if (won?.kind === "whammy") return out ? words.whammyOut(name) : words.whammy(name, whammies);
  if (reward === "lose-whammy") return words.lostWhammy(name);
  return words.won(winningsLabel(present(won), game.rules.unit), name, scoreOf(game, seat));
}

function landed(game: GameView): Script {
  const { stopped, square, faces } = present(game.spin);
  const move =
    stopped === square ? "" : `${faceLabel(faceOn(game.board, faces, stopped), game.rules.unit)}: `;
  return { say: move + resultLine(game), next: sends(words.carryOn, { type: "next" }) };
}

export const boardScripts: Record<(typeof BOARD_STEPS)[number], (game: GameView) => Script> = {
  deciding,
  spinning,
  moving,
  choosing,
  landed,
};
