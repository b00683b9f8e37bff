import { at, present, type Seat } from "../../../machines/rules/basics.ts";
import { plainText } from "../../../machines/rules/maths.ts";
import type { ShownFace } from "../../../machines/rules/position.ts";
import type { Cue, CueName } from "../../protocol/cues.ts";
import type { GameView } from "../../protocol/game-view.ts";
import { amountText } from "../../words/amounts.ts";
import type { Words } from "../../words/catalogues.ts";
import { faceLabel, faceOn } from "../../words/face-label.ts";
import { trimLine } from "../../words/trim-line.ts";
import { labelsFor } from "./hearing.ts";

/** More than any square of round 1 gives. */
const BIG_WIN = 2500;
const SATS_PER_MILLIBITCOIN = 100_000;

type Parts = readonly (string | false | null | undefined)[];

const nameOf = (game: GameView, seat: Seat): string => at(game.podiums, seat - 1).name;
const namesOf = (game: GameView, seats: readonly Seat[]): string[] => seats.map((seat) => nameOf(game, seat));

export function standings(words: Words, game: GameView): string {
  return words.chat.standings(
    game.podiums.map(({ name, score, earned, passed, whammies, out }) =>
      out
        ? words.chat.isOut(name)
        : words.chat.standing(name, amountText(words, score, game.rules.unit), earned + passed, whammies),
    ),
  );
}

function explanation(words: Words, face: ShownFace): string | null {
  if (face.kind === "move") return words.chat.moves[face.move];
  return face.kind === "cash" || face.kind === "prize" ? null : words.chat.faces[face.kind];
}

function picking(words: Words, game: GameView): Parts {
  const { buzzer, answered, withheld, toPick, choices } = present(game.question);
  const labels = labelsFor(present(choices));
  const opening =
    buzzer === null
      ? words.chat.nobodyBuzzed
      : words.chat[answered ? "answered" : withheld ? "withheld" : "silent"](nameOf(game, buzzer));
  return [
    opening,
    words.chat.pick(
      namesOf(game, toPick),
      present(choices).map((choice, index) => words.chat.option(at(labels, index), plainText(choice))),
    ),
  ];
}

function revealed(words: Words, game: GameView): Parts {
  const { answer, seats } = present(present(game.question).reveal);
  const earners = seats
    .filter(({ spins }) => spins > 0)
    .map(({ seat, spins }) => words.chat.earns(nameOf(game, seat), spins));
  return [
    words.chat.answerIs(plainText(answer)),
    ...(earners.length > 0 ? earners : [words.chat.noSpinsEarned]),
  ];
}

function deciding(words: Words, game: GameView): Parts {
  const { seat, passTo, mayWalkAway } = present(game.decision);
  const { name, earned, passed } = at(game.podiums, seat - 1);
  return [
    words.chat.yourTurn(name, earned, passed),
    words.chat.choices([
      words.chat.toSpin,
      ...namesOf(game, passTo).map((to) => words.chat.toPass(to, passTo.length > 1)),
      ...(mayWalkAway ? [words.chat.toWalk] : []),
    ]),
  ];
}

/** A flourish for a Whammy or a big win. The step's number picks it, so a line that is said again is the same. */
function theatre(words: Words, game: GameView, cue: Cue): string | null {
  if (cue.name !== "whammy" && cue.name !== "cash" && cue.name !== "prize") return null;
  const [name, amount] = [nameOf(game, cue.seat), amountText(words, cue.amount, game.rules.unit)];
  const oneOf = (lines: readonly string[]): string => at(lines, game.window % lines.length);
  if (cue.name !== "whammy") return cue.amount >= BIG_WIN ? oneOf(words.chat.cheers(name, amount)) : null;
  return cue.amount > 0 ? oneOf(words.chat.whammyAntics(name, amount)) : words.chat.emptyPockets(name);
}

function stopped(words: Words, game: GameView, cue: Cue): Parts {
  const { seat, stopped: first, square, faces, offer, won, reward } = present(game.spin);
  const { name, score, whammies, out } = at(game.podiums, seat - 1);
  const label = (place: number): string =>
    faceLabel(words, faceOn(game.board, faces, place), game.rules.unit);
  const hit = (place: number): Parts => [
    words.chat.hit(name, label(place)),
    explanation(words, faceOn(game.board, faces, place)),
  ];
  if (game.step === "moving")
    return [
      ...hit(first),
      words.chat.pickSquare(offer.map((place) => words.chat.option(String(place), label(place)))),
    ];
  const told =
    first === square
      ? hit(first)
      : [
          ...hit(first),
          words.chat.andThen(label(square)),
          explanation(words, faceOn(game.board, faces, square)),
        ];
  if (game.step === "choosing") return [...told, words.chat.pickReward];
  if (out) return [...told, theatre(words, game, cue), words.chat.goesOut(name)];
  const countsWhammies = won?.kind === "whammy" || reward === "lose-whammy";
  return [
    ...(reward ? [] : told),
    theatre(words, game, cue),
    countsWhammies && words.chat.hasWhammies(name, whammies),
    words.chat.hasScore(name, amountText(words, score, game.rules.unit)),
  ];
}

function over(words: Words, game: GameView): Parts {
  const [first] = game.winners;
  if (first === undefined) return [words.chat.noWinner, words.chat.invitation];
  const score = amountText(words, at(game.podiums, first - 1).score, game.rules.unit);
  const { sats } = game;
  return [
    words.chat.win(namesOf(game, game.winners), score),
    sats !== undefined && words.chat.payout(sats / SATS_PER_MILLIBITCOIN, sats),
    standings(words, game),
    words.chat.invitation,
  ];
}

type Line<Name> = (words: Words, game: GameView, cue: Cue & { name: Name }) => Parts;

const LINES: { readonly [Name in CueName]?: Line<Name> } = {
  round: (words, game, { round }) => [
    words.chat.round(round),
    round === 1 ? words.chat.welcome(game.podiums.map(({ name }) => name)) : standings(words, game),
  ],
  question(words, game) {
    const { text, picture, audio } = present(game.question);
    return [
      words.chat.question(game.questionNumber, game.questionCount, plainText(text)),
      ...(picture ? [words.chat.seeThePicture] : []),
      ...(audio ? [words.chat.hearTheClip] : []),
    ];
  },
  "buzzers-open": (words) => [words.chat.buzzersOpen],
  buzz: (words, game, { seat }) => [words.chat.typeAnswer(nameOf(game, seat))],
  choices: picking,
  reveal: revealed,
  tally: (words, game) => [words.chat.toTheBoard, standings(words, game)],
  pass: (words, game, { seat, amount, to }) => [
    words.chat.passes(nameOf(game, seat), amount, nameOf(game, to)),
  ],
  trim: (words, game) => [trimLine(words, present(game.trim))],
  turn: deciding,
  spin: (words, game, { seat }) => [words.chat.spinning(nameOf(game, seat))],
  offer: stopped,
  cash: stopped,
  prize: stopped,
  whammy: stopped,
  "lose-whammy": stopped,
  winner: (words, game, { seat }) => (seat === game.winners[0] ? over(words, game) : []),
  "no-winner": over,
};

/** What the bot says to a step's cues. It is made from them and the public view, so it can give nothing away. */
export function callFor(words: Words, game: GameView, cues: readonly Cue[]): string {
  const parts = cues.flatMap(
    (cue) => (LINES[cue.name] as Line<CueName> | undefined)?.(words, game, cue) ?? [],
  );
  const limit =
    parts.length > 0 && game.deadline && words.chat.seconds(Math.ceil(game.deadline.leftMs / 1000));
  return [...parts, limit].filter(Boolean).join(" ");
}
