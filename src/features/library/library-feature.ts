import type { ShowPort } from "../../engine/port.ts";
import { questionsCsv } from "../../formats/questions/csv-export.ts";
import type { Feature } from "../../protocol/command.ts";
import type { LibraryView, libraryCommands } from "../../protocol/library.ts";
import type { Library } from "./library.ts";
import { previews } from "./previews.ts";

export function openLibraryFeature(
  port: ShowPort,
  library: Library,
): Feature<typeof libraryCommands, LibraryView> {
  const dropped = previews(port.words);
  return {
    view: library.view,
    close: library.changed.listen(() => port.viewChanged("host")),
    handlers: {
      "upload-questions": ({ base64, ...piece }) =>
        dropped.receive({ ...piece, bytes: Buffer.from(base64, "base64") }),
      "point-at-columns": ({ preview, ...options }) => dropped.point(preview, options),
      "save-bank"({ preview, name }) {
        const bank = dropped.take(preview, (questions) => library.add(name, questions));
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
      "export-bank": ({ bank }) => questionsCsv(library.bank(bank).questions),
      "choose-questions": library.choose,
      "forget-asked": library.startAfresh,
    },
  };
}
