const BATCH_ITEMS = 2000;

/** A long list kept as batches of JSON, outside the heap and in a fifth of the memory that its objects would take. */
export class Pile<Item> implements Iterable<Item> {
  length = 0;
  readonly #batches: Uint8Array[] = [];
  #latest: Item[] = [];

  /** Returns the new length. */
  push(item: Item): number {
    if (this.#latest.push(item) === BATCH_ITEMS) this.#pack();
    return ++this.length;
  }

  /** Adds `count` items that `packed` has made bytes of. */
  pushPacked(batch: Uint8Array, count: number): void {
    this.#pack();
    this.#batches.push(batch);
    this.length += count;
  }

  *batches(): Generator<Item[]> {
    for (const batch of this.#batches) yield JSON.parse(new TextDecoder().decode(batch));
    yield this.#latest;
  }

  *[Symbol.iterator](): Generator<Item> {
    for (const batch of this.batches()) yield* batch;
  }

  #pack(): void {
    if (this.#latest.length > 0) this.#batches.push(packed(this.#latest));
    this.#latest = [];
  }
}

export function packed(items: readonly unknown[]): Uint8Array {
  return Buffer.from(JSON.stringify(items));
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
