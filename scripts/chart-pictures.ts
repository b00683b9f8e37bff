import { instance } from "@viz-js/viz";
import { shippedFile } from "../src/system/package-root.ts";
import { chartDrawings } from "./chart-drawing.ts";

export const CHART_FOLDER = shippedFile("docs", "pictures", "chart");

/** The chart as SVG, by file name. Graphviz runs as WebAssembly, so every machine draws the same bytes. */
export async function chartPictures(): Promise<Record<string, string>> {
  const graphviz = await instance();
  const pictures = Object.entries(chartDrawings()).map(([name, source]) => [
    `${name}.svg`,
    graphviz.renderString(source, { format: "svg" }),
  ]);
  return Object.fromEntries(pictures);
}
