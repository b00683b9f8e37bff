import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Question } from "../../../machines/rules/question.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Feature } from "../../protocol/command.ts";
import type { LibraryView, libraryCommands } from "../../protocol/library.ts";
import { questionKey } from "./asked.ts";
import { exported } from "./export.ts";
import type { Library } from "./library.ts";
import { previews } from "./previews.ts";

export function openLibraryFeature(
  port: ShowPort,
  library: Library,
): Feature<typeof libraryCommands, LibraryView> {
  const dropped = previews(port.words, library.media);
  const stopListening = library.changed.listen(() => port.viewChanged("host"));

  /** A batch at a time, keys and all, so that a large bank does not hold up a game. */
  async function unpacked(batches: Iterable<readonly Question[]>): Promise<Question[]> {
    const questions: Question[] = [];
    for (const batch of batches) {
      questions.push(...batch);
      batch.forEach(questionKey);
      await letOthersRun();
    }
    return questions;
  }

  return {
    view: library.view,
    close() {
      stopListening();
      dropped.close();
      library.close();
    },
    handlers: {
      "upload-questions": ({ base64, ...piece }) =>
        dropped.receive({ ...piece, bytes: Buffer.from(base64, "base64") }),
      "point-at-columns": ({ preview, columns, headerLine, encoding }) =>
        dropped.point(preview, { columns, headerLine, encoding }),
      "mend-skipped": ({ preview, index, question }) => dropped.mend(preview, index, question),
      async "save-bank"({ preview, name, replace }) {
        const bank = await dropped.take(preview, async (batches) => {
          const questions = await unpacked(batches);
          return replace === undefined
            ? library.add(name, questions)
            : library.replace(replace, name, questions);
        });
        library.choose({ banks: [bank], categories: [] });
        return bank;
      },
      "new-bank": ({ name, copyOf }) =>
        library.add(name, copyOf === undefined ? [] : library.bank(copyOf).questions),
      "rename-bank": ({ bank, name }) => library.rename(bank, name),
      "delete-bank": ({ bank }) => library.remove(bank),
      "list-questions": library.page,
      "save-question": library.edit,
      "delete-question": library.edit,
      "export-bank": ({ bank }) => exported(port.words, library.bank(bank).questions, library.media),
      "choose-questions": library.choose,
      "forget-asked": library.startAfresh,
    },
  };
}
