import { at, MAX_SEATS, type Seat, seatsUpTo } from "../../../machines/rules/basics.ts";
import { CORRECTABLE, type Correction, type Trim } from "../../../machines/rules/corrections.ts";
import type { Reward } from "../../../machines/rules/position.ts";
import type { Outcome } from "../../../machines/rules/quiz.ts";
import { FACES_PER_SQUARE, SQUARE_COUNT } from "../../../machines/rules/squares.ts";
import type { Landing } from "../../protocol/play.ts";
import { type Phrase, Problem } from "../../words/phrase.ts";
import { namesOf, numberLists, unquoted, wholeNumber, wordsOf } from "./tokens.ts";

export interface SpinLine {
  readonly kind: "spin";
  readonly seat: Seat;
  readonly path: readonly Landing[];
  readonly value: number | null;
  readonly name: string | null;
  readonly reward: Reward | null;
}

export type SheetLine =
  | { readonly kind: "rules"; readonly name: string }
  | { readonly kind: "seats"; readonly count: number }
  | { readonly kind: "players"; readonly names: readonly string[] }
  | { readonly kind: "position"; readonly round: number; readonly players: readonly Correction[] }
  | { readonly kind: "question"; readonly outcomes: readonly Outcome[] }
  | { readonly kind: "order"; readonly seats: readonly Seat[] }
  | SpinLine
  | { readonly kind: "pass"; readonly seat: Seat; readonly to: Seat | undefined }
  | { readonly kind: "stop"; readonly seat: Seat }
  | { readonly kind: "correct"; readonly correction: Correction; readonly now: boolean }
  | { readonly kind: "trim"; readonly trim: Trim };

const OUTCOMES: readonly Outcome[] = ["buzz-right", "buzz-wrong", "buzz-silent", "right", "wrong", "-"];
const REWARDS: readonly Reward[] = ["cash", "lose-whammy"];

function seatOf(word: string | undefined, seats: number): Seat {
  const seat = wholeNumber(word, (words) => words.sheet.theSeat);
  if (seat < 1 || seat > seats) throw new Problem((words) => words.sheet.noSuchSeat(seat, seatsUpTo(seats)));
  return seat;
}

function oneEach<T>(items: readonly T[] | undefined, seats: number, what: Phrase): readonly T[] {
  if (items?.length !== seats) throw new Problem((words) => words.sheet.oneEach(what(words), seats));
  return items;
}

function single(values: readonly number[] | undefined, key: string): number {
  if (values?.length !== 1) throw new Problem((words) => words.sheet.oneNumber(key));
  return at(values, 0);
}

function parseSeats(text: string): SheetLine {
  const count = wholeNumber(text, (words) => words.sheet.theSeats);
  if (count < 1 || count > MAX_SEATS) throw new Problem((words) => words.sheet.seatCount(count, MAX_SEATS));
  return { kind: "seats", count };
}

function parsePosition(tokens: readonly string[], seats: number): SheetLine {
  const lists = numberLists(tokens, ["round", "scores", "earned", "whammies"]);
  const players = seatsUpTo(seats).map((seat) => {
    const of = (key: keyof typeof lists): number =>
      at(
        oneEach(lists[key], seats, () => `${key}=`),
        seat - 1,
      );
    return { seat, score: of("scores"), earned: of("earned"), whammies: of("whammies") };
  });
  return { kind: "position", round: single(lists.round, "round"), players };
}

function parseQuestion(tokens: readonly string[], seats: number): SheetLine {
  const outcomes = oneEach(tokens, seats, (words) => words.sheet.oneWord).map((word) => {
    const outcome = OUTCOMES.find((known) => known === word.toLowerCase());
    if (!outcome) throw new Problem((words) => words.sheet.noSuchOutcome(word, OUTCOMES));
    return outcome;
  });
  return { kind: "question", outcomes };
}

function parseSpin([seat, ...tokens]: readonly string[], seats: number): SheetLine {
  const path: Landing[] = [];
  let value: number | null = null;
  for (const word of tokens) {
    const [, square, face, amount] = /^(\d+)\.(\d+)(?:=(.*))?$/.exec(word) ?? [];
    if (square === undefined || value !== null) break;
    const landing = { square: Number(square), face: Number(face) };
    if (
      landing.square < 1 ||
      landing.square > SQUARE_COUNT ||
      landing.face < 1 ||
      landing.face > FACES_PER_SQUARE
    ) {
      throw new Problem((words) => words.sheet.noSuchFace(word));
    }
    path.push(landing);
    if (amount !== undefined) value = wholeNumber(amount, (words) => words.sheet.prizeValue);
  }
  if (path.length === 0) throw new Problem((words) => words.sheet.noLanding);
  const rest = tokens.slice(path.length);
  const text = rest.join(" ");
  const reward = REWARDS.find((known) => known === text.toLowerCase()) ?? null;
  const named = value !== null && rest.length === 1 && text !== unquoted(text);
  if (text !== "" && !reward && !named) {
    throw new Problem((words) => words.sheet.afterSpin(text));
  }
  return {
    kind: "spin",
    seat: seatOf(seat, seats),
    path,
    value,
    name: named ? unquoted(text) : null,
    reward,
  };
}

function parsePass([seat, ...rest]: readonly string[], seats: number): SheetLine {
  if (rest.length > 0 && (rest.length !== 2 || rest[0]?.toLowerCase() !== "to")) {
    throw new Problem((words) => words.sheet.badPass);
  }
  return {
    kind: "pass",
    seat: seatOf(seat, seats),
    to: rest.length > 0 ? seatOf(rest[1], seats) : undefined,
  };
}

function parseCorrection([seat, ...rest]: readonly string[], seats: number): SheetLine {
  const now = rest.at(-1)?.toLowerCase() === "now";
  const values = Object.entries(numberLists(now ? rest.slice(0, -1) : rest, CORRECTABLE)).map(
    ([key, list]) => [key, single(list, key)],
  );
  return { kind: "correct", correction: { seat: seatOf(seat, seats), ...Object.fromEntries(values) }, now };
}

/** Reads one line that is not blank and has no comment. It checks the form, and leaves the rules to the chart. */
export function parseLine(line: string, seats: number): SheetLine {
  const [, first = "", rest = ""] = /^(\S+)\s*(.*)$/s.exec(line) ?? [];
  const tokens = wordsOf(rest);
  switch (first.toLowerCase()) {
    case "rules":
      return { kind: "rules", name: unquoted(rest) };
    case "seats":
      return parseSeats(rest);
    case "players":
      return { kind: "players", names: oneEach(namesOf(rest), seats, (words) => words.sheet.oneName) };
    case "position":
      return parsePosition(tokens, seats);
    case "question":
      return parseQuestion(tokens, seats);
    case "order":
      return { kind: "order", seats: tokens.map((word) => seatOf(word, seats)) };
    case "spin":
      return parseSpin(tokens, seats);
    case "pass":
      return parsePass(tokens, seats);
    case "stop":
      return { kind: "stop", seat: seatOf(rest, seats) };
    case "correct":
      return parseCorrection(tokens, seats);
    case "trim":
      return { kind: "trim", trim: numberLists(tokens, ["questions", "spins"]) };
    default:
      throw new Problem((words) => words.sheet.unknownLine(first.slice(0, 40)));
  }
}
