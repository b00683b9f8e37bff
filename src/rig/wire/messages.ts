import { choice, exactly, mask, record, upTo, type Values, whole, wholeOrNull } from "./fields.ts";

export const PROTOCOL_VERSION = 1;
export const FIRMWARE_NAME = "bigboard";
export const BAUD = 57_600;
export const MAX_LEDS = 144;
export const MAX_WINDOW_ID = 16_383;
export const HOPS_PER_CHUNK = 20;
export const SQUARES_PER_CHUNK = 6;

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

/** From host to board, as docs/protocol.md describes them. On the wire, each begins with a `seq` byte. */
export const COMMANDS = {
  identify: { code: 0x01, fields: {} },
  ping: { code: 0x02, fields: {} },
  hold: { code: 0x03, fields: { silenceMs: whole(3) } },
  release: { code: 0x04, fields: {} },
  wiring: {
    code: 0x05,
    fields: {
      ringPin: whole(1),
      leds: led,
      order: choice(COLOUR_ORDERS),
      buzzerPins: exactly(3, optionalPin),
      stopPins: exactly(3, optionalPin),
      normallyClosedBuzzers: seats,
      normallyClosedStops: seats,
      lampPins: exactly(3, optionalPin),
    },
  },
  squares: {
    code: 0x06,
    fields: { firstSquare: whole(1), runs: upTo(SQUARES_PER_CHUNK, record({ first: led, count: led })) },
  },
  paint: { code: 0x07, fields: { first: led, count: led, colour } },
  show: { code: 0x08, fields: { checksum } },
  lamps: { code: 0x09, fields: { seats } },
  openBuzzers: {
    code: 0x0a,
    fields: {
      window,
      seats,
      ms: whole(3),
      lockoutMs: whole(2),
      deafMs: exactly(3, whole(2)),
      gatherMs: whole(2),
      lamp: flag,
      draw: whole(1),
    },
  },
  buzz: { code: 0x0b, fields: { window, seat, atUs: boardUs } },
  schedule: { code: 0x0c, fields: { firstHop: whole(2), squares: upTo(HOPS_PER_CHUNK, whole(1)) } },
  spin: {
    code: 0x0d,
    fields: {
      window,
      seat,
      hops: whole(2),
      checksum,
      hopUs: whole(4),
      ms: whole(3),
      colour,
      restColour: colour,
    },
  },
  stop: { code: 0x0e, fields: { window, hop } },
  close: { code: 0x0f, fields: { window } },
  heard: { code: 0x10, fields: { seat, button, atUs: boardUs } },
  watch: { code: 0x11, fields: { on: flag } },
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
  buzzed: {
    code: 0x44,
    fields: { window, seat: wholeOrNull(1), tie: flag, atUs: boardUs, behindUs: exactly(3, wholeOrNull(3)) },
  },
  hopped: { code: 0x45, fields: { window, hop, atUs: boardUs } },
  stopped: { code: 0x46, fields: { window, hop, by: choice(["time", "button", "host"]), atUs: boardUs } },
  pressed: { code: 0x47, fields: { seat, button, atUs: boardUs } },
  pinChanged: { code: 0x48, fields: { pin: whole(1), low: flag, bounceUs: whole(3), edges: whole(1) } },
} as const;

type Messages<Table extends Record<string, { fields: unknown }>> = {
  [Kind in keyof Table]: { readonly kind: Kind } & Values<Table[Kind]["fields"]>;
}[keyof Table];

export type WireCommand = Messages<typeof COMMANDS>;
export type Report = Messages<typeof REPORTS>;
export type WireCommandOf<Kind extends WireCommand["kind"]> = Extract<WireCommand, { kind: Kind }>;
export type ReportOf<Kind extends Report["kind"]> = Extract<Report, { kind: Kind }>;
