import { at, present, type Seat, seatsUpTo, USUAL_SEATS } from "../../../machines/rules/basics.ts";
import { correct } from "../../../machines/rules/corrections.ts";
import { WHAMMIES_TO_GO_OUT } from "../../../machines/rules/faces.ts";
import { isIn, openingPosition, type Position, seatsOf } from "../../../machines/rules/position.ts";
import type { Outcome } from "../../../machines/rules/quiz.ts";
import { hasBuzzers, type Ruleset } from "../../../machines/rules/ruleset.ts";
import { orderOfPlay } from "../../../machines/rules/turn.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { inWords, Problem } from "../../words/phrase.ts";
import { STAND_IN_CHOICES } from "../questions/stand-in-choices.ts";
import { parseLine, type SheetLine } from "./parse.ts";
import { replaySpin } from "./replay-spin.ts";
import { ReplayedGame } from "./replayed-game.ts";
import { withoutComment } from "./tokens.ts";

export type Replayed =
  | { readonly rules: Ruleset; readonly position: Position }
  | { readonly error: string; readonly line: number };

function opening(words: Words, rules: Ruleset, seats: number): Position {
  const entrants = seatsUpTo(seats).map((seat) => ({ name: words.game.defaultName(seat) }));
  return openingPosition(rules, entrants);
}

function replayQuestion(game: ReplayedGame, outcomes: readonly Outcome[]): void {
  const timeUp = (): void => game.send({ type: "TIME_UP", window: game.position.window });
  const outcomeOf = (seat: Seat): Outcome => at(outcomes, seat - 1);
  const seats = seatsOf(game.position);
  const [buzzer, second] = seats.filter((seat) => outcomeOf(seat).startsWith("buzz"));
  if (buzzer && !hasBuzzers(game.rules)) throw new Problem((words) => words.sheet.noBuzzers);
  if (second) throw new Problem((words) => words.sheet.twoBuzzes);
  game.send({ type: "SHOW_QUESTION", choices: STAND_IN_CHOICES });
  game.send({ type: "OPEN_BUZZERS" });
  if (buzzer) game.send({ type: "BUZZ", seat: buzzer });
  if (buzzer && outcomeOf(buzzer) !== "buzz-silent") {
    const right = outcomeOf(buzzer) === "buzz-right";
    game.send({ type: "ANSWER", seat: buzzer, said: null });
    game.send({ type: "JUDGE", text: right ? "right" : "wrong", right });
  } else if (hasBuzzers(game.rules)) timeUp();
  for (const seat of seats.filter((picker) => picker !== buzzer && outcomeOf(picker) !== "-")) {
    if (!isIn(game.position, seat)) throw new Problem((words) => words.sheet.outAndAnswers(seat));
    const choice =
      present(game.position.question).choices.findIndex(({ text }) => text === outcomeOf(seat)) + 1;
    game.send({ type: "PICK", seat, choice });
  }
  if (game.position.step === "picking") timeUp();
  game.send({ type: "REVEAL" });
}

function replayOrder(game: ReplayedGame, seats: readonly Seat[]): void {
  const { rules, position } = game;
  const order = orderOfPlay(rules, position, seats).filter((seat) => isIn(position, seat));
  if (order.join() !== seats.join()) throw new Problem((words) => words.sheet.wrongOrder(order));
  game.openBoard(seats);
}

function beginAt(game: ReplayedGame, { round, players }: Extract<SheetLine, { kind: "position" }>): void {
  const { rules } = game;
  const questions = rules.rounds[round - 1]?.questions;
  if (questions === undefined) throw new Problem((words) => words.sheet.noSuchRound(round));
  game.position = { ...game.position, step: "tally", round, asked: questions };
  for (const player of players) {
    game.position = correct(rules, game.position, player);
    if (
      !isIn(game.position, player.seat) &&
      (player.score || player.earned || player.whammies !== WHAMMIES_TO_GO_OUT)
    ) {
      throw new Problem((words) => words.sheet.outWithScore(player.seat));
    }
  }
}

function replayLine(game: ReplayedGame, line: SheetLine, earlier: readonly SheetLine[]): void {
  if (!(line.kind === "correct" && line.now && game.position.step === "landed")) game.skipShowing();
  const beforePlay = earlier.every(
    ({ kind }) => kind !== line.kind && ["rules", "seats", "players", "position"].includes(kind),
  );
  switch (line.kind) {
    case "rules":
      throw new Problem((words) => words.sheet.rulesAgain);
    case "seats":
      if (earlier.length > 1) throw new Problem((words) => words.sheet.lateSeats);
      game.position = opening(game.words, game.rules, line.count);
      break;
    case "players":
      if (!beforePlay) throw new Problem((words) => words.sheet.lateNames);
      for (const [index, name] of line.names.entries()) game.send({ type: "RENAME", seat: index + 1, name });
      break;
    case "position":
      if (!beforePlay) throw new Problem((words) => words.sheet.latePosition);
      beginAt(game, line);
      break;
    case "order":
      if (!game.awaitsOrder) game.refuse();
      replayOrder(game, line.seats);
      break;
    case "correct":
      game.send({ type: "CORRECT", ...line.correction });
      break;
    case "trim":
      game.send({ type: "TRIM", ...line.trim });
      break;
    case "question":
      game.settle();
      if (game.position.step !== "ready") game.refuse();
      replayQuestion(game, line.outcomes);
      break;
    default:
      game.settle();
      if (game.position.step !== "deciding") game.refuse();
      if (line.kind === "spin") replaySpin(game, line);
      else if (line.kind === "pass") game.send({ type: "PASS", seat: line.seat, to: line.to });
      else game.send({ type: "WALK_AWAY", seat: line.seat });
  }
}

/** Runs a score sheet through the chart. `load` finds the ruleset that it names. */
export function replaySheet(words: Words, text: string, load: (name: string) => Ruleset): Replayed {
  const earlier: SheetLine[] = [];
  let game: ReplayedGame | null = null;
  for (const [index, typed] of text.split(/\r\n?|\n/).entries()) {
    const content = withoutComment(typed);
    if (content === "") continue;
    try {
      const line = parseLine(content, game?.position.players.length ?? USUAL_SEATS);
      if (game) replayLine(game, line, earlier);
      else if (line.kind === "rules") {
        const rules = load(line.name);
        game = new ReplayedGame(words, rules, opening(words, rules, USUAL_SEATS));
      } else throw new Problem((words) => words.sheet.rulesFirst);
      earlier.push(line);
    } catch (error) {
      const worded = inWords(words, error);
      if (worded instanceof UserError) return { error: worded.message, line: index + 1 };
      throw error;
    }
  }
  if (!game) return { error: words.sheet.rulesFirst, line: 1 };
  game.skipShowing();
  game.settle();
  return { rules: game.rules, position: game.position };
}
