import { advance } from "../../../machines/game/advance.ts";
import { brokenRule } from "../../../machines/game/refusal.ts";
import { summarize } from "../../../machines/rules/summary.ts";
import { replaySheet } from "../../../src/exports/readers.ts";
import { loadRuleset } from "../../../src/formats/rulesets/load.ts";

export const CHOICES = [
  { text: "Oslo", right: false },
  { text: "Paris", right: true },
  { text: "Bern", right: false },
];

export const cash = (amount, spin = false) => ({ kind: "cash", amount, spin });

const loaded = {};

export function rulesNamed(name) {
  loaded[name] ??= loadRuleset(name);
  return loaded[name];
}

/** `tv`, with some of round 1's squares, or every round's prizes, replaced. */
export function tvWith({ squares = {}, prizes = null, ...changes }) {
  const tv = rulesNamed("tv");
  const rounds = tv.rounds.map((round, index) => ({
    ...round,
    prizes: prizes ?? round.prizes,
    squares: round.squares.map((faces, at) => (index === 0 && squares[at + 1]) || faces),
  }));
  return { ...tv, rounds, ...changes };
}

function gameAt(rules, position) {
  const each = (key) => position.players.map((player) => player[key]);
  const game = {
    ...position,
    ...summarize(rules, position),
    rules,
    position,
    scores: each("score"),
    earned: each("earned"),
    passed: each("passed"),
    whammies: each("whammies"),
    out: each("out"),
    prizes: each("prizes"),
    /** The game after events that a sheet has no line for. A word stands for an event with no more to say. */
    send: (...events) =>
      events.reduce((before, event) => {
        const next = advance(rules, before.position, eventOf(before, event));
        if (!next) throw new Error(`${JSON.stringify(event)} was refused at ${before.step}`);
        return gameAt(rules, next);
      }, game),
    /** The rule that refuses an event, or null when it is taken. */
    refuses: (event) =>
      advance(rules, position, eventOf(game, event))
        ? null
        : brokenRule(rules, position, eventOf(game, event)),
    /** Spins, and stops on a square while every square shows the same face. */
    stopOn: (square, face) =>
      game.send({ type: "PRESS", seat: game.turn }, { type: "STOP", square, faces: Array(18).fill(face) }),
  };
  return game;
}

function eventOf({ window }, event) {
  return typeof event === "string" ? { type: event, window, draw: 0, choices: CHOICES } : event;
}

function replay(lines, rules) {
  const ruleset = typeof rules === "string" ? rulesNamed(rules) : rules;
  return replaySheet(`rules given\n${lines}`, () => ruleset);
}

/** The game after some lines of score sheet. */
export function played(lines, rules = "tv") {
  const replayed = replay(lines, rules);
  if (replayed.error) throw new Error(`line ${replayed.line - 1}: ${replayed.error}`);
  return gameAt(replayed.rules, replayed.position);
}

/** Why the last of the lines is refused. */
export function refusal(lines, rules = "tv") {
  const { error, line } = replay(lines, rules);
  if (line !== lines.split("\n").length + 1)
    throw new Error(`the last line was not the one refused: ${error}`);
  return error;
}

/** A `position` line. */
export function at({ round = 1, scores = "0,0,0", earned = "2,3,4", whammies = "0,0,0" } = {}) {
  return `position round=${round} scores=${scores} earned=${earned} whammies=${whammies}`;
}

export const buzzing = (lines = "") => played(lines).send("SHOW_QUESTION", "OPEN_BUZZERS");
/** Seat 1 holds the half's only spins, and a Whammy to lose. */
export const deciding = (changes = {}) =>
  played(at({ round: 2, earned: "2,0,0", whammies: "1,0,0", ...changes }));
export const spinning = () => deciding().send("TIME_UP");
