// Rules on the host's commands. Play goes to the referee. What the written rules leave out is ruled here:
// corrections, trims, pauses, undo and redo.

import { Referee } from "./referee.ts";

const LOCKOUT_MS = 250;
const ASKING = ["reading", "buzzing", "answering", "judging", "picking", "picked"];
const BOARD = ["deciding", "spinning", "moving", "choosing", "landed"];
const REPAIRS = ["correct", "trim", "replace-question", "enter-stop"];

function copyOf(referee) {
  return Object.assign(Object.create(Referee.prototype), referee, {
    players: referee.players.map((player) => ({ ...player, prizes: [...player.prizes] })),
    picks: { ...referee.picks },
    turned: [...referee.turned],
  });
}

function correct(game, { seat, ...values }) {
  const betweenSpins = ["deciding", "landed"].includes(game.stage);
  if (BOARD.includes(game.stage) && !betweenSpins) return false;
  if (values.passed && !betweenSpins) return false;
  if (values.earned && game.stage === "over") return false;
  const player = game.player(seat);
  const out = game.book.putsOut && (values.whammies ?? player.whammies) >= 4;
  if (out !== player.out && [...ASKING, "revealed"].includes(game.stage)) return false;
  if (out && (values.score || values.earned || values.passed)) return false;
  const spinsBefore = player.earned + player.passed;
  Object.assign(player, values, out ? { out, score: 0, earned: 0, passed: 0 } : { out });
  game.spinsMade += player.earned + player.passed - spinsBefore;
  if (player.prizes.reduce((sum, prize) => sum + prize.value, 0) > player.score) player.prizes = [];
  if (game.stillIn().length === 0) return false;
  if (game.stage === "over") game.end();
  if (betweenSpins) game.nextSpin();
  return true;
}

function trim(game, { questions = game.quota, spins }) {
  if (spins && spins.length !== game.players.length) return false;
  if (!["ready", "tally", "deciding"].includes(game.stage)) return false;
  if (questions.some((count, round) => count > game.quota[round])) return false;
  if (questions[game.round - 1] < game.asked) return false;
  game.quota = questions;
  for (const [index, keep] of (spins ?? []).entries()) {
    const player = game.players[index];
    while (player.earned + player.passed > keep) {
      player[player.earned > 0 ? "earned" : "passed"]--;
      game.spinsGone++;
    }
  }
  if (game.stage === "ready") game.nextQuestion();
  if (game.stage === "deciding") game.nextSpin();
  return true;
}

function timeUp(game, seen) {
  if (game.stage === "deciding") return game.press(game.turn);
  if (game.stage === "moving") return game.moveTo(game.turn, seen.movedTo, seen.frozen);
  if (game.stage === "choosing") return game.cashOrWhammy(game.turn, "cash");
  return game.timeUp();
}

function next(game, seen) {
  const straightToBoard = game.stage === "intro" && game.book.questions[game.round - 1] === 0;
  if (game.stage === "tally" || straightToBoard) {
    game.beginBoard(seen.lot);
    game.order.push(...game.players.filter((player) => player.out).map((player) => player.seat));
  } else if (game.stage === "intro" || game.stage === "revealed") game.nextQuestion();
  else if (game.stage === "landed") game.nextSpin();
  else
    return (
      game.showQuestion() ||
      game.openBuzzers() ||
      (seen.hosted && game.answerGiven()) ||
      game.timeUp() ||
      game.reveal() ||
      game.press(game.turn) ||
      game.stop(game.turn, seen.lit, seen.frozen)
    );
  return true;
}

const RULINGS = {
  next: (game, _, seen) => next(game, seen),
  "show-question": (game) => game.showQuestion(),
  "open-buzzers": (game) => game.openBuzzers(),
  button: (game, { seat, button }, seen) =>
    button === "buzzer" ? game.buzz(seat) : game.stop(seat, seen.lit, seen.frozen),
  // With no host, nobody hears an answer that is given aloud.
  answer: (game, { seat, text }, { hosted }) =>
    seat === game.buzzer && (hosted || text !== undefined) && game.answerGiven(),
  judge(game, { right }) {
    const overrules = ["picking", "picked"].includes(game.stage) && ["right", "wrong"].includes(game.verdict);
    if (overrules) Object.assign(game, { stage: "judging", picks: {} });
    return game.judge(right ? "right" : "wrong");
  },
  pick: (game, { seat, choice }, seen) => game.pick(seat, seen.isRight(choice)),
  "time-up": (game, _, seen) => timeUp(game, seen),
  "run-out": (game, _, seen) => game.stop(game.turn, seen.lit, seen.frozen) || timeUp(game, seen),
  reveal: (game) => game.reveal(),
  press: (game, { seat }) => game.press(seat),
  pass: (game, { seat, to }) => game.pass(seat, to),
  "walk-away": (game, { seat }) => game.walkAway(seat),
  move: (game, { seat, square }, seen) => game.moveTo(seat, square, seen.frozen),
  choose: (game, { seat, reward }) => game.cashOrWhammy(seat, reward),
  correct,
  trim,
  "replace-question"(game) {
    if (game.stage !== "ready" && !ASKING.includes(game.stage)) return false;
    game.nextQuestion();
    return true;
  },
  "enter-stop": (game, { square }, seen) =>
    game.cutShort === true && game.press(game.turn) && game.stop(game.turn, square, seen.frozen),
};

export class Umpire {
  paused = false;
  #lastWasTravel = false;
  #past = [];
  #undone = [];
  #pressedAt = {};
  #deafUntil = {};

  constructor(book, hosted, seats) {
    this.game = new Referee(book, seats);
    this.hosted = hosted;
  }

  /** Whether a command takes effect. `seen` is what chance decided, and the time. */
  rule(command, seen) {
    // After an undo the time stands, and the buzzers open anew when a repair sets it going.
    const opensAnew = this.#undone.length > 0 && this.#lastWasTravel && command.type !== "rename";
    const wasOpen = this.game.stage === "buzzing" && !this.paused && !opensAnew;
    const taken = this.#take(command, seen);
    if (this.game.stage === "over") this.paused = false;
    if (taken && command.type !== "rename") this.#lastWasTravel = ["undo", "redo"].includes(command.type);
    if (taken && (!wasOpen || ["undo", "redo"].includes(command.type))) {
      for (const [seat, at] of Object.entries(this.#pressedAt)) this.#deafUntil[seat] = at + LOCKOUT_MS;
    }
    return taken;
  }

  #take({ type, ...args }, seen) {
    if (args.seat > this.game.players.length) return false;
    if (args.button === "buzzer") {
      this.#pressedAt[args.seat] = seen.now;
      if (seen.now < this.#deafUntil[args.seat]) return false;
    }
    if (type === "undo") return this.#travel(this.#past, this.#undone);
    if (type === "redo") return this.#travel(this.#undone, this.#past);
    if (type === "rename") return true;
    if (type === "pause") return this.#pause();
    if (type === "resume" || (type === "next" && this.paused)) {
      const taken = this.paused;
      this.paused = false;
      return taken;
    }
    if (this.paused && !REPAIRS.includes(type)) return false;
    const after = copyOf(this.game);
    if (!RULINGS[type](after, args, { ...seen, hosted: this.hosted })) return false;
    after.cutShort = false;
    this.#become(after);
    return true;
  }

  #pause() {
    if (this.game.stage === "over") return false;
    if (this.game.stage === "spinning")
      this.#become(Object.assign(copyOf(this.game), { stage: "deciding", cutShort: true }));
    this.paused = true;
    return true;
  }

  #become(after) {
    if (this.game.stage !== "spinning") this.#past.push(this.game);
    this.#undone = [];
    this.game = after;
  }

  #travel(from, to) {
    if (from.length === 0) return false;
    if (this.game.stage !== "spinning") to.push(this.game);
    this.game = from.pop();
    this.paused ||= !this.hosted;
    return true;
  }
}
