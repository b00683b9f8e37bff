import { z } from "zod";
import defaultPins from "../../hardware/pins.json" with { type: "json" };
import { SEATS } from "../../machines/rules/basics.ts";
import { SQUARE_COUNT } from "../../machines/rules/squares.ts";
import type { PinName } from "./pins.ts";
import { COLOUR_ORDERS, type ColourOrder, MAX_LEDS } from "./wire/messages.ts";

export const RIG_FILE_VERSION = 1;
export const DIRECTIONS = ["clockwise", "anticlockwise"] as const;

/** 18 LEDs in white then draw about 325 mA, which leaves room for the board and lamps in USB's 500. */
const DEFAULT_BRIGHTNESS_PERCENT = 30;

/** LEDs count from 1, starting where the data wire goes in. */
export interface RingLayout {
  readonly pin: PinName;
  readonly leds: number;
  /** Where square 1 begins. */
  readonly firstLed: number;
  /** The way the LEDs' numbers run, seen from the front. */
  readonly direction: (typeof DIRECTIONS)[number];
  readonly colourOrder: ColourOrder;
  /** The cap on every colour, in percent. */
  readonly brightness: number;
  /** Squares follow each other with no gap. Null spreads them evenly over all the LEDs. */
  readonly ledsPerSquare: number | null;
  /** Each square's LEDs, which overrides `firstLed`, `direction` and `ledsPerSquare`. */
  readonly squares: readonly (readonly number[])[] | null;
}

/** How one prop is wired. Lists of pins run from seat 1 to seat 3. */
export interface RigFile {
  readonly ring: RingLayout;
  readonly buzzers: readonly PinName[];
  /** A seat's stop may be its buzzer's pin: one button then serves as both. */
  readonly stops: readonly PinName[];
  /** The buttons that open their circuit when pressed. */
  readonly normallyClosed: readonly PinName[];
  /** Empty when the podiums have no lamps. */
  readonly lamps: readonly PinName[];
}

export function usedPins({ ring, buzzers, stops, lamps }: RigFile): PinName[] {
  return [...new Set([ring.pin, ...buzzers, ...stops, ...lamps])];
}

const PIN_EXAMPLE = 'must be a pin as the board labels it, in quotes, such as "D6" or "A0"';

const pin = z
  .union([z.int().transform((number) => `D${number}`), z.string()], PIN_EXAMPLE)
  .transform((name) =>
    name
      .trim()
      .toUpperCase()
      .replace(/^(?=\d)/, "D"),
  )
  .pipe(z.string().regex(/^(D([1-4]?\d|5[0-3])|A(\d|1[0-5]))$/, PIN_EXAMPLE))
  .refine((name) => name !== "D0" && name !== "D1", "cannot be D0 or D1, which carry the USB link");

const PER_SEAT = 'must list three pins, one for each seat, such as ["D2", "D3", "D4"]';
const seatPins = z.array(pin, PER_SEAT).length(SEATS.length, PER_SEAT);

/** Pins need quotes, so people put them round numbers too. */
function unquoted(value: unknown): unknown {
  return typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
}

function between(least: number, most: number): z.ZodType<number> {
  const message = `must be a whole number from ${least} to ${most}`;
  return z.preprocess(unquoted, z.int(message).min(least, message).max(most, message));
}

function word<const Words extends readonly string[]>(words: Words, tidy: (text: string) => string) {
  const message = `must be one of ${words.map((each) => `"${each}"`).join(", ")}`;
  return z.string(message).trim().transform(tidy).pipe(z.enum(words, message));
}

function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `is not a setting here. The settings are ${Object.keys(shape).join(", ")}`
        : "must be a section, with its name in square brackets",
  });
}

const PER_SQUARE = `must hold ${SQUARE_COUNT} lists of LEDs, one for each square, such as [[1, 2], [3, 4], ...]`;

const stored = section({
  version: z
    .preprocess(unquoted, z.literal(RIG_FILE_VERSION, `must be ${RIG_FILE_VERSION}`))
    .default(RIG_FILE_VERSION),
  ring: section({
    pin: pin.default(defaultPins.ring),
    leds: between(SQUARE_COUNT, MAX_LEDS).default(SQUARE_COUNT),
    first_led: between(1, MAX_LEDS).default(1),
    direction: word(DIRECTIONS, (text) => text.toLowerCase().replace(/^(counter|anti)-?/, "anti")).default(
      "clockwise",
    ),
    colour_order: word(COLOUR_ORDERS, (text) => text.toUpperCase()).default("GRB"),
    brightness: between(1, 100).default(DEFAULT_BRIGHTNESS_PERCENT),
    leds_per_square: between(1, MAX_LEDS / SQUARE_COUNT).optional(),
    squares: z
      .array(z.array(between(1, MAX_LEDS), PER_SQUARE).min(1, "needs at least one LED"), PER_SQUARE)
      .length(SQUARE_COUNT, PER_SQUARE)
      .optional(),
  }).prefault({}),
  buttons: section({
    buzzers: seatPins.default(defaultPins.buzzers),
    stops: seatPins.default(defaultPins.stops),
    normally_closed: z.array(pin, 'must be a list of pins, such as ["D2"]').default([]),
  }).prefault({}),
  lamps: section({
    pins: z
      .array(pin, PER_SEAT)
      .refine(
        (pins) => pins.length === 0 || pins.length === SEATS.length,
        `${PER_SEAT}, or be [] for no lamps`,
      )
      .default(defaultPins.lamps),
  }).prefault({}),
});

/** A setting that cannot work, by its path in the file. */
type Clash = readonly [path: string[], message: string];

/** The LEDs of a list that do not come straight after another of it, on a ring of `count`. */
export function runStarts(leds: readonly number[], count: number): number[] {
  return leds.filter((led) => !leds.some((other) => (led - other + count) % count === 1));
}

function ringClashes({ leds, firstLed, ledsPerSquare, squares }: RingLayout): Clash[] {
  const clashes: Clash[] = [];
  const clash = (key: string, message: string) => clashes.push([["ring", key], message]);
  if (firstLed > leds)
    clash("first_led", `is ${firstLed}, but the ring has ${leds} LEDs. Lower it, or raise leds`);
  if (ledsPerSquare && ledsPerSquare * SQUARE_COUNT > leds) {
    clash(
      "leds_per_square",
      `needs ${ledsPerSquare * SQUARE_COUNT} LEDs, but the ring has ${leds}. Raise leds`,
    );
  }
  const listed = squares?.flat() ?? [];
  const beyond = listed.find((led) => led > leds);
  if (beyond) clash("squares", `names LED ${beyond}, but the ring has ${leds}. Correct it, or raise leds`);
  const twice = listed.find((led, index) => listed.indexOf(led) !== index);
  if (twice) clash("squares", `names LED ${twice} twice. Give each LED to one square`);
  const split = squares?.findIndex((run) => runStarts(run, leds).length !== 1) ?? -1;
  if (split >= 0 && !twice)
    clash("squares", `has a gap in square ${split + 1}. List LEDs that follow each other`);
  return clashes;
}

function pinClashes({ ring, buzzers, stops, lamps, normallyClosed }: RigFile): Clash[] {
  const uses = [
    { pin: ring.pin, use: "the ring", path: ["ring", "pin"] },
    ...buzzers.map((pin, index) => ({
      pin,
      use: `seat ${index + 1}'s buzzer`,
      path: ["buttons", "buzzers"],
    })),
    ...stops
      .map((pin, index) => ({ pin, use: `seat ${index + 1}'s stop button`, path: ["buttons", "stops"] }))
      .filter(({ pin }, index) => pin !== buzzers[index]),
    ...lamps.map((pin, index) => ({ pin, use: `seat ${index + 1}'s lamp`, path: ["lamps", "pins"] })),
  ];
  const shared = uses.flatMap((later): Clash[] => {
    const first = uses.find(({ pin }) => pin === later.pin);
    if (!first || first === later) return [];
    return [[later.path, `gives ${later.pin} to ${later.use}, but ${first.use} has it. Move one of them`]];
  });
  const stray = normallyClosed
    .filter((pin) => !buzzers.includes(pin) && !stops.includes(pin))
    .map((pin): Clash => [["buttons", "normally_closed"], `names ${pin}, which has no button. Remove it`]);
  return [...shared, ...stray];
}

/** From a rig file's parsed TOML to the wiring it describes. A setting left out has its default. */
export const rigFileSchema: z.ZodType<RigFile> = stored.transform(({ ring, buttons, lamps }, context) => {
  const rigFile: RigFile = {
    ring: {
      pin: ring.pin,
      leds: ring.leds,
      firstLed: ring.first_led,
      direction: ring.direction,
      colourOrder: ring.colour_order,
      brightness: ring.brightness,
      ledsPerSquare: ring.leds_per_square ?? null,
      squares: ring.squares ?? null,
    },
    buzzers: buttons.buzzers,
    stops: buttons.stops,
    normallyClosed: buttons.normally_closed,
    lamps: lamps.pins,
  };
  for (const [path, message] of [...ringClashes(rigFile.ring), ...pinClashes(rigFile)]) {
    context.issues.push({ code: "custom", path, message, input: rigFile });
  }
  return rigFile;
});
