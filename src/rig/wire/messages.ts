import { choice, exactly, mask, record, upTo, type Values, whole, wholeOrNull } from "./fields.ts";

export const PROTOCOL_VERSION = 1;
/** The first revision knows the codes up to `watch`, and three seats. */
export const REVISION = 2;
export const SHORT_FORM_SEATS = 3;
export const LONG_FORM_SEATS = 6;
export const FIRMWARE_NAME = "bigboard";
export const BAUD = 57_600;
export const MAX_LEDS = 144;
export const MAX_WINDOW_ID = 16_383;
export const HOPS_PER_CHUNK = 20;
export const SQUARES_PER_CHUNK = 6;
export const SETS_PER_CHUNK = 8;
const MAX_NOTES = 8;

/** As Firmata numbers them. */
export const PIN_MODES = { INPUT: 0, OUTPUT: 1, PWM: 3, PULLUP: 0x0b } as const;

/** The first three are numbered as node-pixel numbers them. */
export const COLOUR_ORDERS = ["GRB", "RGB", "BRG", "RBG", "GBR", "BGR"] as const;
export type ColourOrder = (typeof COLOUR_ORDERS)[number];

const flag = choice([false, true]);
const seq = whole(1);
const seat = whole(1);
const seats = mask(1, 1);
const button = choice(["buzzer", "stop"]);
const optionalPin = wholeOrNull(1);
const led = whole(2);
const window = whole(2);
const hop = whole(3);
const checksum = whole(3);
/** 0xRRGGBB. */
const colour = whole(4);
/** Microseconds on the board's clock, which wraps at 2^32. */
const boardUs = whole(5);

const wiringOf = (count: number) => ({
  ringPin: whole(1),
  leds: led,
  order: choice(COLOUR_ORDERS),
  buzzerPins: exactly(count, optionalPin),
  stopPins: exactly(count, optionalPin),
  normallyClosedBuzzers: seats,
  normallyClosedStops: seats,
  lampPins: exactly(count, optionalPin),
});
const openingOf = (count: number) => ({
  window,
  seats,
  ms: whole(3),
  lockoutMs: whole(2),
  deafMs: exactly(count, whole(2)),
  gatherMs: whole(2),
  lamp: flag,
  draw: whole(1),
});
const rulingOf = (count: number) => ({
  window,
  seat: wholeOrNull(1),
  tie: flag,
  atUs: boardUs,
  behindUs: exactly(count, wholeOrNull(3)),
});
const spin = {
  window,
  seat,
  hops: whole(2),
  checksum,
  hopUs: whole(4),
  ms: whole(3),
  colour,
  restColour: colour,
};

/** From host to board, as docs/protocol.md describes them. On the wire, each begins with a `seq` byte. */
export const COMMANDS = {
  identify: { code: 0x01, fields: {} },
  ping: { code: 0x02, fields: {} },
  hold: { code: 0x03, fields: { silenceMs: whole(3) } },
  release: { code: 0x04, fields: {} },
  wiring: { code: 0x05, fields: wiringOf(SHORT_FORM_SEATS) },
  squares: {
    code: 0x06,
    fields: { firstSquare: whole(1), runs: upTo(SQUARES_PER_CHUNK, record({ first: led, count: led })) },
  },
  paint: { code: 0x07, fields: { first: led, count: led, colour } },
  show: { code: 0x08, fields: { checksum } },
  lamps: { code: 0x09, fields: { seats } },
  openBuzzers: { code: 0x0a, fields: openingOf(SHORT_FORM_SEATS) },
  buzz: { code: 0x0b, fields: { window, seat, atUs: boardUs } },
  schedule: { code: 0x0c, fields: { firstHop: whole(2), squares: upTo(HOPS_PER_CHUNK, whole(1)) } },
  spin: { code: 0x0d, fields: spin },
  stop: { code: 0x0e, fields: { window, hop } },
  close: { code: 0x0f, fields: { window } },
  heard: { code: 0x10, fields: { seat, button, atUs: boardUs } },
  watch: { code: 0x11, fields: { on: flag } },
  askRevision: { code: 0x12, fields: {} },
  holdBare: { code: 0x13, fields: { silenceMs: whole(3) } },
  wiringSix: { code: 0x14, fields: wiringOf(LONG_FORM_SEATS) },
  openBuzzersSix: { code: 0x15, fields: openingOf(LONG_FORM_SEATS) },
  faces: { code: 0x16, fields: { firstSet: whole(1), whammies: upTo(SETS_PER_CHUNK, mask(3, 1)) } },
  faceColours: {
    code: 0x17,
    fields: { whammy: colour, whammyLight: colour, glow: colour, whammyGlow: colour },
  },
  spinFaces: { code: 0x18, fields: { ...spin, hopsPerSet: whole(1) } },
  extras: {
    code: 0x19,
    fields: {
      piezoPin: optionalPin,
      dataPin: optionalPin,
      clockPin: optionalPin,
      loadPin: optionalPin,
      modules: whole(1),
    },
  },
  digits: { code: 0x1a, fields: { register: whole(1), values: upTo(LONG_FORM_SEATS, whole(2)) } },
  tune: { code: 0x1b, fields: { notes: upTo(MAX_NOTES, record({ hz: whole(2), centiseconds: whole(1) })) } },
  spare: { code: 0x1c, fields: { pin: whole(1), mode: whole(1), value: whole(2) } },
} as const;

/** From board to host. */
export const REPORTS = {
  hello: { code: 0x41, fields: { protocol: whole(1), bootId: whole(2) } },
  status: {
    code: 0x42,
    fields: {
      seq,
      bootId: whole(2),
      nowUs: boardUs,
      held: flag,
      window,
      buzzersDown: seats,
      stopsDown: seats,
      lowPins: mask(3, 0),
    },
  },
  ack: { code: 0x43, fields: { seq, result: choice(["ok", "not-held", "invalid", "mismatch", "busy"]) } },
  buzzed: { code: 0x44, fields: rulingOf(SHORT_FORM_SEATS) },
  hopped: { code: 0x45, fields: { window, hop, atUs: boardUs } },
  stopped: { code: 0x46, fields: { window, hop, by: choice(["time", "button", "host"]), atUs: boardUs } },
  pressed: { code: 0x47, fields: { seat, button, atUs: boardUs } },
  pinChanged: { code: 0x48, fields: { pin: whole(1), low: flag, bounceUs: whole(3), edges: whole(1) } },
  revision: { code: 0x49, fields: { revision: whole(1) } },
  buzzedSix: { code: 0x4a, fields: rulingOf(LONG_FORM_SEATS) },
} as const;

type Messages<Table extends Record<string, { fields: unknown }>> = {
  [Kind in keyof Table]: { readonly kind: Kind } & Values<Table[Kind]["fields"]>;
}[keyof Table];

export type WireCommand = Messages<typeof COMMANDS>;
export type Report = Messages<typeof REPORTS>;
export type WireCommandOf<Kind extends WireCommand["kind"]> = Extract<WireCommand, { kind: Kind }>;
export type ReportOf<Kind extends Report["kind"]> = Extract<Report, { kind: Kind }>;
