import { at, present } from "../../../../machines/rules/basics.ts";
import type { BOARD_STEPS } from "../../../../machines/rules/position.ts";
import type { GameView } from "../../../protocol/game-view.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { faceLabel, faceOn } from "../../../words/face-label.ts";
import { type Script, sends } from "./action.ts";
import { nameOf, scoreOf, winningsLabel } from "./phrases.ts";

function pressOrPassLine(words: ConsoleWords, game: GameView): string {
  const { seat, mayWalkAway } = present(game.decision);
  const { earned, passed } = at(game.podiums, seat - 1);
  const name = nameOf(words, game, seat);
  if (mayWalkAway) return words.script.pressOrStop(name, scoreOf(words, game, seat));
  if (passed > 0) return words.script.mustSpin(name, words.show.spins(passed));
  return words.script.pressOrPass(name, scoreOf(words, game, seat), words.show.spins(earned));
}

function deciding(words: ConsoleWords, game: GameView): Script {
  const { seat, passTo, mayWalkAway } = present(game.decision);
  const { pass } = game;
  const press = sends(words.script.press, { type: "press", seat });
  const opening = pass
    ? `${words.script.passed(nameOf(words, game, pass.seat), words.show.spins(pass.spins))} `
    : "";
  return {
    say: opening + pressOrPassLine(words, game),
    next: press,
    options: [
      press,
      ...passTo.map((to) => sends(words.script.passTo(nameOf(words, game, to)), { type: "pass", seat, to })),
      ...(mayWalkAway ? [sends(words.script.walkAway, { type: "walk-away", seat })] : []),
    ],
    chooser: seat,
  };
}

function spinning(words: ConsoleWords, game: GameView): Script {
  const seat = present(game.turn);
  return {
    say: words.script.spinning(nameOf(words, game, seat)),
    next: sends(words.script.stop, { type: "button", seat, button: "stop" }),
    chooser: seat,
  };
}

function moving(words: ConsoleWords, game: GameView): Script {
  const { seat, square: from, faces, offer } = present(game.spin);
  const label = (square: number): string =>
    faceLabel(words, faceOn(game.board, faces, square), game.rules.unit);
  return {
    say: words.script.whichSquare(label(from), nameOf(words, game, seat)),
    next: sends(words.script.takeBest, { type: "time-up" }),
    options: offer.map((square) =>
      sends(words.script.square(square), { type: "move", seat, square }, label(square)),
    ),
    chooser: seat,
  };
}

function choosing(words: ConsoleWords, game: GameView): Script {
  const { seat, square, faces } = present(game.spin);
  const cash = sends(words.script.takeCash, { type: "choose", seat, reward: "cash" });
  const amount = winningsLabel(words, faceOn(game.board, faces, square), game.rules.unit);
  return {
    say: words.script.cashOrWhammy(nameOf(words, game, seat), amount),
    next: cash,
    options: [cash, sends(words.script.loseWhammy, { type: "choose", seat, reward: "lose-whammy" })],
    chooser: seat,
  };
}

function resultLine(words: ConsoleWords, game: GameView): string {
  const { seat, won, reward } = present(game.spin);
  const { whammies, out } = at(game.podiums, seat - 1);
  const name = nameOf(words, game, seat);
  if (won?.kind === "whammy") return out ? words.script.whammyOut(name) : words.script.whammy(name, whammies);
  if (reward === "lose-whammy") return words.script.lostWhammy(name);
  return words.script.won(
    winningsLabel(words, present(won), game.rules.unit),
    name,
    scoreOf(words, game, seat),
  );
}

function landed(words: ConsoleWords, game: GameView): Script {
  const { stopped, square, faces } = present(game.spin);
  const move =
    stopped === square ? "" : `${faceLabel(words, faceOn(game.board, faces, stopped), game.rules.unit)}: `;
  return { say: move + resultLine(words, game), next: sends(words.script.carryOn, { type: "next" }) };
}

export const boardScripts: Record<
  (typeof BOARD_STEPS)[number],
  (words: ConsoleWords, game: GameView) => Script
> = {
  deciding,
  spinning,
  moving,
  choosing,
  landed,
};
