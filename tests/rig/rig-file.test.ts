import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import pins from "../../hardware/pins.json";
import {
  DEFAULT_RIG_FILE,
  parseRigFile,
  readRigFile,
  rigFileText,
  writeRigFile,
} from "../../src/rig/rig-file.ts";
import { rigWarnings, ringCurrentMa } from "../../src/rig/rig-warnings.ts";
import { squareLeds } from "../../src/rig/ring/layout.ts";
import { shippedFile } from "../../src/system/package-root.ts";
import { UserError } from "../../src/system/user-error.ts";
import { program as words } from "../../src/words/en/program.ts";

const folder = mkdtempSync(join(tmpdir(), "bigboard-rig-"));
afterAll(() => rmSync(folder, { recursive: true }));

const parsed = (text) => parseRigFile(words, text, "rig.toml");
const saved = (name) => shippedFile("tests", "saves", "rig-file-1", name);
const oneEach = Array.from({ length: 17 }, (_, index) => `[${index + 3}]`).join(",");

test("the defaults are the pins file's, need no warning, and keep 18 LEDs within USB's 500 mA", () => {
  const { ring, buzzers, stops, lamps } = DEFAULT_RIG_FILE;
  expect({ ring: ring.pin, buzzers, stops, lamps }).toEqual(pins);
  expect([rigWarnings(words, DEFAULT_RIG_FILE), ringCurrentMa(DEFAULT_RIG_FILE)]).toEqual([[], 324]);
  expect(squareLeds(ring).flat()).toEqual(Array.from({ length: 18 }, (_, led) => led));
});

test("rig files of version 1 open", () => {
  expect(readRigFile(words, saved("rig.toml"))).toEqual({
    ring: {
      pin: "D7",
      leds: 60,
      firstLed: 5,
      direction: "anticlockwise",
      colourOrder: "RGB",
      brightness: 10,
      ledsPerSquare: 3,
      squares: null,
    },
    buzzers: ["D4", "D3", "D2"],
    stops: ["D4", "D9", "A5"],
    normallyClosed: ["A5"],
    lamps: ["D10", "D11", "D12"],
  });
  expect(squareLeds(readRigFile(words, saved("rig.toml")).ring).slice(0, 2)).toEqual([
    [4, 3, 2],
    [1, 0, 59],
  ]);
  const listed = readRigFile(words, saved("listed-squares.toml"));
  expect([squareLeds(listed.ring)[0], squareLeds(listed.ring)[17], listed.lamps]).toEqual([
    [23, 0],
    [22],
    [],
  ]);
});

test("a rig file with every part opens", () => {
  expect(readRigFile(words, saved("every-part.toml"))).toMatchObject({
    ring: { faces: false },
    stops: ["D2", "D3", "D4", "D9"],
    piezo: "D5",
    scores: { data: "D11", load: "D12", clock: "D13", modules: 6, brightness: 1 },
    effects: [
      { cue: "whammy", seat: null, pin: "A4", seconds: 2.5, activeLow: false },
      { cue: "buzz", seat: 4, pin: "A5", seconds: 2, activeLow: true },
    ],
  });
});

test("lamps that are left out never get a pin that more seats may have put a button on", () => {
  const lampsFor = (...pins) => parsed(`buttons = { buzzers = [${pins}], stops = [${pins}] }`).lamps;
  expect([lampsFor(2, 3), lampsFor(2, 3, 4, 8)]).toEqual([["A0", "A1"], []]);
});

test.each(["rig.toml", "listed-squares.toml", "every-part.toml"])(
  "%s is written and read back the same",
  (name) => {
    const path = join(folder, "new", name);
    writeRigFile(words, path, readRigFile(words, saved(name)));
    expect(readRigFile(words, path)).toEqual(readRigFile(words, saved(name)));
  },
);

test("wiring that cannot work is not saved over wiring that does", () => {
  const path = join(folder, "kept", "rig.toml");
  writeRigFile(words, path, DEFAULT_RIG_FILE);
  expect(() => writeRigFile(words, path, { ...DEFAULT_RIG_FILE, lamps: ["D2", "A1", "A2"] })).toThrow(
    UserError,
  );
  expect([readFileSync(path, "utf8"), readdirSync(join(folder, "kept"))]).toEqual([
    rigFileText(words, DEFAULT_RIG_FILE),
    ["rig.toml"],
  ]);
});

test.each(["utf8", "utf16le"])("a file that Notepad saved as %s opens", (encoding) => {
  const path = join(folder, "notepad.toml");
  writeFileSync(path, "\ufeff[ring]\r\nleds\u00a0= '24'\r\n", encoding);
  expect(readRigFile(words, path).ring.leds).toBe(24);
});

test("a missing file is the default wiring only where it is optional", () => {
  const path = join(folder, "absent.toml");
  expect(readRigFile(words, path, { optional: true })).toBe(DEFAULT_RIG_FILE);
  expect(() => readRigFile(words, path)).toThrow(/absent\.toml: no such file/);
  expect(() => readRigFile(words, folder, { optional: true })).toThrow(UserError);
});

test("pins and words may be typed loosely", () => {
  const { ring, buzzers } = parsed(`ring = { pin = 7, colour_order = "rgb", direction = "Counter-clockwise" }
    buttons.buzzers = ["d2", "3", " a4 "]`);
  expect([ring.pin, ring.colourOrder, ring.direction, buzzers]).toEqual([
    "D7",
    "RGB",
    "anticlockwise",
    ["D2", "D3", "A4"],
  ]);
});

test.each([
  ["[ring]\npin = D6", /^rig\.toml, line 2: .*like pin = "D6"/],
  ["[ring]\n\nleds = 300", /^rig\.toml, line 3: ring\.leds must be a whole number from 18 to 144\.$/],
  [
    "[ring]\ncolor_order = 'RGB'",
    /line 2: ring\.color_order is not a setting here\. The settings are .*colour_order/,
  ],
  ["leds = 24", /line 1: leds is not a setting here\. The settings are version, ring, buttons, lamps/],
  ["[ring]\ncolour_order = 'GRBW'", /line 2: ring\.colour_order must be one of "GRB"/],
  ["[ring]\npin = 'D1'", /line 2: ring\.pin cannot be D0 or D1/],
  ["[ring]\npin = 'GPIO18'", /line 2: ring\.pin must be a pin as the board labels it/],
  ["[ring]\nfirst_led = 19", /line 2: ring\.first_led is 19, but the ring has 18 LEDs/],
  ["[ring]\nleds = 24\nleds_per_square = 2", /line 3: ring\.leds_per_square needs 36 LEDs/],
  [`[ring]\nleds = 24\nsquares = [[1, 22],${oneEach}]`, /line 3: ring\.squares has a gap in square 1/],
  [`[ring]\nleds = 24\nsquares = [[3],${oneEach}]`, /names LED 3 twice/],
  [`[ring]\nsquares = [[1],${oneEach}]`, /names LED 19, but the ring has 18/],
  [
    "[buttons]\nbuzzers = ['D2', 'D3']",
    /^rig\.toml, line 1: buttons\.stops has 3 pins, but buttons\.buzzers has 2\. List one for each seat/,
  ],
  [
    "[buttons]\nstops = ['D3', 'D9', 'D10']",
    /line 2: buttons\.stops gives D3 to seat 1's stop button, but seat 2's buzzer has it/,
  ],
  ["[ring]\npin = 'D2'", /gives D2 to seat 1's buzzer, but the ring has it/],
  ["[buttons]\nnormally_closed = ['D5']", /line 2: buttons\.normally_closed names D5, which has no button/],
  [
    "[buttons]\nbuzzers = [2, 3, 4, 5, 7, 8, 9]",
    /line 2: buttons\.buzzers must list one pin for each seat, from 1 to 6/,
  ],
  ["[buttons]\nbuzzers = []", /line 2: buttons\.buzzers must list one pin for each seat/],
  [
    "[buttons]\nbuzzers = [2, 3, 4, 5]\nstops = [8]",
    /line 3: buttons\.stops has 1 pin, but buttons\.buzzers has 4/,
  ],
  [
    "[lamps]\npins = ['A0', 'A1']",
    /line 2: lamps\.pins has 2 pins, but buttons\.buzzers has 3.*\[\] for no lamps/,
  ],
  ["[ring]\nfaces = 3", /line 2: ring\.faces must be true or false/],
  ["[sound]\npin = 'D7'", /line 2: sound\.pin must be one of D3, D11, D5, D6/],
  ["[sound]\npin = 'D3'", /line 2: sound\.pin gives D3 to the piezo, but seat 2's buzzer has it/],
  ["[ring]\npin = 7\n[scores]", /line 3: scores\.data gives D7 to the displays' DIN, but the ring has it/],
  ["[effects]\ncue = 'whammy'", /line 1: effects must be written as \[\[effects\]\]/],
  ["[[effects]]\ncue = 'wammy'\npin = 5", /line 2: effects\.cue must be one of .*"whammy"/],
  ["[[effects]]\ncue = 'Whammy'\n[[effects]]\ncue = 'out'\npin = 5", /line 1: effects\.pin must be a pin/],
  [
    "[[effects]]\ncue = 'out'\npin = 5\n[[effects]]\ncue = 'out'\npin = 2",
    /line 6: effects\.pin gives D2 to an effect/,
  ],
  ["[[effects]]\ncue = 'out'\npin = 5\nseconds = 0", /line 4: effects\.seconds must be a number of seconds/],
  [
    "effects = [{ cue = 'out', pin = 5 }, { cue = 'buzz', pin = 5, active_low = 'yes' }]",
    /active_low differs between the effects on D5/,
  ],
  ["version = 2\n[lasers]", /version 2 rig file, from a newer bigboard\. Update/],
])("%j is refused with its place and remedy", (text, message) => {
  expect(() => parsed(text)).toThrow(UserError);
  expect(() => parsed(text)).toThrow(message);
});

test("every size of ring gives each square the same number of LEDs, and no LED to two", () => {
  for (let leds = 18; leds <= 144; leds++) {
    for (const direction of ["clockwise", "anticlockwise"]) {
      const squares = squareLeds({ ...DEFAULT_RIG_FILE.ring, leds, direction, firstLed: 7 });
      const used = new Set(squares.flat().filter((led) => led >= 0 && led < leds));
      expect([used.size, squares[0][0]]).toEqual([18 * Math.floor(leds / 18), 6]);
    }
  }
});

test.each([
  ["buttons.normally_closed = ['D2']", /head start/],
  ["buttons.buzzers = ['D11', 'D12', 'D13']", /D13 also drives the board's own LED/],
  ["buttons.stops = ['A6', 'D9', 'D22']", /cannot use A6, D22/],
  ["effects = [{ cue = 'out', pin = 13 }]", /D13 blinks/],
  ["scores.brightness = 16", /displays can draw 954 mA/],
  ["ring.leds = 144", /2592 mA.*own 5 V supply, or set brightness to 4\./],
])("%j draws a warning", (text, warning) => {
  expect(rigWarnings(words, parsed(text))).toEqual([expect.stringMatching(warning)]);
});
