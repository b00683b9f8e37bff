import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { printedFace } from "../../../src/features/printed-face/printed-face.ts";
import { checkRuleset, loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { toRulesetFile } from "../../../src/formats/rulesets/schema.ts";
import { ENCLOSURE_SQUARE_MM } from "../../../src/protocol/printed-face.ts";
import { DEFAULT_RIG_FILE } from "../../../src/rig/wiring.ts";
import { program as words } from "../../../src/words/en/program.ts";
import { runProgram } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";

const PROP = loadRuleset("prop");
const print = (size = {}, rules = PROP, ring = {}) =>
  printedFace(words, rules, { ...DEFAULT_RIG_FILE.ring, ...ring }, { paper: "a4", ...size });
const all = (svg, name) =>
  [...svg.matchAll(new RegExp(`<${name} ([^>]*)>([^<]*)`, "g"))].map(([, attributes, text]) => ({
    ...Object.fromEntries(
      [...attributes.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, key, value]) => [
        key,
        Number.isNaN(Number(value)) ? value : Number(value),
      ]),
    ),
    text,
  }));

function propWith(change) {
  const file = structuredClone(toRulesetFile(PROP));
  change(file);
  return checkRuleset(file, "", "");
}

describe("the grid", () => {
  it("has the enclosure's size on one sheet, with each square's face in its own well", () => {
    const scad = readFileSync("hardware/enclosure/board-face.scad", "utf8");
    const setting = (name) => Number(new RegExp(`^${name} = (\\d+)`, "m").exec(scad)[1]);
    expect(ENCLOSURE_SQUARE_MM).toBe((1000 / setting("leds_per_metre")) * setting("leds_per_square"));
    for (const [paper, width] of [
      ["a4", 297],
      ["letter", 279.4],
    ]) {
      const [page, ...more] = print({ paper });
      expect(more).toEqual([]);
      const [sheet, face] = all(page, "svg");
      expect([sheet.width, Number(sheet.viewBox.split(" ")[2])]).toEqual([`${width}mm`, width]);
      expect(face).toMatchObject({ width: 202, height: 168.67, viewBox: "0.00 0.00 202.00 168.67" });
      const inWell = (column, row) =>
        all(page, "text")
          .filter(
            (text) =>
              text["font-weight"] &&
              Math.floor(text.x / 33.5) === column &&
              Math.floor(text.y / 33.5) === row,
          )
          .map(({ text }) => text)
          .join(" ");
      expect([inWell(3, 0), inWell(5, 2), inWell(3, 4), inWell(0, 1)]).toEqual([
        "$3,000",
        "$500 + a spin",
        "Big Bucks",
        "$200 + a spin",
      ]);
    }
  });

  it.each(["a4", "letter"])(
    "is cut into tiles that cover it once, unscaled and inside the margins of %s",
    (paper) => {
      const tiles = print({ paper, squareMm: 100 }).map((page) => all(page, "svg"));
      const views = tiles.map(([, tile]) => tile.viewBox.split(" ").map(Number));
      expect(new Set(views.map(String)).size).toBe(tiles.length);
      expect(views.reduce((area, [, , width, height]) => area + width * height, 0)).toBeCloseTo(
        602 * 502,
        -2,
      );
      tiles.forEach(([sheet, tile], index) => {
        expect([tile.width, tile.height]).toEqual(views[index].slice(2));
        expect(
          Math.min(tile.x, Number.parseFloat(sheet.height) - tile.y - tile.height),
        ).toBeGreaterThanOrEqual(8);
      });
    },
  );
});

it.each([
  [{ leds: 18 }, 60],
  [{ leds: 24 }, 60],
  [{ leds: 24, direction: "anticlockwise", firstLed: 23 }, 60],
])("marks the LEDs of a ring %j where they lie, clockwise from the top", (ring, degrees) => {
  const [page] = print({ ringMm: 66 }, PROP, ring);
  const centre = all(page, "svg")[1].width / 2;
  const marks = all(page, "circle").map(({ cx, cy }) => [cx - centre, centre - cy]);
  expect(marks.map((mark) => Math.round(Math.hypot(...mark)))).toEqual(Array(18).fill(33));
  const bearings = marks.map((mark) => Math.round((Math.atan2(...mark) * 180) / Math.PI));
  expect([bearings[0], bearings[3]].map(Math.abs)).toEqual([0, degrees]);
  expect(bearings[1]).toBe(360 / ring.leds);
});

it.each([
  [
    "two things on a square",
    (file) => (file.round1.squares[2][0] = "100"),
    /round 1, square 2 shows both "100" and "750"/,
  ],
  [
    "another board in round 2",
    (file) => (file.round2.squares[2] = ["9", "9", "W"]),
    /Square 2 shows "750" in round 1 and "9" in round 2/,
  ],
  ...["prize", "add-a-one", "double"].map((face) => [
    face,
    (file) => (file.round2.squares[2] = [face, face, "W"]),
    new RegExp(`round 2, square 2 has the face "${face}"`),
  ]),
])("refuses %s, with the cause", (_, change, cause) => {
  expect(() => print({}, propWith(change))).toThrow(cause);
});

it("prints a title as text, and a square that is always a Whammy", () => {
  const rules = propWith((file) => {
    file.title = "<script>&";
    file.round1.squares[2] = file.round2.squares[2] = ["W", "W", "W"];
  });
  const texts = all(print({}, rules)[0], "text").map(({ text }) => text);
  expect(texts).toEqual(expect.arrayContaining(["&lt;script&gt;&amp;", "Whammy"]));
});

it("is a command, which writes nothing for a board that it refuses", async () => {
  const out = scratchFolder();
  const face = (...flags) => runProgram(["face", "--out", out, "--data", out, ...flags]);
  expect(await face("--rules", "tv")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^".*" cannot be printed\..*\n$/),
  });
  expect((await face("--ring", "200", "--paper", "letter")).code).toBe(0);
  expect(readdirSync(out)).toEqual(["prop-letter-1.svg", "prop-letter-2.svg"]);
});
