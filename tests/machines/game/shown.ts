// What each role must be shown at a position, worked out here and not by the code that builds the views.

import assert from "node:assert/strict";
import { QUESTIONS } from "./examples.ts";

const BOARD_STEPS = ["deciding", "spinning", "moving", "choosing", "landed"];
const CHOICE_STEPS = ["picking", "picked", "revealed"];
const LIMITS = { buzzing: "buzz", answering: "answer", picking: "pick", spinning: "spin" };

export function winnersAt({ step, players }) {
  const left = players.filter((player) => !player.out);
  const best = left.filter((player) => left.every((other) => other.score <= player.score));
  return step === "over" ? best.map((player) => player.seat) : [];
}

export function turnAt({ step, spin, order, players }) {
  if (!BOARD_STEPS.includes(step)) return null;
  return spin?.seat ?? order.find((seat) => players[seat - 1].earned + players[seat - 1].passed > 0);
}

function checkQuestion(shown, { step, question: play, questionIndex }) {
  assert.equal(shown?.text, play ? QUESTIONS[questionIndex].question : undefined);
  if (!play) return;
  assert.equal(shown.buzzer, play.buzzer);
  assert.deepEqual(shown.choices, CHOICE_STEPS.includes(step) ? play.choices.map(({ text }) => text) : null);
  assert.deepEqual(
    shown.picked,
    play.picks.map(({ seat }) => seat),
  );
  assert.equal(shown.reveal?.answer, step === "revealed" ? QUESTIONS[questionIndex].answer : undefined);
  if (shown.reveal) assert.ok(play.choices[shown.reveal.rightChoice - 1].right);
}

export function checkRoom({ game }, position, rules) {
  const { step, round, players, spin } = position;
  const standing = (p) => [p.name, p.score, p.earned, p.passed, p.whammies, p.out];
  const phase = step === "over" ? "over" : BOARD_STEPS.includes(step) ? "board" : "questions";
  assert.deepEqual(
    [game.step, game.phase, game.round, game.turn, game.winners, game.paused, game.podiums.map(standing)],
    [step, phase, round, turnAt(position), winnersAt(position), null, players.map(standing)],
  );
  assert.equal(game.deadline?.totalMs, LIMITS[step] && rules.seconds[LIMITS[step]] * 1000);
  assert.deepEqual([game.spin?.square, game.spin?.won], [spin?.square, spin?.won]);
  if (spin?.won) assert.deepEqual(game.board[spin.square - 1][spin.faces[spin.square - 1] - 1], spin.won);
  assert.equal(game.spin?.offer.length > 1, step === "moving");
  assert.equal(game.decision?.seat, step === "deciding" ? game.turn : undefined);
  if (game.decision) {
    const alone = players.filter((player) => !player.out).length === 1;
    assert.equal(game.decision.mayWalkAway, alone);
    assert.equal(game.decision.passTo.length === 0, alone || players[game.turn - 1].passed > 0);
  }
  checkQuestion(game.question, position);
}

export function checkHost({ secret }, { step, question: play, questionIndex }) {
  assert.deepEqual(secret?.question, step === "ready" || play ? QUESTIONS[questionIndex] : undefined);
  if (play) assert.deepEqual([secret.verdict, secret.picks], [play.verdict, play.picks]);
}

export function checkPhone({ own, prompt }, { step, question }, rules, seat, hostPrompt) {
  const pick = question?.picks.find((made) => made.seat === seat)?.choice ?? null;
  assert.deepEqual([own.seat, own.pick], [seat, pick]);
  const asSent = ({ type, seat: _, ...rest }) => {
    if (type === "button") return { type: "tap", ...rest };
    return type === "pick" ? { type: "vote", ...rest } : { type, seat, ...rest };
  };
  const commandsOf = (offer) => offer?.options.map(({ command }) => command) ?? [];
  const seatsOwn = commandsOf(hostPrompt).filter((command) => command.seat === seat);
  // With no buzzers, a phone that has not voted may still do so after its seat's pick. No phone votes here.
  const isLate = rules.buzzers === false && step === "picking" && pick !== null;
  const lateVotes = isLate ? [1, 2, 3].map((choice) => ({ type: "vote", choice })) : [];
  assert.deepEqual(
    commandsOf(prompt),
    [...lateVotes, ...seatsOwn.map(asSent)],
    "a phone is offered its own seat's options, and no others",
  );
}

/** Every text of a marked question has a mark, such as q3q or r3r. Gives those that the room may not yet see. */
export function leakedMarks(text, { step, question: play, questionIndex }) {
  const { question, answer } = QUESTIONS[questionIndex];
  const allowed = [
    play && question,
    CHOICE_STEPS.includes(step) && play.choices.map((choice) => choice.text),
    step === "revealed" && answer,
  ].join(" ");
  return (text.match(/ ([qrxyz])\d+\1\b/g) ?? []).filter((mark) => !allowed.includes(mark));
}
