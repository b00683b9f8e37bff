import { at, present, type Seat, type Square } from "../../../machines/rules/basics.ts";
import { applyFace, spendSpin } from "../../../machines/rules/faces.ts";
import type { Game, Player, Position, Reward, ShownFace } from "../../../machines/rules/position.ts";
import { shownFace } from "../../../machines/rules/prizes.ts";
import type { Ruleset } from "../../../machines/rules/ruleset.ts";
import { moveLight, takeFace } from "../../../machines/rules/spin.ts";
import { faceKey, moveTargets, SQUARES } from "../../../machines/rules/squares.ts";
import { holdsPassedSpins, nextToSpin, passReceivers, passSpins } from "../../../machines/rules/turn.ts";
import { boardMoves } from "../../../src/features/computers/board-moves.ts";
import type { BoardMove } from "../../../src/protocol/advice.ts";

type Shares = readonly number[];

/** Worse than any real outcome. */
const NOTHING: Shares = [-1, -1, -1];
const REWARDS: readonly Reward[] = ["cash", "lose-whammy"];
const SLOTS = SQUARES.flatMap((square) => ([1, 2, 3] as const).map((face) => ({ square, face })));
/** Three numbers below this make one exact key. */
const MOST_PLAYERS = 2 ** 17;

/** A player's score, spins and Whammies, under a number of their own. */
interface Standing {
  readonly id: number;
  readonly player: Player;
}

/** The board with some faces spent, and so many extra spins still to be won. */
interface Board {
  readonly game: Game;
  readonly faces: readonly ShownFace[];
  /** Every way that a spin can go, as the slots among which the player picks. */
  readonly offers: readonly { readonly share: number; readonly slots: readonly number[] }[];
  /** The board after each slot. */
  readonly next: (() => Board)[];
  /** For a standing, and each slot, what the player can make of it. */
  readonly outcomes: Map<Standing, Standing[][]>;
  readonly known: Map<number, Shares>;
}

function offersOf(squares: readonly Square[]): number[][] {
  return squares.reduce<number[][]>(
    (offers, square) =>
      offers.flatMap((offer) => [0, 1, 2].map((face) => [...offer, (square - 1) * 3 + face])),
    [[]],
  );
}

function betterFor(seat: Seat, a: Shares, b: Shares): Shares {
  return (b[seat - 1] ?? 0) > (a[seat - 1] ?? 0) + 1e-12 ? b : a;
}

function bestFor(seat: Seat, options: readonly Shares[]): Shares {
  return options.reduce((a, b) => betterFor(seat, a, b));
}

/**
 * The mover's chance of winning after each of their moves in a game's last round. It tries every face, pick and pass
 * on exact scores, with the rules' own functions, and estimates nothing. To be finite, it lets `extraSpins` more be won,
 * and after that a face gives its cash alone. A prize that is won stays on show. A player who cannot gain by passing presses.
 */
export function bruteForce(
  rules: Ruleset,
  start: Position,
  extraSpins: number,
  neverPass: readonly boolean[] = [],
): { move: BoardMove; chance: number }[] {
  const standings = new Map<string, Standing>();
  const boards = new Map<string, Board>();

  function standingOf(player: Player): Standing {
    const key = [player.seat, player.score, player.earned, player.passed, player.whammies].join();
    const standing = standings.get(key) ?? { id: standings.size, player };
    if (standing.id === MOST_PLAYERS)
      throw new Error("Too many scores for brute force. Allow fewer extra spins.");
    standings.set(key, standing);
    return standing;
  }

  function boardOf(spent: readonly string[], extras: number): Board {
    const key = [extras, ...spent.toSorted()].join();
    const found = boards.get(key);
    if (found) return found;
    const game = { ...start, spent, spin: null };
    const faces = SLOTS.map(({ square, face }) => shownFace(rules, game, square, face)).map((face) =>
      "spin" in face && extras === 0 ? { ...face, spin: false } : face,
    );
    const offers = faces.flatMap((face, slot) => {
      const ways = face.kind === "move" ? offersOf(moveTargets(face.move, at(SLOTS, slot).square)) : [[slot]];
      return ways.map((slots) => ({ share: 1 / SLOTS.length / ways.length, slots }));
    });
    const next = faces.map((face, slot) => {
      const once = face.kind === "double" || face.kind === "add-a-one";
      const nowSpent = once ? [...spent, faceKey(at(SLOTS, slot).square, at(SLOTS, slot).face)] : spent;
      let after: Board | undefined;
      return (): Board => (after ??= boardOf(nowSpent, extras - Number("spin" in face && face.spin)));
    });
    const board = { game, faces, offers, next, outcomes: new Map(), known: new Map() };
    boards.set(key, board);
    return board;
  }

  function outcomesOf(board: Board, standing: Standing): Standing[][] {
    const outcomes =
      board.outcomes.get(standing) ??
      board.faces.map((face) => {
        const spinner = spendSpin(standing.player);
        const rewards = face.kind === "cash-or-lose-whammy" && spinner.whammies > 0 ? REWARDS : [null];
        return face.kind === "move"
          ? []
          : rewards.map((reward) => standingOf(applyFace(rules, spinner, face, reward)));
      });
    board.outcomes.set(standing, outcomes);
    return outcomes;
  }

  function press(board: Board, table: readonly Standing[], seat: Seat): Shares {
    const next = [...table];
    const onSlot = outcomesOf(board, at(table, seat - 1)).map((outcomes, slot) => {
      let best = NOTHING;
      for (const outcome of outcomes) {
        next[seat - 1] = outcome;
        best = betterFor(seat, best, turn(board.next[slot]?.() ?? board, next));
      }
      return best;
    });
    const shares = [0, 0, 0];
    for (const { share, slots } of board.offers) {
      let best = NOTHING;
      for (const slot of slots) best = betterFor(seat, best, onSlot[slot] ?? NOTHING);
      for (let index = 0; index < 3; index++)
        shares[index] = (shares[index] ?? 0) + share * (best[index] ?? 0);
    }
    return shares;
  }

  function decide(board: Board, table: readonly Standing[]): Shares {
    const game = { ...board.game, players: table.map(({ player }) => player) };
    const seat = present(nextToSpin(game));
    const mayPass = !holdsPassedSpins(game, seat) && !neverPass[seat - 1];
    if (game.players.filter(({ out }) => !out).length === 1 && !neverPass[seat - 1]) return asItStands(table);
    const passes = (mayPass ? passReceivers(game, seat) : []).map((to) =>
      after(passSpins(game, seat, to), board),
    );
    return bestFor(seat, [press(board, table, seat), ...passes]);
  }

  function turn(board: Board, table: readonly Standing[]): Shares {
    if (table.every(({ player }) => player.earned + player.passed === 0)) return asItStands(table);
    const key = table.reduce((sum, { id }) => sum * MOST_PLAYERS + id, 0);
    const known = board.known.get(key);
    if (known) return known;
    const shares = decide(board, table);
    board.known.set(key, shares);
    return shares;
  }

  function after(game: Game, board = boardOf(game.spent, extraSpins)): Shares {
    return turn(board, game.players.map(standingOf));
  }

  function sharesAfter(move: BoardMove): Shares {
    switch (move.type) {
      case "press":
        return press(boardOf(start.spent, extraSpins), start.players.map(standingOf), move.seat);
      case "walk-away":
        return asItStands(start.players.map(standingOf));
      case "pass":
        return after(passSpins(start, move.seat, move.to));
      case "choose":
        return after(takeFace(rules, start, move.reward));
      case "move": {
        const rewards = at(start.players, move.seat - 1).whammies > 0 ? REWARDS : [null];
        const moved = moveLight(start, move.square);
        return bestFor(
          move.seat,
          rewards.map((reward) => after(takeFace(rules, moved, reward))),
        );
      }
    }
  }

  return boardMoves(rules, start).map((move) => ({ move, chance: at(sharesAfter(move), move.seat - 1) }));
}

function asItStands(table: readonly Standing[]): Shares {
  let best = -1;
  let winners = 0;
  for (const { player } of table) {
    if (player.out || player.score < best) continue;
    winners = player.score > best ? 1 : winners + 1;
    best = player.score;
  }
  return table.map(({ player }) => (!player.out && player.score === best ? 1 / winners : 0));
}
