import { at, present } from "../../../machines/rules/basics.ts";
import { liveFace } from "../../../machines/rules/prizes.ts";
import { faceKey, SQUARES } from "../../../machines/rules/squares.ts";
import { Problem } from "../../words/phrase.ts";
import type { SpinLine } from "./parse.ts";
import type { ReplayedGame } from "./replayed-game.ts";

/** The sheet says which prize had been drawn for the face, so it goes on the shelf before the spin. */
function shelvePrize(game: ReplayedGame, line: SpinLine): void {
  const { square, face } = at(line.path, line.path.length - 1);
  const key = faceKey(square, face);
  const isPrize = liveFace(game.rules, game.position, square, face).kind === "prize";
  const { value } = line;
  if (value === null) {
    if (isPrize) throw new Problem((words) => words.sheet.isPrize(key));
    return;
  }
  if (!isPrize) throw new Problem((words) => words.sheet.noPrize(key, value));
  const prize = line.reward === "cash" ? null : { name: line.name ?? game.words.sheet.unnamedPrize, value };
  game.position = { ...game.position, shelf: { ...game.position.shelf, [key]: prize } };
}

function followPath(game: ReplayedGame, { seat, path }: SpinLine): void {
  const stopped = at(path, 0);
  const key = faceKey(stopped.square, stopped.face);
  const isMove = liveFace(game.rules, game.position, stopped.square, stopped.face).kind === "move";
  if (path.length !== (isMove ? 2 : 1)) {
    throw new Problem((words) => (isMove ? words.sheet.isMove(key) : words.sheet.noMove(key)));
  }
  const faces = SQUARES.map((square) => path.find((landing) => landing.square === square)?.face ?? 1);
  const { square } = at(path, path.length - 1);
  game.send({ type: "STOP", square: stopped.square, faces });
  if (game.position.step === "moving") game.send({ type: "MOVE", seat, square });
  const reached = present(game.position.spin).square;
  if (reached !== square) throw new Problem((words) => words.sheet.movesElsewhere(key, reached, square));
}

function takeReward(game: ReplayedGame, { seat, reward, value }: SpinLine): void {
  if (game.position.step === "choosing") {
    if (!reward) throw new Problem((words) => words.sheet.needsPick(seat));
    game.send({ type: "CHOOSE", seat, reward });
    return;
  }
  if (reward === null) return;
  const won = present(present(game.position.spin).won);
  if (won.kind === "cash-or-lose-whammy") {
    if (reward === "lose-whammy") throw new Problem((words) => words.sheet.noWhammy(seat));
  } else if (won.kind !== "cash" || value === null) {
    throw new Problem((words) => words.sheet.noPick(reward));
  } else if (won.amount !== value) {
    throw new Problem((words) => words.sheet.soldOut(won.amount, value));
  }
}

export function replaySpin(game: ReplayedGame, line: SpinLine): void {
  game.send({ type: "PRESS", seat: line.seat });
  shelvePrize(game, line);
  followPath(game, line);
  takeReward(game, line);
}
