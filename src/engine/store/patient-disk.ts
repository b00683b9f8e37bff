import { basename, dirname } from "node:path";
import type { Cancel, Clock } from "../../system/clock.ts";
import { causeOf, UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import type { Disk } from "./disk.ts";

const RETRY_MS = 1000;

/** A disk whose writes never throw. What it refuses waits in memory, and is read from there meanwhile. */
export class PatientDisk {
  /** The system's reason for refusing, while it does. */
  failing: string | null = null;
  readonly #words: Words;
  readonly #disk: Disk;
  readonly #clock: Clock;
  readonly #changed: () => void;
  /** Each file's whole text, in the order of writing. Null is a file to remove. */
  readonly #waiting = new Map<string, string | null>();
  #stopRetrying: Cancel = () => {};

  constructor(words: Words, disk: Disk, clock: Clock, changed: () => void) {
    this.#words = words;
    this.#disk = disk;
    this.#clock = clock;
    this.#changed = changed;
  }

  get folder(): string {
    return this.#disk.folder;
  }

  read(path: string): string | null {
    const waiting = this.#waiting.get(path);
    return waiting === undefined ? this.#reading(path, () => this.#disk.read(path)) : waiting;
  }

  list(folder: string): string[] {
    const names = new Set(this.#reading(folder, () => this.#disk.list(folder)));
    for (const [path, text] of this.#waiting) {
      if (dirname(path) !== folder) continue;
      if (text === null) names.delete(basename(path));
      else names.add(basename(path));
    }
    return [...names];
  }

  /** Null removes the file. */
  write(path: string, text: string | null): void {
    this.#waiting.set(path, text);
    if (this.failing === null) this.#flush();
  }

  /** A failed append may leave half a line, so the file is then written anew from `whole`. */
  append(path: string, text: string, whole: () => string): void {
    try {
      if (this.failing !== null) this.write(path, whole());
      else this.#disk.append(path, text);
    } catch {
      this.write(path, whole());
    }
  }

  /** Tries once more to save what waits. */
  close(): void {
    this.#flush();
    this.#stopRetrying();
  }

  #reading<Found>(path: string, read: () => Found): Found {
    try {
      return read();
    } catch (error) {
      throw new UserError(this.#words.store.unreadable(this.folder, path, causeOf(error)));
    }
  }

  #flush(): void {
    const before = this.failing;
    this.#stopRetrying();
    try {
      for (const [path, text] of this.#waiting) {
        if (text === null) this.#disk.remove(path);
        else this.#disk.write(path, text);
        this.#waiting.delete(path);
      }
      this.failing = null;
    } catch (error) {
      this.failing = causeOf(error);
      this.#stopRetrying = this.#clock.after(RETRY_MS, () => this.#flush());
    }
    // Later, because this write may be part of a step that the screens must not see half taken.
    if (this.failing !== before) queueMicrotask(this.#changed);
  }
}
