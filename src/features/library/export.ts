import { zipSync } from "fflate";
import type { Question } from "../../../machines/rules/question.ts";
import type { MediaStore } from "../../engine/store/media.ts";
import { questionsCsv } from "../../formats/questions/csv-export.ts";
import type { ExportedBank } from "../../protocol/library.ts";
import { UserError } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";

const fileOf = (id: string) => `media/${id}`;

/** Either form reads back as the same bank. */
export function exported(
  words: Words,
  questions: readonly Question[],
  store: MediaStore,
): ExportedBank | Promise<ExportedBank> {
  const ids = new Set(questions.flatMap(({ picture, audio }) => [picture ?? [], audio ?? []].flat()));
  const csv = questionsCsv(questions, fileOf);
  return ids.size === 0 ? csv : zipped();

  async function zipped(): Promise<ExportedBank> {
    const files: Record<string, Uint8Array> = { "questions.csv": Buffer.from(csv) };
    for (const id of ids) {
      const bytes = await store.read(id);
      if (!bytes)
        throw new UserError(
          words.library.mediaGone(questions.findIndex((one) => one.picture === id || one.audio === id) + 1),
        );
      files[fileOf(id)] = bytes;
    }
    // Pictures and clips are compressed already.
    return { zip: Buffer.from(zipSync(files, { level: 0 })).toString("base64") };
  }
}
