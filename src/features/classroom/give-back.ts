import { at } from "../../../machines/rules/basics.ts";
import { playersIn } from "../../../machines/rules/position.ts";
import { spinsOf } from "../../../machines/rules/turn.ts";
import type { LiveGame, ShowPort } from "../../engine/port.ts";
import { isTrim } from "../../engine/runner/trims.ts";

/** The spins that one board half lost, by seat. */
export interface Debt {
  readonly game: string;
  readonly round: number;
  readonly earned: readonly number[];
  readonly passed: readonly number[];
}

function debtFor({ header, history: { past }, position }: LiveGame, trims: readonly number[]): Debt {
  const inThisRound = trims.filter(
    (index) => isTrim(past[index]) && at(past, index - 1).position.round === position.round,
  );
  const lost = (kind: "earned" | "passed"): number[] =>
    position.players.map((_, place) => {
      const held = (index: number): number => at(at(past, index).position.players, place)[kind];
      return inThisRound.reduce((sum, index) => sum + held(index - 1) - held(index), 0);
    });
  return { game: header.id, round: position.round, earned: lost("earned"), passed: lost("passed") };
}

/**
 * Takes back the trims at these places in the game's history. Those that nothing has followed are undone, questions
 * and all. What the others took from this board half is the debt. A finished game stays finished.
 */
export function takeBack(port: ShowPort, trims: readonly number[]): Debt | null {
  let game = port.game();
  if (!game || game.position.step === "over") return null;
  const wasPaused = game.paused;
  while (game && trims.includes(game.history.past.length - 1) && isTrim(game.history.past.at(-1))) {
    port.send({ type: "undo" });
    game = port.game();
  }
  if (game?.paused && !wasPaused) port.send({ type: "resume" });
  return game && debtFor(game, trims);
}

/** Gives the spins back by corrections. False if that must wait until a spin is over. */
export function repay(port: ShowPort, debt: Debt): boolean {
  const game = port.game();
  if (game?.header.id !== debt.game || game.position.round !== debt.round) return true;
  const { step, players, interrupted } = game.position;
  const isLastResult = step === "landed" && !players.some(spinsOf);
  if (interrupted || !(step === "tally" || step === "deciding" || isLastResult)) return step === "over";
  for (const { seat, earned, passed } of playersIn(game.position)) {
    const [moreEarned, morePassed] = [at(debt.earned, seat - 1), at(debt.passed, seat - 1)];
    if (moreEarned + morePassed > 0)
      port.send({ type: "correct", seat, earned: earned + moreEarned, passed: passed + morePassed });
  }
  return true;
}
