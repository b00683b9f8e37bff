import { at } from "../../../machines/rules/basics.ts";
import { cellOf, SQUARES } from "../../../machines/rules/squares.ts";
import { squareLeds } from "../../rig/ring/layout.ts";
import type { RingLayout } from "../../rig/wiring.ts";
import { type Box, label, mm, tag, text } from "./svg.ts";

export interface Wording {
  readonly title: string;
  readonly legend: string;
  readonly squares: readonly string[];
}

/** In millimetres, from its top left corner. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly svg: string;
}

/** The enclosure's walls. The squares between them stay white, to let the light through. */
const WALL_MM = 2;
const LINES = { fill: "none", stroke: "#000", "stroke-linejoin": "round" };
const LEAST_LABEL_MM = 21;
const LED_MM = 5;

const around = (x: number, y: number, width: number, height: number): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

const middle = ({ title, legend }: Wording, { x, y, width, height }: Box): string =>
  label(title, { x, y, width, height: height * 0.6 }, height / 3) +
  label(legend, { x, y: y + height * 0.6, width, height: height * 0.4 }, height / 10);

export function grid(wording: Wording, side: number): Drawing {
  const [width, height] = [6 * side + WALL_MM, 5 * side + WALL_MM];
  const squares = SQUARES.map((square) => {
    const { column, row } = cellOf(square);
    const [x, y] = [WALL_MM / 2 + column * side, WALL_MM / 2 + row * side];
    const room = side * 0.94 - WALL_MM;
    return [
      tag("rect", { x, y, width: side, height: side, ...LINES, "stroke-width": WALL_MM }),
      text(String(square), { x: x + WALL_MM, y: y + WALL_MM + side / 14, "font-size": side / 12 }),
      label(
        at(wording.squares, square - 1),
        around(x + side / 2, y + side / 2, room, room * 0.75),
        side * 0.3,
      ),
    ].join("");
  });
  const centre = middle(wording, around(width / 2, height / 2, side * 3.4, side * 2.2));
  return { width, height, svg: [...squares, centre].join("\n") };
}

/** Square 1 is at the top. Each wedge lies over its own LEDs, also where the ring leaves some dark. */
export function round(wording: Wording, acrossMm: number, ring: RingLayout): Drawing {
  const leds = squareLeds(ring);
  const way = ring.direction === "clockwise" ? 1 : -1;
  const step = (2 * Math.PI) / ring.leds;
  const angleOf = (led: number): number => way * step * (led - at(at(leds, 0), 0));
  const spanOf = (own: readonly number[]): number => own.length * step;
  const narrowest = Math.min(...leds.map(spanOf));
  // A small ring has no room for words, so its wedges reach outwards until they have.
  const labelRadius = Math.max(acrossMm / 2, LEAST_LABEL_MM / narrowest);
  const room = labelRadius * narrowest;
  const inner = Math.min(acrossMm / 2 - LED_MM, labelRadius - room / 2);
  const outer = labelRadius + room / 2;
  const edge = outer + 1;
  const place = (radius: number, angle: number): [number, number] => [
    edge + radius * Math.sin(angle),
    edge - radius * Math.cos(angle),
  ];
  const point = (radius: number, angle: number): string => place(radius, angle).map(mm).join(" ");
  const wedges = leds.map((own, index) => {
    const angles = own.map(angleOf);
    const sum = (part: (angle: number) => number): number => angles.reduce((all, one) => all + part(one), 0);
    const angle = Math.atan2(sum(Math.sin), sum(Math.cos));
    const [from, to] = [angle - spanOf(own) / 2, angle + spanOf(own) / 2];
    const arc = (radius: number, sweep: 0 | 1): string => `A${mm(radius)} ${mm(radius)} 0 0 ${sweep}`;
    const d = `M${point(outer, from)} ${arc(outer, 1)} ${point(outer, to)} L${point(inner, to)} ${arc(inner, 0)} ${point(inner, from)}Z`;
    const marks = angles.map((each) => {
      const [cx, cy] = place(acrossMm / 2, each);
      return tag("circle", { cx, cy, r: LED_MM / 2, ...LINES, stroke: "#999", "stroke-width": 0.2 });
    });
    const box = around(...place(labelRadius, angle), room * 0.8, room * 0.55);
    const wedge = tag("path", { d, ...LINES, "stroke-width": 0.8 });
    return [...marks, wedge, label(at(wording.squares, index), box, room * 0.3)].join("");
  });
  const centre = middle(wording, around(edge, edge, inner * 1.5, inner * 1.1));
  return { width: 2 * edge, height: 2 * edge, svg: [...wedges, centre].join("\n") };
}
