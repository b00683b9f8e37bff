import { at, present, type Seat } from "../../machines/rules/basics.ts";
import { plainText } from "../../machines/rules/maths.ts";
import type { ShownFace } from "../../machines/rules/position.ts";
import type { Cue, CueName } from "../protocol/cues.ts";
import type { GameView } from "../protocol/game-view.ts";
import { amountText } from "./amounts.ts";
import type { Words } from "./catalogues.ts";
import { faceLabel, faceOn } from "./face-label.ts";
import { trimLine } from "./trim-line.ts";

/** More than any square of round 1 gives. */
const BIG_WIN = 2500;

export type Sentences = readonly (string | false | null | undefined)[];
type Line<Name> = (words: Words, game: GameView, cue: Cue & { name: Name }) => Sentences;
/** What to say to each cue. */
export type Lines = { readonly [Name in CueName]?: Line<Name> };

export const nameOf = (game: GameView, seat: Seat): string => at(game.podiums, seat - 1).name;
export const namesOf = (game: GameView, seats: readonly Seat[]): string[] =>
  seats.map((seat) => nameOf(game, seat));

const faceAt = (game: GameView, square: number): ShownFace =>
  faceOn(game.board, present(game.spin).faces, square);
/** What a square showed when the light stopped. */
export const squareLabel = (words: Words, game: GameView, square: number): string =>
  faceLabel(words, faceAt(game, square), game.rules.unit);

function explanation({ calls }: Words, face: ShownFace): string | null {
  if (face.kind === "move") return calls.moves[face.move];
  return face.kind === "cash" || face.kind === "prize" ? null : calls.faces[face.kind];
}

/** A flourish for a Whammy or a big win. The step's number picks it, so a line that is said again is the same. */
function theatre(words: Words, game: GameView, cue: Cue): string | null {
  if (cue.name !== "whammy" && cue.name !== "cash" && cue.name !== "prize") return null;
  const { cheers, whammyAntics, emptyPockets } = words.calls;
  const [name, amount] = [nameOf(game, cue.seat), amountText(words, cue.amount, game.rules.unit)];
  const oneOf = (lines: readonly string[]): string => at(lines, game.window % lines.length);
  if (cue.name !== "whammy") return cue.amount >= BIG_WIN ? oneOf(cheers(name, amount)) : null;
  return cue.amount > 0 ? oneOf(whammyAntics(name, amount)) : emptyPockets(name);
}

function hit(words: Words, game: GameView): Sentences {
  const { seat, stopped, square } = present(game.spin);
  return [
    words.calls.hit(nameOf(game, seat), squareLabel(words, game, stopped)),
    explanation(words, faceAt(game, stopped)),
    ...(stopped === square
      ? []
      : [words.calls.andThen(squareLabel(words, game, square)), explanation(words, faceAt(game, square))]),
  ];
}

function landed(words: Words, game: GameView, cue: Cue): Sentences {
  const { seat, won, reward } = present(game.spin);
  const { name, score, whammies, out } = at(game.podiums, seat - 1);
  const told = [...(reward ? [] : hit(words, game)), theatre(words, game, cue)];
  if (out) return [...told, words.calls.goesOut(name)];
  return [
    ...told,
    (won?.kind === "whammy" || reward === "lose-whammy") && words.calls.hasWhammies(name, whammies),
    words.calls.hasScore(name, amountText(words, score, game.rules.unit)),
  ];
}

const TOLD: Lines = {
  round: ({ calls }, _, { round }) => [calls.round(round)],
  question({ calls }, game) {
    const { text, picture, audio } = present(game.question);
    return [
      calls.question(game.questionNumber, game.questionCount, plainText(text)),
      picture && calls.seeThePicture,
      audio && calls.hearTheClip,
    ];
  },
  buzz: ({ calls }, game, { seat }) => [calls.buzzedFirst(nameOf(game, seat))],
  choices({ calls }, game) {
    const { buzzer, answered, withheld } = present(game.question);
    if (buzzer === null) return [game.rules.buzzers && calls.nobodyBuzzed];
    return [calls[answered ? "answered" : withheld ? "withheld" : "silent"](nameOf(game, buzzer))];
  },
  reveal({ calls }, game) {
    const { answer, seats } = present(present(game.question).reveal);
    const earners = seats.flatMap(({ seat, spins }) =>
      spins > 0 ? [calls.earns(nameOf(game, seat), spins)] : [],
    );
    return [calls.answerIs(plainText(answer)), ...(earners.length > 0 ? earners : [calls.noSpinsEarned])];
  },
  tally: ({ calls }) => [calls.toTheBoard],
  pass: ({ calls }, game, { seat, amount, to }) => [
    calls.passes(nameOf(game, seat), amount, nameOf(game, to)),
  ],
  trim: (words, game) => [trimLine(words, present(game.trim))],
  turn({ calls }, game, { seat }) {
    const { name, earned, passed } = at(game.podiums, seat - 1);
    return [calls.yourTurn(name, earned, passed)];
  },
  offer: hit,
  cash: landed,
  prize: landed,
  whammy: landed,
  "lose-whammy": landed,
  winner: (words, game, { amount }) => [
    words.calls.win(namesOf(game, game.winners), amountText(words, amount, game.rules.unit)),
  ],
  "no-winner": ({ calls }) => [calls.noWinner],
};

/**
 * A step in words: what each cue tells, and then what `asking` adds to it. They are made from the cues and the
 * public view, so they can give nothing away.
 */
export function callFor(words: Words, game: GameView, cues: readonly Cue[], asking: Lines): string {
  return cues
    .filter((cue) => cue.name !== "winner" || cue.seat === game.winners[0])
    .flatMap((cue) =>
      [TOLD, asking].flatMap((lines) => (lines[cue.name] as Line<CueName> | undefined)?.(words, game, cue)),
    )
    .filter(Boolean)
    .join(" ");
}
