import { at, present, type Seat } from "../../../../machines/rules/basics.ts";
import type { Step } from "../../../../machines/rules/position.ts";
import type { GameView } from "../../../protocol/game-view.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { faceOn } from "../../../words/face-label.ts";
import { labelOn, nameOf, quoted, scoreOf, winningsLabel } from "../../../words/game-phrases.ts";

type Line = (words: ConsoleWords, game: GameView) => string;

const buzzerName: Line = (words, game) => nameOf(words, game, present(present(game.question).buzzer));

function spinsList(words: ConsoleWords, game: GameView, earners: { seat: Seat; spins: number }[]): string {
  return words.console.list(
    earners.map(({ seat, spins }) =>
      words.script.spinsFor(words.show.spins(spins), nameOf(words, game, seat)),
    ),
  );
}

const pressOrPass: Line = (words, game) => {
  const { seat, mayWalkAway } = present(game.decision);
  const { earned, passed } = at(game.podiums, seat - 1);
  const name = nameOf(words, game, seat);
  if (game.podiums.length === 1)
    return words.script.aloneOrStop(name, scoreOf(words, game, seat), words.show.spins(earned + passed));
  if (mayWalkAway) return words.script.pressOrStop(name, scoreOf(words, game, seat));
  if (passed > 0) return words.script.mustSpin(name, words.show.spins(passed));
  return words.script.pressOrPass(name, scoreOf(words, game, seat), words.show.spins(earned));
};

const spinResult: Line = (words, game) => {
  const { seat, won, reward } = present(game.spin);
  const { whammies, out } = at(game.podiums, seat - 1);
  const name = nameOf(words, game, seat);
  if (won?.kind === "whammy") return out ? words.script.whammyOut(name) : words.script.whammy(name, whammies);
  if (reward === "lose-whammy") return words.script.lostWhammy(name);
  return words.script.won(
    winningsLabel(words, present(won), game.rules.unit),
    name,
    scoreOf(words, game, seat),
  );
};

/** What the host might say at each step. */
export const lines: Record<Step, Line> = {
  intro(words, game) {
    const { script } = words;
    const { round, questionCount, givenSpins, podiums, rules } = game;
    const names = words.console.list(podiums.map(({ seat }) => nameOf(words, game, seat)));
    if (questionCount === 0 && givenSpins > 0)
      return round > 1 ? script.laterSpins(round, givenSpins) : script.welcomeToSpin(names, givenSpins);
    if (round > 1) return script.laterRound(round);
    return rules.buzzers ? script.welcome(names) : script.welcomeToPick(names);
  },
  ready({ script }, { questionNumber, questionCount, rules }) {
    const isLast = questionNumber === questionCount;
    if (rules.buzzers) return isLast ? script.lastReady : script.ready(questionNumber);
    return isLast ? script.lastToPick : script.readyToPick(questionNumber);
  },
  reading: (_, game) => present(game.question).text,
  buzzing: (words) => words.script.buzzNow,
  answering: (words, game) => words.script.yourAnswer(buzzerName(words, game)),
  judging: (words, game) =>
    (game.podiums.length > 1 ? words.script.isItRight : words.script.isItRightAlone)(buzzerName(words, game)),
  picking(words, game) {
    const { answered, choices } = present(game.question);
    const listed = present(choices).map(quoted);
    if (!answered) return words.script.isIt(words.script.either(listed));
    return words.script.saidOr(buzzerName(words, game), at(listed, 0), words.script.either(listed.slice(1)));
  },
  picked: (words) => words.script.picksAreIn,
  revealed(words, game) {
    const { answer, seats } = present(present(game.question).reveal);
    const earners = seats.filter(({ spins }) => spins > 0);
    return words.script.revealed(quoted(answer), spinsList(words, game, earners));
  },
  tally(words, game) {
    const earners = game.podiums
      .filter(({ out }) => !out)
      .map(({ seat, earned }) => ({ seat, spins: earned + game.givenSpins }));
    return words.script.tally(spinsList(words, game, earners));
  },
  deciding(words, game) {
    const { pass } = game;
    const passed = pass && words.script.passed(nameOf(words, game, pass.seat), words.show.spins(pass.spins));
    return (passed ? `${passed} ` : "") + pressOrPass(words, game);
  },
  spinning: (words, game) => words.script.spinning(nameOf(words, game, present(game.turn))),
  moving(words, game) {
    const { seat, square } = present(game.spin);
    return words.script.whichSquare(labelOn(words, game, square), nameOf(words, game, seat));
  },
  choosing(words, game) {
    const { seat, square, faces } = present(game.spin);
    const amount = winningsLabel(words, faceOn(game.board, faces, square), game.rules.unit);
    return words.script.cashOrWhammy(nameOf(words, game, seat), amount);
  },
  landed(words, game) {
    const { stopped, square } = present(game.spin);
    return (stopped === square ? "" : `${labelOn(words, game, stopped)}: `) + spinResult(words, game);
  },
  over(words, game) {
    const [first, second] = game.winners;
    if (!first) return words.script.noWinner;
    const names = words.console.list(game.winners.map((seat) => nameOf(words, game, seat)));
    return (second ? words.script.winners : words.script.winner)(names, scoreOf(words, game, first));
  },
};
