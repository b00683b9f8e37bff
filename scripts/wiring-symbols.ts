/** Schematic symbols as SVG. A two-legged part is drawn rightwards from its first leg, or downwards. */

export const INK = "#1c2230";
export const POWER = "#c62828";
export const LIGHT = "#1b7a3a";
export const SIGNAL = "#1558b0";
export const LAMP = "#a85a00";
export const PART_LENGTH = 60;
/** The Arduino's right edge. */
export const PIN_X = 170;

export type Point = readonly [x: number, y: number];
type Heading = "right" | "down";

export function wire(colour: string, ...points: Point[]): string {
  return `<polyline points="${points.join(" ")}" stroke="${colour}"/>`;
}

export function joint([x, y]: Point, colour = INK): string {
  return `<circle cx="${x}" cy="${y}" r="4.5" fill="${colour}" stroke="none"/>`;
}

/** `style` holds any of: middle, end, bold, small, white. */
export function label([x, y]: Point, words: string, style = ""): string {
  return `<text x="${x}" y="${y}"${style && ` class="${style}"`}>${words}</text>`;
}

export function box([x, y]: Point, width: number, height: number, fill: string): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="10" fill="${fill}" stroke="#9aa3b2" stroke-width="1"/>`;
}

function part(shape: string): (at: Point, heading?: Heading) => string {
  return (at, heading = "right") =>
    `<g transform="translate(${at})${heading === "down" ? " rotate(90)" : ""}">${shape}</g>`;
}

export const resistor = part(
  '<path d="M0 0h10m40 0h10"/><rect x="10" y="-8" width="40" height="16" fill="#fff"/>',
);
export const button = part(
  '<path d="M0 0h12m36 0h12M12 -11h36M30 -11v-9m-7 0h14"/><circle cx="15" r="3"/><circle cx="45" r="3"/>',
);
export const led = part(
  '<path d="M0 0h20m20 0h20M40 -10v20"/><path d="M20 -10v20l20 -10z" fill="#ffd54a"/><path d="M43 -12l7 -7m1 9l7 -7" stroke-width="1.5"/>',
);
/** The first leg is the positive one. */
export const capacitor = part('<path d="M0 0h25m0 -15v30M36 0h24M40 -15q-9 15 0 30M10 -12h8m-4 -4v8"/>');
export const bulb = part(
  '<path d="M0 0h14m32 0h14"/><circle cx="30" r="16" fill="#ffd54a"/><path d="M19 -11l22 22m0 -22l-22 22"/>',
);
/** The base is at the origin, the collector at (40, -30) and the emitter at (40, 30). */
export const npn = part(
  '<circle cx="30" r="23" fill="#fff"/><path d="M0 0h20m0 -13v26m0 -19l20 -11v-13M20 6l20 11v13"/><path d="M39 16.5l-9 -1l4 -6z" fill="#1c2230"/>',
);

/** The Arduino as a block, with the named pins on its right edge. */
export function arduino([x, y]: Point, height: number, pins: readonly (readonly [string, number])[]): string {
  const edge = x + 150;
  return [
    box([x, y], 150, height, "#0b6b75"),
    `<g transform="translate(${x + 42},${y + height / 2}) rotate(-90)">${label([0, 0], "Uno or Nano", "middle bold white")}</g>`,
    ...pins.map(([name, pinY]) => label([edge - 14, pinY + 6], name, "end bold white") + joint([edge, pinY])),
  ].join("\n");
}

/** The input end of a ring or strip, with 5V, DIN and GND 45 units apart from `y` down. */
export function pixels([x, y]: Point): string {
  const ring = Array.from({ length: 18 }, (_, index) => {
    const angle = (index / 18) * 2 * Math.PI;
    const [cx, cy] = [x + 140 + 50 * Math.sin(angle), y + 45 - 50 * Math.cos(angle)];
    return `<circle cx="${cx.toFixed(1)}" cy="${cy.toFixed(1)}" r="6" stroke-width="1" fill="${index ? "#fff" : "#ffd54a"}"/>`;
  });
  return [
    box([x, y - 25], 220, 140, "#eef1f6"),
    ...["5V", "DIN", "GND"].map((name, row) => label([x + 12, y + row * 45 + 6], name, "bold")),
    ...ring,
    label([x + 140, y + 50], "WS2812B", "middle small"),
  ].join("\n");
}

export function sheet(title: string, width: number, height: number, parts: readonly string[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<!-- Generated from the pins in hardware/ by scripts/wiring.ts. -->
<title>${title}</title>
<style>text{font:16px sans-serif;fill:${INK};stroke:none}.middle{text-anchor:middle}.end{text-anchor:end}.bold{font-weight:700}.small{font-size:14px}.white{fill:#fff}</style>
<rect width="100%" height="100%" fill="#fff"/>
<g fill="none" stroke="${INK}" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">
${label([20, 30], title, "bold")}
${parts.join("\n")}
</g>
</svg>
`;
}
