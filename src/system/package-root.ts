import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function findRoot(folder: string): string {
  if (existsSync(join(folder, "package.json"))) return folder;
  if (dirname(folder) === folder) throw new Error("bigboard's own package.json is missing");
  return findRoot(dirname(folder));
}

const root = findRoot(dirname(fileURLToPath(import.meta.url)));

/** A file that ships with bigboard. The same path works from the source and from the bundle. */
export function shippedFile(...parts: string[]): string {
  return join(root, ...parts);
}
