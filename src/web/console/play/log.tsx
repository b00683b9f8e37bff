import type { JSX } from "preact";
import { CORRECTABLE } from "../../../../machines/rules/corrections.ts";
import type { GameView } from "../../../protocol/game-view.ts";
import type { Play } from "../../../protocol/play.ts";
import { amountText, playWords, showWords, logWords as words } from "../../../words/en.ts";
import { nameOf, winningsLabel } from "./phrases.ts";

function lineOf(game: GameView, play: Play, earlier: readonly Play[]): string {
  const name = (seat: number): string => nameOf(game, seat);
  const { unit } = game.rules;
  switch (play.kind) {
    case "question": {
      const thisRound = earlier.slice(earlier.findLastIndex(({ kind }) => kind === "order") + 1);
      const results = play.outcomes.flatMap((outcome, index) =>
        outcome === "-" ? [] : words.outcomes[outcome](name(index + 1)),
      );
      return words.question(
        thisRound.filter(({ kind }) => kind === "question").length + 1,
        results.join(" · "),
      );
    }
    case "order":
      return words.order(play.seats.map(name).join(", "));
    case "spin": {
      const face = play.reward === "lose-whammy" ? words.lostWhammy : winningsLabel(play.won, unit);
      return words.spin(name(play.seat), face, amountText(play.score, unit));
    }
    case "pass":
      return words.pass(name(play.seat), showWords.spins(play.spins), name(play.to));
    case "stop":
      return words.stop(name(play.seat));
    case "correct": {
      const changes = CORRECTABLE.flatMap((field) => {
        const value = play[field];
        return value === undefined ? [] : words.setTo(playWords.fields[field], showWords.number(value));
      });
      return words.correction(name(play.seat), changes.join(", "));
    }
    case "trim":
      return words.trim;
  }
}

/** The newest first. */
export function Log({ game, log }: { readonly game: GameView; readonly log: readonly Play[] }): JSX.Element {
  const lines = log.map((play, index) => <li key={index}>{lineOf(game, play, log.slice(0, index))}</li>);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
    <section class="card log" aria-label={words.title} tabIndex={0}>
      <h2>{words.title}</h2>
      {log.length > 0 ? <ol reversed>{lines.reverse()}</ol> : <p class="muted small">{words.empty}</p>}
    </section>
  );
}
