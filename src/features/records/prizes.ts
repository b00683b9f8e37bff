import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { ListedPrize, Ruleset } from "../../../machines/rules/ruleset.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { GameRecord, PrizeList } from "../../protocol/records.ts";
import { UserError } from "../../system/user-error.ts";

/** So that a slip of the finger can be taken back. */
const HANDED_OVER_KEPT = 30;

const prizes1 = z.object({
  won: z.array(
    z.object({
      id: z.string(),
      game: z.string(),
      winner: z.string(),
      name: z.string(),
      value: z.number(),
      unit: z.string(),
      wonAt: z.number(),
      handedOver: z.boolean(),
    }),
  ),
  /** `left` of a prize whose ruleset listed a stock of `listed`. A ruleset that lists another starts afresh. */
  stock: z.array(z.object({ name: z.string(), listed: z.int(), left: z.int() })),
});
type Book = z.output<typeof prizes1>;
type Won = Book["won"][number];
type Limited = ListedPrize & { readonly stock: number };

export interface Prizes {
  /** Enters what a game's winners keep. With no record, its end was undone, and the prizes go back. */
  file(game: string, record: GameRecord | null, rules: Ruleset): void;
  /** Drops the winners of deleted games. What they won stays out of stock. */
  forget(games: readonly string[]): void;
  withStockLeft(rules: Ruleset): Ruleset;
  list(rules: Ruleset): PrizeList;
  handOver(ids: readonly string[], handedOver: boolean): void;
  restock(rules: Ruleset, name: string, left: number): void;
}

/** A prize in both rounds is one prize, so the first listing with a stock stands for it. */
function limitedPrizes(rules: Ruleset): Limited[] {
  const limited = rules.rounds
    .flatMap((round) => round.prizes)
    .filter((prize): prize is Limited => prize.stock !== null);
  return limited.filter((prize, index) => index === limited.findIndex(({ name }) => name === prize.name));
}

/** A computer takes nothing home. A class plays for points, so only a prize with a stock is real there. */
function wonIn({ id: game, finishedAt, unit, className, players }: GameRecord, rules: Ruleset): Won[] {
  const isReal = ({ name }: Won): boolean =>
    className === null || limitedPrizes(rules).some((prize) => prize.name === name);
  return players
    .filter((player) => !player.computer)
    .flatMap(({ seat, name: winner, prizes }) =>
      prizes.map(({ name, value }, index) => {
        const id = `${game}/${seat}/${index + 1}`;
        return { id, game, winner, name, value, unit, wonAt: finishedAt, handedOver: false };
      }),
    )
    .filter(isReal);
}

/** The prizes owed, and how many of each are left from game to game. */
export function openPrizes(port: ShowPort): Prizes {
  const file = port.document("prizes.json", prizes1);
  let book: Book = file.read() ?? { won: [], stock: [] };

  function save(change: Partial<Book>): void {
    const changed = { ...book, ...change };
    if (isDeepStrictEqual(changed, book)) return;
    book = changed;
    file.write(book);
  }

  const isCountOf = (prize: Limited) => (count: Book["stock"][number]) =>
    count.name === prize.name && count.listed === prize.stock;
  const leftOf = (prize: Limited): number => book.stock.find(isCountOf(prize))?.left ?? prize.stock;
  const counted = (stock: Book["stock"], prize: Limited, left: number): Book["stock"] => [
    ...stock.filter((count) => !isCountOf(prize)(count)),
    { name: prize.name, listed: prize.stock, left: Math.max(0, left) },
  ];

  return {
    file(game, record, rules) {
      const had = book.won.filter((won) => won.game === game);
      const has = (record ? wonIn(record, rules) : []).map((won) => ({
        ...won,
        handedOver: had.some(({ id, name, handedOver }) => id === won.id && name === won.name && handedOver),
      }));
      if (isDeepStrictEqual(had, has)) return;
      const stock = limitedPrizes(rules).reduce((counts, prize) => {
        const times = (list: readonly Won[]): number => list.filter(({ name }) => name === prize.name).length;
        const taken = times(has) - times(had);
        return taken === 0 ? counts : counted(counts, prize, leftOf(prize) - taken);
      }, book.stock);
      const others = book.won.filter((won) => won.game !== game);
      const stale = new Set(others.filter((won) => won.handedOver).slice(0, -HANDED_OVER_KEPT));
      save({ won: [...others.filter((won) => !stale.has(won)), ...has], stock });
    },
    forget: (games) => save({ won: book.won.filter((won) => !games.includes(won.game)) }),
    withStockLeft(rules) {
      const left = new Map(limitedPrizes(rules).map((prize) => [prize.name, leftOf(prize)]));
      if (left.size === 0) return rules;
      const stocked = (prize: ListedPrize): ListedPrize => ({
        ...prize,
        stock: left.get(prize.name) ?? null,
      });
      return {
        ...rules,
        rounds: rules.rounds.map((round) => ({ ...round, prizes: round.prizes.map(stocked) })),
      };
    },
    list: (rules) => ({
      won: book.won.map(({ game: _, ...won }) => won).reverse(),
      stock: limitedPrizes(rules).map((prize) => ({ name: prize.name, left: leftOf(prize) })),
    }),
    handOver(ids, handedOver) {
      const wanted = new Set(ids);
      if (book.won.filter(({ id }) => wanted.has(id)).length < wanted.size)
        throw new UserError(port.words.records.noSuchPrize);
      save({ won: book.won.map((won) => (wanted.has(won.id) ? { ...won, handedOver } : won)) });
    },
    restock(rules, name, left) {
      const prize = limitedPrizes(rules).find((limited) => limited.name === name);
      if (!prize) throw new UserError(port.words.records.hasNoStock(name, rules.name));
      save({ stock: counted(book.stock, prize, left) });
    },
  };
}
