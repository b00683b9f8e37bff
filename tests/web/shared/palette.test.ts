import { expect, test } from "vitest";
import { PALETTES } from "../../../src/protocol/palettes.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { paletteStyle } from "../../../src/web/shared/palette.ts";

const levels = (colour) => colour.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16) / 255);

/** WCAG 2's formula, apart from the library that the product uses. */
function contrast(...two) {
  const [darker, lighter] = two
    .map((colour) =>
      colour.map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4)),
    )
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
    .sort((a, b) => a - b);
  return lighter / darker;
}

/** Each text that the pages draw, on each ground that it may stand on, where it falls short. */
function unreadable(palette, pictured) {
  const style = paletteStyle(palette, pictured);
  const colour = (name) => levels(style[`--${name}`]);
  const [red, green, blue, alpha] = colour("scrim");
  const through = (level) => [red, green, blue].map((own) => own * alpha + level * (1 - alpha));
  const grounds = [
    ...["night", "deep", "panel", "raised", "glow", "party", "party-rim"].map(colour),
    ...(pictured ? [0, 1].map(through) : []),
  ];
  const pairs = [
    ...grounds.flatMap((ground) => [
      ["text", ground, 4.5],
      ["dim", ground, 4.5],
      ["gold", ground, 3],
    ]),
    ["text", colour("edge"), 4.5],
    ["on-fill", colour("fill"), 4.5],
    ...[0, 1, 2, 3, 4, 5].flatMap((slot) =>
      ["top", "bottom"].map((end) => [`text-${slot}`, colour(`${end}-${slot}`), 3]),
    ),
  ];
  return pairs
    .filter(([text, ground, least]) => contrast(colour(text), ground) < least)
    .map(([text, ground]) => `${text} ${contrast(colour(text), ground)} in ${JSON.stringify(palette)}`);
}

test("text reads on every ground, whatever the colours, and over any picture", () => {
  const random = seededRandom(19);
  const any = () =>
    `#${random(2 ** 24)
      .toString(16)
      .padStart(6, "0")}`;
  const awkward = ["#000000", "#ffffff", "#777777", "#808080", "#ff0000", "#00ff00", "#0000ff", "#ffff00"];
  const palettes = [
    ...Object.values(PALETTES),
    ...awkward.flatMap((background) => awkward.map((accent) => ({ background, accent, squares: [accent] }))),
    ...Array.from({ length: 200 }, () => ({
      background: any(),
      accent: any(),
      squares: [any(), any(), any()],
    })),
  ];
  expect(
    palettes.flatMap((palette) => [false, true].flatMap((pictured) => unreadable(palette, pictured))),
  ).toEqual([]);
});

test.each(Object.entries(PALETTES))(
  "%s keeps its background and accent as they were chosen",
  (_, palette) => {
    const style = paletteStyle(palette, false);
    expect([style["--backdrop"], style["--gold"], style["--fill"]]).toEqual([
      palette.background,
      palette.accent,
      palette.accent,
    ]);
  },
);
