import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { FolderFiles } from "../../engine/store/disk.ts";
import { parseJson, STORE_FORMAT } from "../../engine/store/documents.ts";
import type { ShowChange } from "../../protocol/show-file.ts";
import { type Phrase, Problem } from "../../words/phrase.ts";

/** One file of a show, as it would land in a data folder. */
export interface Arrival {
  readonly action: ShowChange["action"];
  readonly what: Phrase;
  /** The folder's own, if it has one that opens. */
  readonly before: Phrase | null;
  readonly note: Phrase | null;
  readonly text: string;
}

/** One kind of file that travels with a show. A path is the same in the data folder and in the show file. */
export interface ShowPart {
  owns(path: string): boolean;
  /** The folder's files of this kind, as they may leave it. */
  gather(folder: FolderFiles): [path: string, text: string][];
  /** Throws a `Problem` for text that is damaged or newer. `show` is all the text that travels with it. Null is nothing to speak of. */
  arrival(path: string, text: string, folder: FolderFiles, show: ReadonlyMap<string, string>): Arrival | null;
}

export interface Place {
  readonly path: string;
  readonly folder: FolderFiles;
  readonly show: ReadonlyMap<string, string>;
}

interface DocumentSpec<Content> {
  /** Its line in the preview. */
  readonly what: (content: Content) => Phrase;
  /** For a document that has had more than one. */
  readonly versions?: { readonly newest: number; of(content: Content): number };
  /** What holds while there is no file. With it, a show that has none brings this, and replaces an earlier show's. */
  readonly usual?: Content;
  /** Takes out what must not travel. It is applied to a file that arrives, too. */
  readonly travelling?: (content: Content) => Content;
  /** Puts in what belongs to the computer that it lands on. */
  readonly landing?: (content: Content, here: Content | null, place: Place) => Content;
  readonly note?: (content: Content, landed: Content) => Phrase | null;
  /** Why the folder's own must stay for now. */
  readonly keptBecause?: (folder: FolderFiles) => Phrase | null;
}

export const documentText = (content: object, format = STORE_FORMAT): string =>
  `${JSON.stringify({ format, ...content })}\n`;

/** Null for a document that is damaged, or not there. */
export function readDocument<Content>(
  schema: z.ZodType<Content>,
  text: string | null | undefined,
  newest = STORE_FORMAT,
): Content | null {
  const json = parseJson(text?.replace(/^\uFEFF/, "") ?? "");
  if (z.object({ format: z.number().gt(newest) }).safeParse(json).success)
    throw new Problem((words) => words.showFile.newer);
  return schema.safeParse(json).data ?? null;
}

/** A stored JSON document, or with `folder` and `names`, each of those in a folder. */
export function documentPart<Content extends object>(
  where: string | { readonly folder: string; readonly names: RegExp },
  schema: z.ZodType<Content>,
  spec: DocumentSpec<NoInfer<Content>>,
): ShowPart {
  const { what, usual, travelling = (content) => content, landing = (content) => content } = spec;
  const read = (text: string): Content | null => readDocument(schema, text, spec.versions?.newest);
  const textOf = (content: Content): string => documentText(content, spec.versions?.of(content));
  const owns = (path: string): boolean =>
    typeof where === "string"
      ? path === where
      : path.startsWith(`${where.folder}/`) && where.names.test(path.slice(where.folder.length + 1));
  return {
    owns,
    gather(folder) {
      const paths =
        typeof where === "string"
          ? [where]
          : folder.list(where.folder).map((name) => `${where.folder}/${name}`);
      return paths.filter(owns).flatMap((path) => {
        const text = folder.read(path);
        const content = text === null ? usual : read(text);
        if (content === null) throw new Problem((words) => words.showFile.damagedHere(path));
        return content ? [[path, textOf(travelling(content))]] : [];
      });
    },
    arrival(path, text, folder, show) {
      const content = read(text);
      if (!content) throw new Problem((words) => words.showFile.damaged(path));
      const stored = folder.read(path);
      const here = stored === null ? (usual ?? null) : read(stored);
      const land = (one: Content): Content => landing(travelling(one), here, { path, folder, show });
      const landed = land(content);
      const isUntouched = stored === null || (usual !== undefined && isDeepStrictEqual(land(usual), here));
      const differs = !isDeepStrictEqual(landed, here);
      if (!differs && usual && isUntouched) return null;
      const kept = differs ? spec.keptBecause?.(folder) : null;
      return {
        action: kept ? "kept" : !differs ? "same" : isUntouched ? "new" : "replace",
        what: what(landed),
        before: here && what(here),
        note: kept ?? spec.note?.(content, landed) ?? null,
        text: textOf(landed),
      };
    },
  };
}
