import { at, present, type Seat } from "../../../machines/rules/basics.ts";
import type { ShownFace } from "../../../machines/rules/position.ts";
import type { GameView } from "../../protocol/game-view.ts";
import { amountText, faceLabel, chatWords as words } from "../../words/en.ts";
import { faceOn } from "../../words/face-label.ts";
import { labelsFor } from "./hearing.ts";

const SATS_PER_MILLIBITCOIN = 100_000;

type Parts = readonly (string | false | null | undefined)[];

const nameOf = (game: GameView, seat: Seat): string => at(game.podiums, seat - 1).name;
const namesOf = (game: GameView, seats: readonly Seat[]): string[] => seats.map((seat) => nameOf(game, seat));

export function standings(game: GameView): string {
  return words.standings(
    game.podiums.map(({ name, score, earned, passed, whammies, out }) =>
      out
        ? words.isOut(name)
        : words.standing(name, amountText(score, game.rules.unit), earned + passed, whammies),
    ),
  );
}

function explanation(face: ShownFace): string | null {
  if (face.kind === "move") return words.moves[face.move];
  return face.kind === "cash" || face.kind === "prize" ? null : words.faces[face.kind];
}

function picking(game: GameView): Parts {
  const { buzzer, answered, toPick, choices } = present(game.question);
  const labels = labelsFor(present(choices));
  const opening =
    buzzer === null ? words.nobodyBuzzed : (answered ? words.answered : words.silent)(nameOf(game, buzzer));
  return [
    opening,
    words.pick(
      namesOf(game, toPick),
      present(choices).map((choice, index) => words.option(at(labels, index), choice)),
    ),
  ];
}

function revealed(game: GameView): Parts {
  const { answer, seats } = present(present(game.question).reveal);
  const earners = seats
    .filter(({ spins }) => spins > 0)
    .map(({ seat, spins }) => words.earns(nameOf(game, seat), spins));
  return [words.answerIs(answer), ...(earners.length > 0 ? earners : [words.noSpinsEarned])];
}

function deciding(game: GameView): Parts {
  const { seat, passTo, mayWalkAway } = present(game.decision);
  const { name, earned, passed } = at(game.podiums, seat - 1);
  const { pass } = game;
  return [
    pass && words.passes(nameOf(game, pass.seat), pass.spins, nameOf(game, pass.to)),
    words.yourTurn(name, earned, passed),
    words.choices([
      words.toSpin,
      ...namesOf(game, passTo).map((to) => words.toPass(to, passTo.length > 1)),
      ...(mayWalkAway ? [words.toWalk] : []),
    ]),
  ];
}

function stopped(game: GameView): Parts {
  const { seat, stopped: first, square, faces, offer, won, reward } = present(game.spin);
  const { name, score, whammies, out } = at(game.podiums, seat - 1);
  const label = (place: number): string => faceLabel(faceOn(game.board, faces, place), game.rules.unit);
  const hit = (place: number): Parts => [
    words.hit(name, label(place)),
    explanation(faceOn(game.board, faces, place)),
  ];
  if (game.step === "moving")
    return [...hit(first), words.pickSquare(offer.map((place) => words.option(String(place), label(place))))];
  const told =
    first === square
      ? hit(first)
      : [...hit(first), words.andThen(label(square)), explanation(faceOn(game.board, faces, square))];
  if (game.step === "choosing") return [...told, words.pickReward];
  if (out) return [...told, words.goesOut(name)];
  const countsWhammies = won?.kind === "whammy" || reward === "lose-whammy";
  return [
    ...(reward ? [] : told),
    countsWhammies && words.hasWhammies(name, whammies),
    words.hasScore(name, amountText(score, game.rules.unit)),
  ];
}

function over(game: GameView): Parts {
  const [first] = game.winners;
  if (first === undefined) return [words.noWinner, words.invitation];
  const score = amountText(at(game.podiums, first - 1).score, game.rules.unit);
  const { sats } = game;
  return [
    words.win(namesOf(game, game.winners), score),
    sats !== undefined && words.payout(sats / SATS_PER_MILLIBITCOIN, sats),
    standings(game),
    words.invitation,
  ];
}

function partsOf(game: GameView): Parts {
  switch (game.step) {
    case "intro":
      return [
        words.round(game.round),
        game.round === 1 ? words.welcome(game.podiums.map(({ name }) => name)) : standings(game),
      ];
    case "reading":
      return [words.question(game.questionNumber, game.questionCount, present(game.question).text)];
    case "buzzing":
      return [words.buzzersOpen];
    case "answering":
      return [words.typeAnswer(nameOf(game, present(present(game.question).buzzer)))];
    case "picking":
      return picking(game);
    case "revealed":
      return revealed(game);
    case "tally":
      return [words.toTheBoard, standings(game)];
    case "deciding":
      return deciding(game);
    case "spinning":
      return [words.spinning(nameOf(game, present(game.turn)))];
    case "moving":
    case "choosing":
    case "landed":
      return stopped(game);
    case "over":
      return over(game);
    case "ready":
    case "judging":
    case "picked":
      return [];
  }
}

/** What the bot says as a step begins. It is made from the public view, so it can give nothing away. */
export function callFor(game: GameView): string {
  if (game.paused) return words.paused;
  const limit = game.deadline && words.seconds(Math.ceil(game.deadline.leftMs / 1000));
  return [...partsOf(game), limit].filter(Boolean).join(" ");
}
