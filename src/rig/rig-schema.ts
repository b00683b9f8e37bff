import { z } from "zod";
import { SEATS } from "../../machines/rules/basics.ts";
import { SQUARE_COUNT } from "../../machines/rules/squares.ts";
import type { Words } from "../words/catalogues.ts";
import { COLOUR_ORDERS, MAX_LEDS } from "./wire/messages.ts";
import { DEFAULT_RIG_FILE, DIRECTIONS, type RigFile } from "./wiring.ts";
import { wiringClashes } from "./wiring-clashes.ts";

export const RIG_FILE_VERSION = 1;

type Says = Words["rigFile"];

/** Pins need quotes, so people put them round numbers too. */
function unquoted(value: unknown): unknown {
  return typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
}

/** The kinds of value that a setting can have, each with its complaint. */
function values(says: Says) {
  return {
    pin: z
      .union([z.int().transform((number) => `D${number}`), z.string()], says.notAPin)
      .transform((name) =>
        name
          .trim()
          .toUpperCase()
          .replace(/^(?=\d)/, "D"),
      )
      .pipe(z.string().regex(/^(D([1-4]?\d|5[0-3])|A(\d|1[0-5]))$/, says.notAPin))
      .refine((name) => name !== "D0" && name !== "D1", says.usbPin),
    between(least: number, most: number): z.ZodType<number> {
      const message = says.notBetween(least, most);
      return z.preprocess(unquoted, z.int(message).min(least, message).max(most, message));
    },
    word<const Choices extends readonly string[]>(choices: Choices, tidy: (text: string) => string) {
      const message = says.notOneOf(choices);
      return z.string(message).trim().transform(tidy).pipe(z.enum(choices, message));
    },
    section: <Shape extends z.ZodRawShape>(shape: Shape) =>
      z.strictObject(shape, {
        error: ({ code }) =>
          code === "unrecognized_keys" ? says.unknown(Object.keys(shape)) : says.notASection,
      }),
  };
}

function settings(says: Says) {
  const { pin, between, word, section } = values(says);
  const usual = DEFAULT_RIG_FILE;
  const seatPins = z.array(pin, says.perSeat).length(SEATS.length, says.perSeat);
  const perSquare = says.perSquare(SQUARE_COUNT);
  return section({
    version: z
      .preprocess(unquoted, z.literal(RIG_FILE_VERSION, says.notVersion(RIG_FILE_VERSION)))
      .default(RIG_FILE_VERSION),
    ring: section({
      pin: pin.default(usual.ring.pin),
      leds: between(SQUARE_COUNT, MAX_LEDS).default(usual.ring.leds),
      first_led: between(1, MAX_LEDS).default(usual.ring.firstLed),
      direction: word(DIRECTIONS, (text) => text.toLowerCase().replace(/^(counter|anti)-?/, "anti")).default(
        usual.ring.direction,
      ),
      colour_order: word(COLOUR_ORDERS, (text) => text.toUpperCase()).default(usual.ring.colourOrder),
      brightness: between(1, 100).default(usual.ring.brightness),
      leds_per_square: between(1, MAX_LEDS / SQUARE_COUNT).optional(),
      squares: z
        .array(z.array(between(1, MAX_LEDS), perSquare).min(1, says.emptySquare), perSquare)
        .length(SQUARE_COUNT, perSquare)
        .optional(),
    }).prefault({}),
    buttons: section({
      buzzers: seatPins.default([...usual.buzzers]),
      stops: seatPins.default([...usual.stops]),
      normally_closed: z.array(pin, says.notPins).default([]),
    }).prefault({}),
    lamps: section({
      pins: z
        .array(pin, says.perSeat)
        .refine((pins) => pins.length === 0 || pins.length === SEATS.length, says.perSeatOrNone)
        .default([...usual.lamps]),
    }).prefault({}),
  });
}

/** From a rig file's parsed TOML to the wiring it describes. A setting left out has its default. */
export function rigFileSchema({ rigFile: says }: Words): z.ZodType<RigFile> {
  return settings(says).transform(({ ring, buttons, lamps }, context) => {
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
    for (const [path, message] of wiringClashes(says, rigFile)) {
      context.issues.push({ code: "custom", path, message, input: rigFile });
    }
    return rigFile;
  });
}
