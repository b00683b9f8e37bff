import type { JSX } from "preact";
import { CORRECTABLE } from "../../../../machines/rules/corrections.ts";
import type { GameView } from "../../../protocol/game-view.ts";
import type { Play } from "../../../protocol/play.ts";
import { amountText } from "../../../words/amounts.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { nameOf, winningsLabel } from "../../../words/game-phrases.ts";
import { useConsoleWords } from "../../shared/words.ts";

function lineOf(words: ConsoleWords, game: GameView, play: Play, earlier: readonly Play[]): string {
  const name = (seat: number): string => nameOf(words, game, seat);
  const { unit } = game.rules;
  switch (play.kind) {
    case "question": {
      const thisRound = earlier.slice(earlier.findLastIndex(({ kind }) => kind === "order") + 1);
      const results = play.outcomes.flatMap((outcome, index) =>
        outcome === "-" ? [] : words.log.outcomes[outcome](name(index + 1)),
      );
      return words.log.question(
        thisRound.filter(({ kind }) => kind === "question").length + 1,
        results.join(" · "),
      );
    }
    case "order":
      return words.log.order(play.seats.map(name).join(", "));
    case "spin": {
      const face =
        play.reward === "lose-whammy" ? words.log.lostWhammy : winningsLabel(words, play.won, unit);
      return words.log.spin(name(play.seat), face, amountText(words, play.score, unit));
    }
    case "pass":
      return words.log.pass(name(play.seat), words.show.spins(play.spins), name(play.to));
    case "stop":
      return words.log.stop(name(play.seat));
    case "correct": {
      const changes = CORRECTABLE.flatMap((field) => {
        const value = play[field];
        return value === undefined ? [] : words.log.setTo(words.play.fields[field], words.show.number(value));
      });
      return words.log.correction(name(play.seat), changes.join(", "));
    }
    case "trim":
      return words.log.trim;
  }
}

/** The newest first. */
export function Log({ game, log }: { readonly game: GameView; readonly log: readonly Play[] }): JSX.Element {
  const words = useConsoleWords();
  const lines = log.map((play, index) => (
    <li key={index}>{lineOf(words, game, play, log.slice(0, index))}</li>
  ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
    <section class="card log" aria-label={words.log.title} tabIndex={0}>
      <h2>{words.log.title}</h2>
      {log.length > 0 ? <ol reversed>{lines.reverse()}</ol> : <p class="muted small">{words.log.empty}</p>}
    </section>
  );
}
