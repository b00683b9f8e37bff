import { escapeUTF8 } from "entities";

/** Every length here is in millimetres. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const mm = (length: number): number => Number(length.toFixed(2));

export function tag(name: string, attributes: object, inside = ""): string {
  const listed = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? mm(value) : escapeUTF8(value)}"`,
  );
  return `<${name}${listed.join("")}>${inside}</${name}>`;
}

export const text = (words: string, attributes: object): string => tag("text", attributes, escapeUTF8(words));

/** In ems, for a bold sans-serif. The printer's font is not known, so it errs on the wide side. */
const widthOf = (line: string): number =>
  [...line].reduce(
    (sum, letter) => sum + (letter > "\u2e80" || /[MW]/.test(letter) ? 1 : /[ ,.]/.test(letter) ? 0.36 : 0.7),
    0,
  );
const LINE_HEIGHT = 1.15;

function wrapped(words: readonly string[], ems: number): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer) <= ems) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Words in the middle of a box, as large as will fit. "+ a spin" stays on one line. */
export function label(words: string, { x, y, width, height }: Box, largest: number): string {
  for (let size = largest; ; size *= 0.95) {
    const lines = wrapped(words.split(/ (?<!\+.*)/), width / size);
    if (lines.length * size * LINE_HEIGHT > height || lines.some((line) => widthOf(line) * size > width))
      continue;
    const baseline = y + height / 2 + size * (0.35 - ((lines.length - 1) * LINE_HEIGHT) / 2);
    const common = { x: x + width / 2, "font-size": size, "font-weight": "bold", "text-anchor": "middle" };
    return lines
      .map((line, index) => text(line, { ...common, y: baseline + index * size * LINE_HEIGHT }))
      .join("");
  }
}
