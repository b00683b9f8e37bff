import { type GamePrompt, promptOf } from "../../../machines/game/prompt.ts";
import { at, present } from "../../../machines/rules/basics.ts";
import {
  isIn,
  type Position,
  type QuestionPlay,
  roundOf,
  type Step,
} from "../../../machines/rules/position.ts";
import { shownBoard } from "../../../machines/rules/prizes.ts";
import { outcomeFor, spinsFor } from "../../../machines/rules/quiz.ts";
import { hasBuzzers } from "../../../machines/rules/ruleset.ts";
import { phaseOf, summarize, winnersOf } from "../../../machines/rules/summary.ts";
import { championRules, crown } from "../../../machines/rules/winning.ts";
import type { Practice } from "../../../machines/show/events.ts";
import type {
  Decision,
  GameView,
  Podium,
  PracticeView,
  QuestionView,
  Reveal,
} from "../../protocol/game-view.ts";
import type { LiveGame } from "../port.ts";
import { latest } from "../runner/history.ts";
import { trimmedAt } from "../runner/trims.ts";
import { captainOf } from "./captains.ts";
import { mediaUrl } from "./shown-media.ts";

const CHOICE_STEPS: readonly Step[] = ["picking", "picked", "revealed"];

function reveal({ header, position }: LiveGame, play: QuestionPlay): Reveal {
  return {
    answer: at(header.questions, position.questionIndex).answer,
    rightChoice: play.choices.findIndex((choice) => choice.right) + 1,
    seats: position.players.map(({ seat }) => {
      const outcome = outcomeFor(play, seat);
      const choice = play.picks.find((pick) => pick.seat === seat)?.choice ?? null;
      return { seat, outcome, choice, spins: spinsFor(outcome) };
    }),
  };
}

function questionView(game: LiveGame, { awaited }: GamePrompt, multipleChoice: boolean): QuestionView | null {
  const { step, question: play, questionIndex } = game.position;
  if (!play) return null;
  const { question: text, category = null } = at(game.header.questions, questionIndex);
  const showsChoices = CHOICE_STEPS.includes(step) || (multipleChoice && play.buzzer !== null);
  return {
    text,
    category,
    picture: mediaUrl(game.header, questionIndex, "picture"),
    audio: mediaUrl(game.header, questionIndex, "audio"),
    buzzer: play.buzzer,
    choices: showsChoices ? play.choices.map((choice) => choice.text) : null,
    answered: play.verdict !== null && !play.withheld,
    withheld: play.withheld ?? false,
    picked: play.picks.map((pick) => pick.seat),
    toPick: step === "picking" ? awaited : [],
    reveal: step === "revealed" ? reveal(game, play) : null,
  };
}

function podiums({ history, header, position }: LiveGame): Podium[] {
  const champions = championRules(header.rules, position.players.length);
  return position.players.map((player) => {
    const { computer } = at(header.seats, player.seat - 1);
    return {
      ...player,
      computer: computer?.level ?? null,
      captain: captainOf(history, player.seat),
      crown: champions && winnersOf(position).includes(player) ? crown(champions, player) : null,
    };
  });
}

function decision({ awaited, offers }: GamePrompt): Decision {
  return {
    seat: at(awaited, 0),
    passTo: offers.flatMap((offer) => (offer.type === "PASS" && offer.to ? [offer.to] : [])),
    mayWalkAway: offers.some(({ type }) => type === "WALK_AWAY"),
  };
}

/** The game as the room may see it. Each field is named here, so that no secret can ride along. */
export function gameView(game: LiveGame, multipleChoice: boolean): GameView {
  const { header, position } = game;
  const { rules } = header;
  const { step, spin } = position;
  const prompt = promptOf(rules, position);
  const questionCount = at(position.quota, position.round - 1);
  return {
    ...summarize(rules, position),
    id: header.id,
    rehearsal: header.rehearsal,
    heat: header.heat?.id ?? null,
    step,
    window: position.window,
    rules: {
      name: rules.name,
      title: rules.title,
      unit: rules.unit,
      elimination: rules.elimination,
      buzzers: hasBuzzers(rules),
    },
    paused: game.paused,
    podiums: podiums(game),
    questionNumber: Math.min(questionCount, position.asked + Number(step !== "revealed")),
    questionCount,
    givenSpins: roundOf(rules, position).spins ?? 0,
    question: questionView(game, prompt, multipleChoice),
    buzz: game.buzz,
    deadline: game.deadline,
    board: shownBoard(rules, step === "landed" ? asStopped(position) : position),
    order: phaseOf(step) === "board" ? position.order.filter((seat) => isIn(position, seat)) : [],
    decision: step === "deciding" ? decision(prompt) : null,
    spin: spin && {
      ...spin,
      offer: prompt.offers.flatMap((offer) => (offer.type === "MOVE" ? [offer.square] : [])),
    },
    pass: latest(game.history).plays.find((play) => play.kind === "pass") ?? null,
    trim: trimmedAt(game.history),
    interrupted: position.interrupted,
  };
}

/** A face that works once stays as it was for as long as its result is on show. */
function asStopped(position: Position): Position {
  const { kind } = present(present(position.spin).won);
  return kind === "add-a-one" || kind === "double"
    ? { ...position, spent: position.spent.slice(0, -1) }
    : position;
}

export function practiceView(state: Practice | null): PracticeView | null {
  if (state?.kind !== "spin") return state;
  const { seat, rules, position, stop } = state;
  return { kind: "spin", seat, unit: rules.unit, board: shownBoard(rules, position), stop };
}
