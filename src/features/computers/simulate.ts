import { isDeepStrictEqual } from "node:util";
import { advance } from "../../../machines/game/advance.ts";
import { eventFor } from "../../../machines/game/draws.ts";
import type { GameEvent } from "../../../machines/game/events.ts";
import type { Offer } from "../../../machines/game/offers.ts";
import { promptOf } from "../../../machines/game/prompt.ts";
import { at, oneOf, present, type Random } from "../../../machines/rules/basics.ts";
import { openingPosition, type Position } from "../../../machines/rules/position.ts";
import type { Question } from "../../../machines/rules/question.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import { winnersOf } from "../../../machines/rules/summary.ts";
import { playOf } from "../../engine/runner/plays.ts";
import type { Level } from "../../protocol/game-commands.ts";
import type { Play } from "../../protocol/play.ts";
import { seededRandom } from "../../system/random.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { isDecision, movesAmong } from "./board-moves.ts";
import { guesses } from "./guesses.ts";
import { boardMove } from "./levels.ts";

/** Everyone is equally quick, and right this often. */
const QUIZ_ACCURACY_PERCENT = 65;
const MOST_EVENTS = 100_000;
const ANY_QUESTION: Question = { question: "", answer: "right", wrong: ["wrong"] };

export interface SimulatedGame {
  /** By seat. */
  readonly levels: readonly Level[];
  readonly end: Position;
  readonly plays: readonly Play[];
}

function choose(rules: Ruleset, position: Position, levels: readonly Level[], random: Random): Offer {
  const prompt = promptOf(rules, position);
  const offers = prompt.offers.filter(({ type }) => type !== "TIME_UP");
  const first = at(offers, 0);
  if (first.type === "BUZZ") return oneOf(offers, random);
  if (first.type === "JUDGE" || first.type === "PICK")
    return at(guesses(offers, position, random(100) < QUIZ_ACCURACY_PERCENT), 0);
  if (!isDecision(first)) return present(prompt.next);
  const moves = movesAmong(offers);
  const chosen = boardMove(levels, rules, position, moves);
  return at(
    offers,
    moves.findIndex((move) => isDeepStrictEqual(move, chosen)),
  );
}

function nextEvent(rules: Ruleset, position: Position, levels: readonly Level[], random: Random): GameEvent {
  const offer = choose(rules, position, levels, random);
  // Nobody reads the choices, so none of a seed's luck is spent on shuffling them.
  const luck = offer.type === "SHOW_QUESTION" ? () => 0 : random;
  return eventFor(offer, { rules, position, random: luck, question: () => ANY_QUESTION });
}

/** Null when the game does not end. */
function playGame(rules: Ruleset, levels: readonly Level[], random: Random): SimulatedGame | null {
  let position = openingPosition(
    rules,
    levels.map((name) => ({ name })),
  );
  const plays: Play[] = [];
  for (let events = 0; position.step !== "over"; events++) {
    if (events > MOST_EVENTS) return null;
    const event = nextEvent(rules, position, levels, random);
    const next = present(advance(rules, position, event));
    const play = playOf(rules, position, event, next);
    if (play) plays.push(play);
    position = next;
  }
  return { levels, end: position, plays };
}

export interface Simulation {
  readonly rules: Ruleset;
  readonly players: readonly Level[];
  readonly games: number;
  readonly seed: number;
}

/** One of so many equal parts of a simulation's games. */
export interface Share {
  readonly index: number;
  readonly of: number;
}

type Played = (game: SimulatedGame, index: number) => void;

/** Wins are counted in sixtieths, so that ties of two to six add up exactly, in any order. */
const WHOLE_WIN = 60;

/** Plays whole games through the chart, with seats rotated. Gives each player's wins, or null if a game does not end. */
export function playShare(
  { rules, players, games, seed }: Simulation,
  part: Share,
  played?: Played,
): number[] | null {
  const wins = players.map(() => 0);
  const seeds = seededRandom(seed);
  for (let index = 0; index < games; index++) {
    // Each game has its own source, so two line-ups on one seed meet the same luck until their play differs.
    const gameSeed = seeds(2 ** 32);
    if (index % part.of !== part.index) continue;
    const playerIn = (seat: number): number => (seat - 1 + index) % players.length;
    const levels = players.map((_, place) => at(players, playerIn(place + 1)));
    const game = playGame(rules, levels, seededRandom(gameSeed));
    if (!game) return null;
    const winners = winnersOf(game.end);
    for (const { seat } of winners)
      wins[playerIn(seat)] = at(wins, playerIn(seat)) + WHOLE_WIN / winners.length;
    played?.(game, index);
  }
  return wins;
}

/** A thread is handed no catalogue, so a game with no end is put into words here. */
export function winsOrRefusal(wins: number[] | null, { rules }: Simulation, words: Words): number[] {
  if (!wins) throw new UserError(words.computers.endlessGame(rules.name));
  return wins;
}

export function sharesOfWins(
  { players, games }: Simulation,
  parts: readonly (readonly number[])[],
): number[] {
  return players.map(
    (_, player) => parts.reduce((sum, wins) => sum + at(wins, player), 0) / (WHOLE_WIN * games),
  );
}

/** Each player's share of the games, with a tie split. */
export function simulate(simulation: Simulation, words: Words, played?: Played): number[] {
  const wins = playShare(simulation, { index: 0, of: 1 }, played);
  return sharesOfWins(simulation, [winsOrRefusal(wins, simulation, words)]);
}
