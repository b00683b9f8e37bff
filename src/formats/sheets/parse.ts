import { at, SEATS, type Seat } from "../../../machines/rules/basics.ts";
import { CORRECTABLE, type Correction, type Trim } from "../../../machines/rules/corrections.ts";
import type { Reward } from "../../../machines/rules/position.ts";
import type { Outcome } from "../../../machines/rules/quiz.ts";
import { FACES_PER_SQUARE, SQUARE_COUNT } from "../../../machines/rules/squares.ts";
import type { Landing } from "../../protocol/play.ts";
import { BadLine, namesOf, numberLists, unquoted, wholeNumber, wordsOf } from "./tokens.ts";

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
  | { readonly kind: "players"; readonly names: readonly string[] }
  | { readonly kind: "position"; readonly round: number; readonly players: readonly Correction[] }
  | { readonly kind: "question"; readonly outcomes: readonly Outcome[] }
  | { readonly kind: "order"; readonly seats: readonly Seat[] }
  | SpinLine
  | { readonly kind: "pass"; readonly seat: Seat; readonly to: Seat | undefined }
  | { readonly kind: "stop"; readonly seat: Seat }
  | { readonly kind: "correct"; readonly correction: Correction }
  | { readonly kind: "trim"; readonly trim: Trim };

const OUTCOMES: readonly Outcome[] = ["buzz-right", "buzz-wrong", "buzz-silent", "right", "wrong", "-"];
const REWARDS: readonly Reward[] = ["cash", "lose-whammy"];

function seatOf(word: string | undefined): Seat {
  const seat = wholeNumber(word, "the seat");
  if (!SEATS.includes(seat)) throw new BadLine(`there is no seat ${seat}; use ${SEATS.join(", ")}`);
  return seat;
}

function oneEach<T>(items: readonly T[] | undefined, what: string): readonly T[] {
  if (items?.length !== SEATS.length) throw new BadLine(`give ${what} for each of the ${SEATS.length} seats`);
  return items;
}

function single(values: readonly number[] | undefined, key: string): number {
  if (values?.length !== 1) throw new BadLine(`give one number for ${key}=`);
  return at(values, 0);
}

function parsePosition(words: readonly string[]): SheetLine {
  const lists = numberLists(words, ["round", "scores", "earned", "whammies"]);
  const players = SEATS.map((seat) => {
    const of = (key: keyof typeof lists): number => at(oneEach(lists[key], `${key}=`), seat - 1);
    return { seat, score: of("scores"), earned: of("earned"), whammies: of("whammies") };
  });
  return { kind: "position", round: single(lists.round, "round"), players };
}

function parseQuestion(words: readonly string[]): SheetLine {
  const outcomes = oneEach(words, "one word").map((word) => {
    const outcome = OUTCOMES.find((known) => known === word.toLowerCase());
    if (!outcome) throw new BadLine(`"${word}" is no outcome; use ${OUTCOMES.join(", ")}`);
    return outcome;
  });
  return { kind: "question", outcomes };
}

function parseSpin([seat, ...words]: readonly string[]): SheetLine {
  const path: Landing[] = [];
  let value: number | null = null;
  for (const word of words) {
    const [, square, face, amount] = /^(\d+)\.(\d+)(?:=(.*))?$/.exec(word) ?? [];
    if (square === undefined || value !== null) break;
    const landing = { square: Number(square), face: Number(face) };
    if (
      landing.square < 1 ||
      landing.square > SQUARE_COUNT ||
      landing.face < 1 ||
      landing.face > FACES_PER_SQUARE
    ) {
      throw new BadLine(`there is no ${word}; squares go from 1 to 18, and faces from 1 to 3`);
    }
    path.push(landing);
    if (amount !== undefined) value = wholeNumber(amount, "a prize's value");
  }
  if (path.length === 0) throw new BadLine("give the square and its face, as in: spin 1 4.2");
  const rest = words.slice(path.length);
  const text = rest.join(" ");
  const reward = REWARDS.find((known) => known === text.toLowerCase()) ?? null;
  const named = value !== null && rest.length === 1 && text !== unquoted(text);
  if (text !== "" && !reward && !named) {
    throw new BadLine(
      `"${text}" has no place here; a spin may end with cash, lose-whammy or a prize's "name"`,
    );
  }
  return { kind: "spin", seat: seatOf(seat), path, value, name: named ? unquoted(text) : null, reward };
}

function parsePass([seat, ...rest]: readonly string[]): SheetLine {
  if (rest.length > 0 && (rest.length !== 2 || rest[0]?.toLowerCase() !== "to")) {
    throw new BadLine("write a pass as: pass 1, or: pass 1 to 3");
  }
  return { kind: "pass", seat: seatOf(seat), to: rest.length > 0 ? seatOf(rest[1]) : undefined };
}

function parseCorrection([seat, ...rest]: readonly string[]): SheetLine {
  const values = Object.entries(numberLists(rest, CORRECTABLE)).map(([key, list]) => [
    key,
    single(list, key),
  ]);
  return { kind: "correct", correction: { seat: seatOf(seat), ...Object.fromEntries(values) } };
}

/** Reads one line that is not blank and has no comment. It checks the form, and leaves the rules to the chart. */
export function parseLine(line: string): SheetLine {
  const [, first = "", rest = ""] = /^(\S+)\s*(.*)$/s.exec(line) ?? [];
  const words = wordsOf(rest);
  switch (first.toLowerCase()) {
    case "rules":
      return { kind: "rules", name: unquoted(rest) };
    case "players":
      return { kind: "players", names: oneEach(namesOf(rest), "a name, with commas between,") };
    case "position":
      return parsePosition(words);
    case "question":
      return parseQuestion(words);
    case "order":
      return { kind: "order", seats: words.map(seatOf) };
    case "spin":
      return parseSpin(words);
    case "pass":
      return parsePass(words);
    case "stop":
      return { kind: "stop", seat: seatOf(rest) };
    case "correct":
      return parseCorrection(words);
    case "trim":
      return { kind: "trim", trim: numberLists(words, ["questions", "spins"]) };
    default:
      throw new BadLine(
        `no line starts with "${first.slice(0, 40)}"; use rules, players, position, question, order, spin, pass, stop, correct or trim`,
      );
  }
}
