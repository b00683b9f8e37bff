import { at, present } from "../../../machines/rules/basics.ts";
import { liveFace } from "../../../machines/rules/prizes.ts";
import { faceKey, SQUARES } from "../../../machines/rules/squares.ts";
import type { SpinLine } from "./parse.ts";
import type { Table } from "./table.ts";
import { BadLine } from "./tokens.ts";

const UNNAMED_PRIZE = "Prize";

/** The sheet says which prize had been drawn for the face, so it goes on the shelf before the spin. */
function shelvePrize(table: Table, line: SpinLine): void {
  const { square, face } = at(line.path, line.path.length - 1);
  const key = faceKey(square, face);
  const isPrize = liveFace(table.rules, table.position, square, face).kind === "prize";
  if (line.value === null) {
    if (isPrize) throw new BadLine(`${key} is a prize; give its value, as in ${key}=1500`);
    return;
  }
  if (!isPrize) throw new BadLine(`${key} is no prize; remove =${line.value}`);
  const prize = line.reward === "cash" ? null : { name: line.name ?? UNNAMED_PRIZE, value: line.value };
  table.position = { ...table.position, shelf: { ...table.position.shelf, [key]: prize } };
}

function followPath(table: Table, { seat, path }: SpinLine): void {
  const stopped = at(path, 0);
  const key = faceKey(stopped.square, stopped.face);
  const isMove = liveFace(table.rules, table.position, stopped.square, stopped.face).kind === "move";
  if (path.length !== (isMove ? 2 : 1)) {
    throw new BadLine(
      isMove ? `${key} is a move; give the one square reached` : `${key} is no move; give it alone`,
    );
  }
  const faces = SQUARES.map((square) => path.find((landing) => landing.square === square)?.face ?? 1);
  const { square } = at(path, path.length - 1);
  table.send({ type: "STOP", square: stopped.square, faces });
  if (table.position.step === "moving") table.send({ type: "MOVE", seat, square });
  const reached = present(table.position.spin).square;
  if (reached !== square) throw new BadLine(`${key} moves the light to square ${reached}, not ${square}`);
}

function takeReward(table: Table, { seat, reward, value }: SpinLine): void {
  if (table.position.step === "choosing") {
    if (!reward) throw new BadLine(`seat ${seat} has a Whammy, so add the pick: cash or lose-whammy`);
    table.send({ type: "CHOOSE", seat, reward });
    return;
  }
  if (reward === null) return;
  const won = present(present(table.position.spin).won);
  if (won.kind === "cash-or-lose-whammy") {
    if (reward === "lose-whammy") throw new BadLine(`seat ${seat} has no Whammy to lose; write cash`);
  } else if (won.kind !== "cash" || value === null) {
    throw new BadLine(`this face offers no pick; remove "${reward}"`);
  } else if (won.amount !== value) {
    throw new BadLine(`a prize face with no prize left shows ${won.amount}, not ${value}`);
  }
}

export function replaySpin(table: Table, line: SpinLine): void {
  table.send({ type: "PRESS", seat: line.seat });
  shelvePrize(table, line);
  followPath(table, line);
  takeReward(table, line);
}
