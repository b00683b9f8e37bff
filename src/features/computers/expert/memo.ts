const FIRST_SIZE = 256;

interface Entry<Value> {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly value: Value;
  next: Entry<Value> | undefined;
}

/** A map from four whole numbers. Joining them into one key for a `Map` would be most of a search's work. */
export class Memo<Value> {
  #size = 0;
  #chains = new Array<Entry<Value> | undefined>(FIRST_SIZE).fill(undefined);

  get(a: number, b: number, c: number, d: number): Value | undefined {
    let entry = this.#chains[this.#placeOf(a, b, c, d)];
    while (entry && (entry.a !== a || entry.b !== b || entry.c !== c || entry.d !== d)) entry = entry.next;
    return entry?.value;
  }

  add(a: number, b: number, c: number, d: number, value: Value): Value {
    if (++this.#size > this.#chains.length) this.#grow();
    this.#link({ a, b, c, d, value, next: undefined });
    return value;
  }

  #placeOf(a: number, b: number, c: number, d: number): number {
    const mixed =
      Math.imul(a, 0x9e3779b1) ^
      Math.imul(b, 0x85ebca6b) ^
      Math.imul(c, 0xc2b2ae35) ^
      Math.imul(d, 0x27d4eb2f);
    return (mixed ^ (mixed >>> 15)) & (this.#chains.length - 1);
  }

  #link(entry: Entry<Value>): void {
    const place = this.#placeOf(entry.a, entry.b, entry.c, entry.d);
    entry.next = this.#chains[place];
    this.#chains[place] = entry;
  }

  #grow(): void {
    const old = this.#chains;
    this.#chains = new Array(old.length * 4).fill(undefined);
    for (let entry of old) {
      while (entry) {
        const { next } = entry;
        this.#link(entry);
        entry = next;
      }
    }
  }
}
