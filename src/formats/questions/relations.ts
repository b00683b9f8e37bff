import { posix } from "node:path";
import { decodeXML } from "entities";
import { type Attributes, walkXml } from "./xml.ts";
import type { Archive } from "./zip.ts";

/** What a part of an Office file points at: paths in the archive, or web addresses, by id and by type. */
export function relationsOf(archive: Archive, part: string): Map<string | undefined, string> {
  const folder = posix.dirname(part);
  const targets = new Map<string | undefined, string>();
  walkXml(archive.text(`${folder}/_rels/${posix.basename(part)}.rels`), {
    open(_, attributes) {
      const { Id, Target = "", Type = "", TargetMode } = attributes();
      const path = TargetMode === "External" ? Target : posix.resolve("/", folder, Target).slice(1);
      if (Id) targets.set(Id, decodeXML(path)).set(posix.basename(Type), decodeXML(path));
    },
  });
  return targets;
}

/** An attribute's value, whatever its prefix. */
export function attribute(attributes: Attributes, name: string): string | undefined {
  return Object.entries(attributes()).find(([key]) => key.endsWith(`:${name}`))?.[1];
}
