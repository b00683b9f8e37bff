import { at, present } from "../../../machines/rules/basics.ts";
import { plainText } from "../../../machines/rules/maths.ts";
import type { Cue } from "../../protocol/cues.ts";
import type { GameView } from "../../protocol/game-view.ts";
import { amountText } from "../../words/amounts.ts";
import { callFor, type Lines, namesOf, type Sentences, squareLabel } from "../../words/calls.ts";
import type { Words } from "../../words/catalogues.ts";
import { labelsFor } from "./hearing.ts";

const SATS_PER_MILLIBITCOIN = 100_000;

export function standings(words: Words, game: GameView): string {
  return words.chat.standings(
    game.podiums.map(({ name, score, earned, passed, whammies, out }) =>
      out
        ? words.calls.isOut(name)
        : words.chat.standing(name, amountText(words, score, game.rules.unit), earned + passed, whammies),
    ),
  );
}

function picking({ chat }: Words, game: GameView): Sentences {
  const { toPick, choices } = present(game.question);
  const labels = labelsFor(present(choices));
  const options = present(choices).map((choice, index) => chat.option(at(labels, index), plainText(choice)));
  return [chat.pick(namesOf(game, toPick), options)];
}

function deciding({ chat }: Words, game: GameView): Sentences {
  const { passTo, mayWalkAway } = present(game.decision);
  const passes = namesOf(game, passTo).map((to) => chat.toPass(to, passTo.length > 1));
  return [chat.choices([chat.toSpin, ...passes, ...(mayWalkAway ? [chat.toWalk] : [])])];
}

function offered(words: Words, game: GameView): Sentences {
  const options = present(game.spin).offer.map((square) =>
    words.chat.option(String(square), squareLabel(words, game, square)),
  );
  return [game.step === "moving" ? words.chat.pickSquare(options) : words.chat.pickReward];
}

const ASKING: Lines = {
  round: (words, game, { round }) => [
    round === 1 ? words.chat.welcome(game.podiums.map(({ name }) => name)) : standings(words, game),
  ],
  "buzzers-open": ({ chat }) => [chat.buzzersOpen],
  buzz: ({ chat }) => [chat.typeAnswer],
  choices: picking,
  tally: (words, game) => [standings(words, game)],
  turn: deciding,
  spin: ({ chat }, game, { seat }) => [chat.spinning(at(game.podiums, seat - 1).name)],
  offer: offered,
  winner: (words, game) => [
    game.sats !== undefined && words.chat.payout(game.sats / SATS_PER_MILLIBITCOIN, game.sats),
    standings(words, game),
    words.chat.invitation,
  ],
  "no-winner": ({ chat }) => [chat.invitation],
};

/** What the bot says to a step's cues: what happened, what to type, and how long there is for it. */
export function chatLine(words: Words, game: GameView, cues: readonly Cue[]): string {
  const line = callFor(words, game, cues, ASKING);
  return line && game.deadline
    ? `${line} ${words.chat.seconds(Math.ceil(game.deadline.leftMs / 1000))}`
    : line;
}
