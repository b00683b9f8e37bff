import { z } from "zod";
import { MAX_SEATS, USUAL_SEATS } from "../../machines/rules/basics.ts";
import { SQUARE_COUNT } from "../../machines/rules/squares.ts";
import { CUE_NAMES } from "../protocol/cues.ts";
import type { Words } from "../words/catalogues.ts";
import { TIMER_PINS } from "./pins.ts";
import { COLOUR_ORDERS, MAX_LEDS } from "./wire/messages.ts";
import {
  DEFAULT_RIG_FILE,
  DIRECTIONS,
  type RigFile,
  USUAL_PIEZO,
  usualPodiums,
  usualScores,
} from "./wiring.ts";
import { wiringClashes } from "./wiring-clashes.ts";

export const RIG_FILE_VERSION = 1;

const EFFECT_SECONDS = { least: 0.05, most: 600, usual: 2 };
const MAX_DISPLAY_BRIGHTNESS = 16;

type Says = Words["rigFile"];

/** Pins need quotes, so people put them round numbers too. */
function unquoted(value: unknown): unknown {
  return typeof value === "string" && /^\d+(\.\d+)?$/.test(value) ? Number(value) : value;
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
    flag: z.union([z.boolean(), z.stringbool()], says.notTrueOrFalse),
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

function extrasSettings(says: Says) {
  const { pin, flag, between, word, section } = values(says);
  const usual = usualScores(1);
  const { least, most } = EFFECT_SECONDS;
  const notSeconds = says.notSeconds(least, most);
  const effect = section({
    cue: word(CUE_NAMES, (text) => text.toLowerCase().replace(/[ _]/g, "-")),
    seat: between(1, MAX_SEATS).optional(),
    pin,
    seconds: z
      .preprocess(unquoted, z.number(notSeconds).min(least, notSeconds).max(most, notSeconds))
      .default(EFFECT_SECONDS.usual),
    active_low: flag.default(false),
  }).transform(({ active_low, seat, ...same }) => ({ ...same, seat: seat ?? null, activeLow: active_low }));
  return {
    sound: section({
      pin: pin
        .refine((name) => TIMER_PINS.includes(name), says.notATimerPin(TIMER_PINS))
        .default(USUAL_PIEZO),
    }).optional(),
    scores: section({
      data: pin.default(usual.data),
      load: pin.default(usual.load),
      clock: pin.default(usual.clock),
      modules: between(1, MAX_SEATS).optional(),
      brightness: between(1, MAX_DISPLAY_BRIGHTNESS).default(usual.brightness),
    }).optional(),
    effects: z.array(effect, says.notEffects).default([]),
  };
}

function settings(says: Says) {
  const { pin, flag, between, word, section } = values(says);
  const usual = DEFAULT_RIG_FILE;
  const perSeat = says.perSeat(MAX_SEATS);
  const seatPins = z.array(pin, perSeat).min(1, perSeat).max(MAX_SEATS, perSeat);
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
      faces: flag.optional(),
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
    lamps: section({ pins: z.array(pin, says.notPins).optional() }).prefault({}),
    ...extrasSettings(says),
  });
}

/** From a rig file's parsed TOML to the wiring it describes. A setting left out has its default. */
export function rigFileSchema({ rigFile: says }: Words): z.ZodType<RigFile> {
  return settings(says).transform(({ ring, buttons, lamps, sound, scores, effects }, context) => {
    const seats = buttons.buzzers.length;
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
        ...(ring.faces !== undefined && { faces: ring.faces }),
      },
      buzzers: buttons.buzzers,
      stops: buttons.stops,
      normallyClosed: buttons.normally_closed,
      // Beyond three seats the lamps' usual pins may be buttons', which a lit lamp would short.
      lamps: lamps.pins ?? (seats <= USUAL_SEATS ? usualPodiums(seats).lamps : []),
      ...(sound && { piezo: sound.pin }),
      ...(scores && { scores: { ...scores, modules: scores.modules ?? seats } }),
      ...(effects.length > 0 && { effects }),
    };
    for (const [path, message] of wiringClashes(says, rigFile)) {
      context.issues.push({ code: "custom", path, message, input: rigFile });
    }
    return rigFile;
  });
}
