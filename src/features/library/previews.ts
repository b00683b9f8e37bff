import { randomBytes } from "node:crypto";
import type { Question } from "../../../machines/rules/question.ts";
import { bankInWords, type ReadOptions, Unreadable } from "../../formats/questions/bank.ts";
import { checkFileSize, inspectQuestions } from "../../formats/questions/read.ts";
import type { Preview } from "../../protocol/library.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { inWords } from "../../words/phrase.ts";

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
  /** Reads the same file again, with the columns that the user pointed at. */
  point(id: string, options: ReadOptions): Promise<Preview>;
  /** Hands the questions to `keep`. The preview closes unless that throws. */
  take<T>(id: string, keep: (questions: readonly Question[]) => T): T;
}

export function previews(words: Words): Previews {
  let latest: { id: string; name: string; bytes: Uint8Array; questions: readonly Question[] } | undefined;
  let arriving: { name: string; size: number; pieces: Uint8Array[]; received: number } | undefined;
  const current = (id: string) => {
    if (latest?.id !== id) throw new UserError(words.library.previewClosed);
    return latest;
  };
  const read = async (
    id: string,
    bytes: Uint8Array,
    name: string,
    options: ReadOptions,
  ): Promise<Preview> => {
    const bank = await inspectQuestions(bytes, name, options).then(
      (found) => bankInWords(words, found),
      (error: unknown) => {
        if (!(error instanceof Unreadable && error.table)) throw inWords(words, error);
        return {
          format: "table",
          questions: [],
          skipped: [],
          notes: [],
          table: error.table,
          doubt: error.why(words),
        };
      },
    );
    const { questions, skipped } = bank;
    latest = { id, name, bytes, questions };
    return {
      ...bank,
      id,
      name,
      count: questions.length,
      questions: questions.slice(0, PREVIEWED_QUESTIONS),
      skippedCount: skipped.length,
      skipped: skipped.slice(0, PREVIEWED_SKIPS),
    };
  };
  return {
    receive({ name, size, offset, bytes }) {
      try {
        checkFileSize(size, name);
      } catch (error) {
        throw inWords(words, error);
      }
      if (offset === 0) arriving = { name, size, pieces: [], received: 0 };
      if (
        arriving?.name !== name ||
        arriving.size !== size ||
        arriving.received !== offset ||
        offset + bytes.length > size
      ) {
        throw new UserError(words.library.brokenUpload(name));
      }
      arriving.pieces.push(bytes);
      arriving.received += bytes.length;
      if (arriving.received < size) return undefined;
      const whole = Buffer.concat(arriving.pieces);
      arriving = undefined;
      return read(randomBytes(6).toString("hex"), whole, name, {});
    },
    async point(id, options) {
      const { bytes, name } = current(id);
      return read(id, bytes, name, options);
    },
    take(id, keep) {
      const { questions } = current(id);
      if (questions.length === 0) throw new UserError(words.library.nothingToSave);
      const kept = keep(questions);
      latest = undefined;
      return kept;
    },
  };
}
