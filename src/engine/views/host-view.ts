import { expects } from "../../../machines/game/advance.ts";
import { isNearMiss } from "../../../machines/rules/answers/judge.ts";
import { at } from "../../../machines/rules/basics.ts";
import type { HostGameView, Secret } from "../../protocol/game-view.ts";
import { spareQuestions } from "../commands/moves.ts";
import type { LiveGame } from "../port.ts";
import { playsOf, redoTarget, undoTarget } from "../runner/history.ts";

function secret({ header, position }: LiveGame): Secret | null {
  const { step, question: play, questionIndex } = position;
  if (step !== "ready" && !play) return null;
  const question = at(header.questions, questionIndex);
  const given = play?.said ?? (play?.verdict ? at(play.choices, 0).text : null);
  return {
    question,
    nearMiss: given !== null && play?.verdict !== "right" && isNearMiss(given, question),
    said: play?.said ?? null,
    verdict: play?.verdict ?? null,
    picks: play?.picks ?? [],
  };
}

/** What the host sees of a game beyond the public view. */
export function hostGameView(game: LiveGame | null): HostGameView {
  if (!game)
    return { secret: null, log: [], canUndo: false, canRedo: false, canCorrect: false, spareQuestions: 0 };
  return {
    secret: secret(game),
    log: playsOf(game.history),
    canUndo: undoTarget(game.history) !== undefined,
    canRedo: redoTarget(game.history) !== undefined,
    canCorrect: expects(game.position.step, "CORRECT"),
    spareQuestions: spareQuestions(game.header, game.position),
  };
}
