import type { Paper } from "../../protocol/printed-face.ts";
import type { Words } from "../../words/catalogues.ts";
import type { Drawing } from "./shapes.ts";
import { tag, text } from "./svg.ts";

const PAPER_MM: Record<Paper, readonly [number, number]> = { a4: [210, 297], letter: [215.9, 279.4] };
/** No home printer reaches the edge. The ruler takes as much again at the foot. */
const MARGIN_MM = 8;
const RULER_MM = 50;

/** The drawing on as few sheets as will hold it, upright or on their side, row by row. */
export function pagesOf({ printedFace: words }: Words, drawing: Drawing, paper: Paper): string[] {
  const sheetsOf = (width: number, height: number) => {
    const columns = Math.ceil(drawing.width / (width - 2 * MARGIN_MM));
    return { width, height, columns, rows: Math.ceil(drawing.height / (height - 3 * MARGIN_MM)) };
  };
  const [short, long] = PAPER_MM[paper];
  const [upright, sideways] = [sheetsOf(short, long), sheetsOf(long, short)];
  const { width, height, columns, rows } =
    sideways.columns * sideways.rows < upright.columns * upright.rows ? sideways : upright;
  const tile = { width: drawing.width / columns, height: drawing.height / rows };
  const window = { x: (width - tile.width) / 2, y: MARGIN_MM, ...tile };
  const foot = height - MARGIN_MM - 2;

  return Array.from({ length: columns * rows }, (_, page) => {
    const [row, column] = [Math.floor(page / columns), page % columns];
    const viewBox = [column * tile.width, row * tile.height, tile.width, tile.height].map((n) =>
      n.toFixed(2),
    );
    const isTiled = columns * rows > 1;
    const inside = [
      `<style>@page { size: ${width}mm ${height}mm; margin: 0 }</style>`,
      tag("rect", { width, height, fill: "#fff" }),
      tag("svg", { ...window, viewBox: viewBox.join(" ") }, drawing.svg),
      isTiled
        ? tag("rect", {
            ...window,
            fill: "none",
            stroke: "#888",
            "stroke-width": 0.2,
            "stroke-dasharray": "2",
          })
        : "",
      tag("path", {
        d: `M${MARGIN_MM} ${foot - 2}v2h${RULER_MM}v-2`,
        fill: "none",
        stroke: "#000",
        "stroke-width": 0.3,
      }),
      text(isTiled ? `${words.ruler} ${words.tile(row + 1, column + 1)}` : words.ruler, {
        x: MARGIN_MM + RULER_MM + 3,
        y: foot,
        "font-size": 2.6,
      }),
    ];
    const sheet = { width: `${width}mm`, height: `${height}mm`, viewBox: `0 0 ${width} ${height}` };
    const root = { xmlns: "http://www.w3.org/2000/svg", ...sheet, "font-family": "Arial, sans-serif" };
    return `${tag("svg", root, `\n${inside.join("\n")}\n`)}\n`;
  });
}
