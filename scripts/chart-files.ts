import { instance } from "@viz-js/viz";
import type { AnyStateMachine } from "xstate";
import { gameChart } from "../machines/game/chart.ts";
import { linkChart } from "../machines/link/chart.ts";
import { showChart } from "../machines/show/chart.ts";
import { shippedFile } from "../src/system/package-root.ts";
import { chartDrawings } from "./chart-drawing.ts";
import { statelyCode } from "./chart-stately.ts";

export const CHARTS: readonly AnyStateMachine[] = [gameChart, showChart, linkChart];
const PICTURE_FOLDER = shippedFile("docs", "pictures", "chart");
export const STATELY_FOLDER = shippedFile("docs", "charts");

/** A chart as SVG, by file name. Graphviz runs as WebAssembly, so every machine draws the same bytes. */
export async function picturesOf(chart: AnyStateMachine): Promise<Record<string, string>> {
  const graphviz = await instance();
  const pictures = Object.entries(chartDrawings(chart)).map(([name, source]) => [
    `${name}.svg`,
    graphviz.renderString(source, { format: "svg" }),
  ]);
  return Object.fromEntries(pictures);
}

/** All that is made from the charts: each folder's files, by name. */
export async function chartFiles(): Promise<Record<string, Record<string, string>>> {
  return {
    [PICTURE_FOLDER]: Object.assign({}, ...(await Promise.all(CHARTS.map(picturesOf)))),
    [STATELY_FOLDER]: Object.fromEntries(CHARTS.map((chart) => [`${chart.id}.js`, statelyCode(chart)])),
  };
}
