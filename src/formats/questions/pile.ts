import { constants, deflateRawSync, inflateRawSync } from "node:zlib";

const BATCH_ITEMS = 2000;

export interface Packed {
  readonly bytes: Uint8Array;
  readonly count: number;
  /** The length of the items as JSON. */
  readonly chars: number;
}

/** A long list kept as batches of compressed JSON, outside the heap and in a fraction of the memory that its objects would take. */
export class Pile<Item> implements Iterable<Item> {
  length = 0;
  readonly #batches: Uint8Array[] = [];
  #latest: Item[] = [];

  /** Returns the new length. */
  push(item: Item): number {
    if (this.#latest.push(item) === BATCH_ITEMS) this.#pack();
    return ++this.length;
  }

  pushPacked({ bytes, count }: Packed): void {
    this.#pack();
    this.#batches.push(bytes);
    this.length += count;
  }

  *batches(): Generator<Item[]> {
    for (const batch of this.#batches) yield JSON.parse(inflateRawSync(batch).toString());
    yield this.#latest;
  }

  *[Symbol.iterator](): Generator<Item> {
    for (const batch of this.batches()) yield* batch;
  }

  #pack(): void {
    if (this.#latest.length > 0) this.#batches.push(packed(this.#latest).bytes);
    this.#latest = [];
  }
}

export function packed(items: readonly unknown[]): Packed {
  const json = JSON.stringify(items);
  return {
    bytes: deflateRawSync(json, { level: constants.Z_BEST_SPEED }),
    count: items.length,
    chars: json.length,
  };
}

/** As `flatMap`, but it keeps nothing: each walk does the work again. */
export function lazily<From, To>(items: Iterable<From>, change: (item: From) => Iterable<To>): Iterable<To> {
  return {
    *[Symbol.iterator]() {
      for (const item of items) yield* change(item);
    },
  };
}

export function firstOf<Item>(items: Iterable<Item>, count: number): Item[] {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) === count) break;
  return first;
}
