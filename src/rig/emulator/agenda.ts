export const CYCLES_PER_US = 16;

/** What is to happen outside the chip, in order of its cycle. It outlives the chip's resets. */
export class Agenda {
  /** The cycle of the earliest entry. A field, since the CPU's loop reads it at every instruction. */
  next = Number.POSITIVE_INFINITY;
  /** Latest first. */
  readonly #entries: { readonly cycle: number; readonly action: () => void }[] = [];

  add(cycle: number, action: () => void): void {
    const place = this.#entries.findLastIndex((entry) => entry.cycle > cycle) + 1;
    this.#entries.splice(place, 0, { cycle, action });
    this.next = Math.min(this.next, cycle);
  }

  runDue(cycle: number): void {
    while (this.next <= cycle) {
      const entry = this.#entries.pop();
      this.next = this.#entries.at(-1)?.cycle ?? Number.POSITIVE_INFINITY;
      entry?.action();
    }
  }
}
