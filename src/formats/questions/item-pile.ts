import { at } from "../../../machines/rules/basics.ts";
import type { Draft, Item } from "./bank.ts";
import { checkRowCount } from "./limits.ts";
import { Pile } from "./pile.ts";

/** What a reader of text has found. A skipped item's reason is a function, so the pile holds only its number. */
export class ItemPile implements Iterable<Item> {
  readonly #pile = new Pile<Draft | number>();
  readonly #skipped: Item[] = [];

  get length(): number {
    return this.#pile.length;
  }

  /** A draft's pictures and clips must be given by name. Refuses the file at too many rows. */
  push(item: Item): void {
    checkRowCount(this.#pile.push("reason" in item ? this.#skipped.push(item) - 1 : item));
  }

  *[Symbol.iterator](): Generator<Item> {
    for (const entry of this.#pile) yield typeof entry === "number" ? at(this.#skipped, entry) : entry;
  }
}
