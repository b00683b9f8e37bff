import { mkdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { chartFiles } from "./chart-files.ts";

for (const [folder, files] of Object.entries(await chartFiles())) {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    writeFileSync(path, content);
    console.log(`Wrote ${relative(".", path)}`);
  }
}
