import { DIGITS_PER_DISPLAY } from "../../protocol/score-line.ts";

/** As the MAX7219 takes them: the point is bit 7, and segments A to G are bits 6 to 0. */
const POINT = 0x80;
const bitsOf = (lit: string) => [...lit].reduce((bits, name) => bits | (0x40 >> "ABCDEFG".indexOf(name)), 0);

/** A runs along the top, B to F go on clockwise, and G is the bar. Digits come before their look-alikes. */
const SHAPES = Object.entries({
  0: "ABCDEF",
  1: "BC",
  2: "ABDEG",
  3: "ABCDG",
  4: "BCFG",
  5: "ACDFG",
  6: "ACDEFG",
  7: "ABC",
  8: "ABCDEFG",
  9: "ABCDFG",
  " ": "",
  "-": "G",
  A: "ABCEFG",
  b: "CDEFG",
  C: "ADEF",
  d: "BCDEG",
  E: "ADEFG",
  F: "AEFG",
  G: "ACDEF",
  H: "BCEFG",
  I: "EF",
  J: "BCDE",
  L: "DEF",
  n: "CEG",
  o: "CDEG",
  P: "ABEFG",
  q: "ABCFG",
  r: "EG",
  S: "ACDFG",
  t: "DEFG",
  U: "BCDEF",
  y: "BCDFG",
}).map(([letter, lit]) => ({ letter, bits: bitsOf(lit) }));

/** One display's digits, from the left. A full stop joins the digit before it, and a letter with no shape is dark. */
export function segmentsOf(line: string): number[] {
  const digits = (line.toUpperCase().match(/[^.]\.?/g) ?? []).map((digit) => {
    const shape = SHAPES.find(({ letter }) => letter.toUpperCase() === digit[0]);
    return (shape?.bits ?? 0) | (digit.length > 1 ? POINT : 0);
  });
  return Array.from({ length: DIGITS_PER_DISPLAY }, (_, place) => digits[place] ?? 0);
}

/** What a person would read there. A shape that is no letter is a question mark. */
export function lineOf(segments: readonly number[]): string {
  const read = (lit: number) => SHAPES.find(({ bits }) => bits === (lit & ~POINT))?.letter ?? "?";
  return segments.map((lit) => read(lit) + (lit & POINT ? "." : "")).join("");
}
