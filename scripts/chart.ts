import { mkdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { CHART_FOLDER, chartPictures } from "./chart-pictures.ts";

mkdirSync(CHART_FOLDER, { recursive: true });
for (const [name, picture] of Object.entries(await chartPictures())) {
  const path = join(CHART_FOLDER, name);
  writeFileSync(path, picture);
  console.log(`Drew ${relative(".", path)}`);
}
