import { randomBytes } from "node:crypto";
import type { Question } from "../../../machines/rules/question.ts";
import type { MediaStore } from "../../engine/store/media.ts";
import {
  naming,
  type ReadOptions,
  type Skipped,
  summaryInWords,
  Unreadable,
} from "../../formats/questions/bank.ts";
import { checkSize } from "../../formats/questions/limits.ts";
import { firstOf, Pile } from "../../formats/questions/pile.ts";
import { type PiledBank, readApart } from "../../formats/questions/read-apart.ts";
import type { Preview } from "../../protocol/library.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { inWords, type Phrase } from "../../words/phrase.ts";
import { type Recorded, replayed } from "../../words/recorded-phrase.ts";
import { checked } from "./shelf.ts";

const PREVIEWED_QUESTIONS = 50;
const PREVIEWED_SKIPS = 500;

export interface Piece {
  readonly name: string;
  /** Of the whole file, in bytes. */
  readonly size: number;
  readonly offset: number;
  readonly bytes: Uint8Array;
}

/** The file that the host is looking at. Only the latest is kept, since one may take 50 MB. */
export interface Previews {
  /** Takes the next piece of a file. After the last one it gives the preview. */
  receive(piece: Piece): Promise<Preview> | undefined;
  /** Reads the same file again, with the columns or the encoding that the user chose. */
  point(id: string, options: ReadOptions): Promise<Preview>;
  /** Puts a question in the place of a skipped row. */
  mend(id: string, index: number, question: Question): Preview;
  /** Hands the questions to `keep`. The preview closes unless that fails. */
  take<T>(id: string, keep: (batches: Iterable<readonly Question[]>) => Promise<T>): Promise<T>;
  close(): void;
}

interface File {
  readonly id: string;
  readonly name: string;
  readonly pieces: Uint8Array[];
  /** By `keyOf` their rows, so that they outlast another choice of columns. */
  readonly mends: Map<string, Question>;
}

interface Read extends File {
  readonly bank: PiledBank;
  readonly doubt?: Phrase;
}

const keyOf = ({ line, typed }: Skipped<Recorded>) => `${line} ${typed?.question}`;

function skipsOf({ bank, mends }: Read): {
  left: (Skipped<Recorded> & { index: number })[];
  mended: Question[];
} {
  const skips = firstOf(bank.skipped, PREVIEWED_SKIPS).map((skip, index) => ({ ...skip, index }));
  return {
    left: skips.filter((skip) => !mends.has(keyOf(skip))),
    mended: skips.flatMap((skip) => mends.get(keyOf(skip)) ?? []),
  };
}

function previewOf(words: Words, read: Read): Preview {
  const { id, name, bank, doubt } = read;
  const { left, mended } = skipsOf(read);
  return {
    ...summaryInWords(words, bank),
    id,
    name,
    doubt: doubt?.(words),
    count: bank.questions.length + mended.length,
    questions: [...firstOf(bank.questions, PREVIEWED_QUESTIONS), ...mended].slice(0, PREVIEWED_QUESTIONS),
    skippedCount: bank.skipped.length - mended.length,
    skipped: left.map((skip) => ({ ...skip, reason: replayed(skip.reason)(words) })),
  };
}

/** Pictures and clips are stored at once, for the preview to show. Those of a bank that is never saved go at the next start. */
export function previews(words: Words, media: MediaStore): Previews {
  let latest: Read | undefined;
  let arriving: (File & { size: number; received: number }) | undefined;
  let reading = new AbortController();
  const current = (id: string) => {
    if (latest?.id !== id) throw new UserError(words.library.previewClosed);
    return latest;
  };

  async function read(file: File, options: ReadOptions): Promise<Preview> {
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    const found = await readApart(file.pieces, file.name, options, signal).then(
      (bank): Read => ({ ...file, bank, doubt: undefined }),
      (error: unknown): Read => {
        if (signal.aborted) throw new UserError(words.library.overtaken(file.name));
        if (!(error instanceof Unreadable && error.choices.table)) throw inWords(words, error);
        const nothing = {
          questions: new Pile<never>(),
          skipped: new Pile<never>(),
          media: new Map(),
          notes: [],
        };
        return { ...file, bank: { ...nothing, ...error.choices, format: () => "table" }, doubt: error.why };
      },
    );
    await media.put(found.bank.media);
    found.bank.media.clear();
    if (signal.aborted) throw new UserError(words.library.overtaken(file.name));
    latest = found;
    return previewOf(words, found);
  }

  return {
    receive({ name, size, offset, bytes }) {
      try {
        checkSize(size, "saved");
      } catch (error) {
        throw inWords(words, naming(name, error));
      }
      if (offset === 0)
        arriving = {
          id: randomBytes(6).toString("hex"),
          name,
          size,
          pieces: [],
          mends: new Map(),
          received: 0,
        };
      const file = arriving;
      if (
        file?.name !== name ||
        file.size !== size ||
        file.received !== offset ||
        offset + bytes.length > size
      )
        throw new UserError(words.library.brokenUpload(name));
      file.pieces.push(bytes);
      file.received += bytes.length;
      if (file.received < size) return undefined;
      arriving = undefined;
      latest = undefined;
      return read(file, {});
    },
    point: async (id, options) => read(current(id), options),
    mend(id, index, question) {
      const read = current(id);
      const skip = skipsOf(read).left.find((other) => other.index === index);
      if (!skip) throw new UserError(words.library.notSkipped);
      read.mends.set(keyOf(skip), checked(words, question));
      return previewOf(words, read);
    },
    async take(id, keep) {
      const read = current(id);
      const { mended } = skipsOf(read);
      if (read.bank.questions.length + mended.length === 0) throw new UserError(words.library.nothingToSave);
      function* batches() {
        yield* read.bank.questions.batches();
        yield mended;
      }
      // Closed first, so that a double click saves one bank.
      latest = undefined;
      return keep(batches()).catch((error: unknown) => {
        latest ??= read;
        throw error;
      });
    },
    close: () => reading.abort(),
  };
}
