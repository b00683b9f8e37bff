import { at, present } from "../../../machines/rules/basics.ts";
import { plainText } from "../../../machines/rules/maths.ts";
import type { Scan } from "../../protocol/booth.ts";
import type { Cue } from "../../protocol/cues.ts";
import type { GameView } from "../../protocol/game-view.ts";
import { amountText } from "../../words/amounts.ts";
import { callFor, type Lines, nameOf, namesOf, squareLabel } from "../../words/calls.ts";
import type { Words } from "../../words/catalogues.ts";

function standings(words: Words, game: GameView): string[] {
  return game.podiums.map(({ name, score, out }) =>
    out
      ? `${words.calls.isOut(name)}.`
      : words.calls.hasScore(name, amountText(words, score, game.rules.unit)),
  );
}

/** An option in words. */
export function optionLine(words: Words, game: GameView, option: Scan): string {
  switch (option.kind) {
    case "choice":
      return words.voice.option(
        option.choice,
        plainText(at(present(present(game.question).choices), option.choice - 1)),
      );
    case "square":
      return squareLabel(words, game, option.square);
    case "reward":
      return option.reward === "cash" ? words.voice.cash : words.voice.loseWhammy;
    case "receiver":
      return words.voice.passTo(nameOf(game, option.seat));
  }
}

/** Nothing is said as the buzzers open or the light runs: the buttons would wait for it. */
function asking(listsOptions: boolean): Lines {
  const listed = (words: Words, game: GameView, options: readonly Scan[]): string[] =>
    listsOptions ? options.map((option) => optionLine(words, game, option)) : [];
  const choices = (words: Words, game: GameView): string[] =>
    listed(
      words,
      game,
      (game.question?.choices ?? []).map((_, index) => ({ kind: "choice", choice: index + 1 })),
    );
  return {
    round: (words, game, { round }) =>
      round === 1 ? [words.voice.welcome(game.podiums.map(({ name }) => name))] : standings(words, game),
    buzz: choices,
    choices: (words, game) => [
      words.voice.pick(namesOf(game, present(game.question).toPick)),
      ...choices(words, game),
    ],
    turn: ({ voice }, { decision }) => [
      decision?.mayWalkAway ? voice.spinOrStop : present(decision).passTo.length > 0 && voice.spinOrPass,
    ],
    offer: (words, game, { seat }) => [words.voice.pick([nameOf(game, seat)])],
    winner: (words, game) => (game.podiums.length > 1 ? standings(words, game) : []),
  };
}

/** What the voice says to a step's cues. Options that will light up in turn are left until they do. */
export function voiceLine(words: Words, game: GameView, cues: readonly Cue[], willLight: boolean): string {
  return callFor(words, game, cues, asking(!willLight));
}
