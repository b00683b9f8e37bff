import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at, type FaceNumber, type Square } from "../../../../machines/rules/basics.ts";
import { moveTargets, SQUARES } from "../../../../machines/rules/squares.ts";
import type { GameView } from "../../../protocol/game-view.ts";
import { faceLabel } from "../../../words/face-label.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { Dialog, useFinish } from "../shell/dialog.tsx";
import { useConsoleState } from "./console-state.ts";

/** After a spin was cut short: the square and face that the room saw, so that a pulled cable erases no Whammy. */
export function EnterStop({ game }: { readonly game: GameView }): JSX.Element {
  const words = useConsoleWords();
  const { forThisStep } = useConsoleState();
  const [square, setSquare] = useState<Square>(0);
  const [seen, setSeen] = useState<Readonly<Record<Square, FaceNumber>>>({});
  const { finish, refusal } = useFinish();
  const labelsOn = (on: Square): string[] =>
    at(game.board, on - 1).map((face) => faceLabel(words, face, game.rules.unit));
  const shown = game.board[square - 1]?.[(seen[square] ?? 0) - 1];
  const reachable = shown?.kind === "move" ? moveTargets(shown.move, square) : [];

  const faceField = (on: Square): JSX.Element => (
    <label key={on} class="field">
      {on === square ? words.play.faceShown : words.play.faceOn(on)}
      <select
        required={on === square}
        value={seen[on] || ""}
        onChange={(event) => setSeen({ ...seen, [on]: Number(event.currentTarget.value) })}
      >
        <option value="">{on === square ? words.play.choose : words.play.notSeen}</option>
        {labelsOn(on).map((label, index) => (
          <option key={index} value={index + 1}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );

  function submit(event: Event): void {
    event.preventDefault();
    const landing = (on: Square) => ({ square: on, face: seen[on] ?? 0 });
    const others = reachable.map(landing).filter(({ face }) => face > 0);
    void finish(forThisStep({ type: "enter-stop", ...landing(square), others }));
  }

  return (
    <Dialog title={words.script.enterStop}>
      <form class="stack" onSubmit={submit}>
        <p class="muted small">{words.play.enterStopHelp}</p>
        <label class="field">
          {words.play.stoppedOn}
          <select
            required
            value={square || ""}
            onChange={(event) => setSquare(Number(event.currentTarget.value))}
          >
            <option value="">{words.play.choose}</option>
            {SQUARES.map((on) => (
              <option key={on} value={on}>
                {`${on}: ${labelsOn(on).join(" · ")}`}
              </option>
            ))}
          </select>
        </label>
        {square > 0 && [square, ...reachable].map(faceField)}
        {refusal}
        <button type="submit" class="primary">
          {words.play.enter}
        </button>
      </form>
    </Dialog>
  );
}
