import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { ListedPrize, Ruleset } from "../../../machines/rules/ruleset.ts";
import type { ShowPort } from "../../engine/port.ts";
import { personOf } from "../../protocol/people.ts";
import type { GameRecord, PrizeList } from "../../protocol/records.ts";
import { UserError } from "../../system/user-error.ts";
import { afterSaving, count1, counted, leftOf, limitedPrizes, stillListed } from "./stock.ts";

/** So that a slip of the finger can be taken back. */
const HANDED_OVER_KEPT = 30;

const prizes1 = z.object({
  won: z.array(
    z.object({
      id: z.string(),
      game: z.string(),
      winner: z.string(),
      person: z.string().optional(),
      name: z.string(),
      value: z.number(),
      unit: z.string(),
      wonAt: z.number(),
      handedOver: z.boolean(),
    }),
  ),
  stock: z.array(count1).readonly(),
});
type Book = z.output<typeof prizes1>;
type Won = Book["won"][number];

export interface Prizes {
  /** Enters what a game's winners keep. With no record, its end was undone, and the prizes go back. */
  file(game: string, record: GameRecord | null, rules: Ruleset): void;
  /** Drops the winners of deleted games. What they won stays out of stock. */
  forget(games: readonly string[]): void;
  /** Gives each of these people, by id, their new name. */
  rename(names: ReadonlyMap<string | undefined, string>): void;
  rulesSaved(rules: Ruleset, before: Ruleset | null): void;
  withStockLeft(rules: Ruleset): Ruleset;
  list(rules: Ruleset): PrizeList;
  handOver(ids: readonly string[], handedOver: boolean): void;
  restock(rules: Ruleset, name: string, left: number): void;
}

/** A computer takes nothing home. A class plays for points, so only a prize with a stock is real there. */
function wonIn({ id: game, finishedAt, unit, className, players }: GameRecord, rules: Ruleset): Won[] {
  const isReal = ({ name }: Won): boolean =>
    className === null || limitedPrizes(rules).some((prize) => prize.name === name);
  return players
    .filter((player) => !player.computer)
    .flatMap(({ prizes, ...player }) =>
      prizes.map(({ name, value }, index) => {
        const id = `${game}/${player.seat}/${index + 1}`;
        return {
          id,
          game,
          winner: player.name,
          person: personOf(game, player),
          name,
          value,
          unit,
          wonAt: finishedAt,
          handedOver: false,
        };
      }),
    )
    .filter(isReal);
}

/** The prizes owed, and how many of each are left from game to game. */
export function openPrizes(port: ShowPort, listedRules: (name: string) => Ruleset | null): Prizes {
  const file = port.document("prizes.json", prizes1);
  let book: Book = file.read() ?? { won: [], stock: [] };

  function save(change: Partial<Book>): void {
    const changed = { ...book, ...change };
    if (isDeepStrictEqual(changed, book)) return;
    book = changed;
    file.write(book);
  }

  save({ stock: stillListed(book.stock, listedRules) });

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
        return taken === 0 ? counts : counted(counts, rules, prize, leftOf(counts, rules, prize) - taken);
      }, book.stock);
      const others = book.won.filter((won) => won.game !== game);
      const stale = new Set(others.filter((won) => won.handedOver).slice(0, -HANDED_OVER_KEPT));
      save({ won: [...others.filter((won) => !stale.has(won)), ...has], stock });
    },
    forget: (games) => save({ won: book.won.filter((won) => !games.includes(won.game)) }),
    rename: (names) =>
      save({ won: book.won.map((won) => ({ ...won, winner: names.get(won.person) ?? won.winner })) }),
    rulesSaved: (rules, before) => save({ stock: afterSaving(book.stock, rules, before) }),
    withStockLeft(rules) {
      const left = new Map(
        limitedPrizes(rules).map((prize) => [prize.name, leftOf(book.stock, rules, prize)]),
      );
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
      won: book.won.map(({ game: _, person: __, ...won }) => won).reverse(),
      stock: limitedPrizes(rules).map((prize) => ({
        name: prize.name,
        left: leftOf(book.stock, rules, prize),
      })),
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
      save({ stock: counted(book.stock, rules, prize, left) });
    },
  };
}
