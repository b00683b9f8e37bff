import { questionsCsv } from "../../formats/questions/csv-export.ts";
import type { Changed, Feature } from "../../protocol/command.ts";
import type { LibraryView, libraryCommands } from "../../protocol/library.ts";
import type { Library } from "./library.ts";

interface LibraryParts {
  readonly library: Library;
  readonly changed: Changed;
}

export function openLibraryFeature({
  library,
  changed,
}: LibraryParts): Feature<typeof libraryCommands, LibraryView> {
  const dropped = library.previews;
  return {
    view: library.view,
    close: library.changed.listen(() => changed("host")),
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
