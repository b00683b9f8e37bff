import type { Clock } from "../../system/clock.ts";
import { tooLittleFault, wiringFault } from "../faults.ts";
import { firmataPin, type PinName } from "../pins.ts";
import { BYTE_MS, type Port } from "../ports/port.ts";
import { extrasPins, usedPins } from "../wiring.ts";
import { type FirmataLine, fiveBoard, pixelStrip, REPORT_VERSION } from "./firmata.ts";
import type { Link, LinkNews, Setup } from "./link.ts";
import { roundTrips } from "./round-trips.ts";
import { type StockContacts, stockContacts } from "./stock-contacts.ts";
import { type StockPainter, stockPainter } from "./stock-painter.ts";
import { heartbeat } from "./ticks.ts";

/** Longer than the largest frame takes, so a query this old was lost. */
const QUERY_LOST_MS = 400;
/** node-pixel has five bits for the pin. */
const LAST_STRIP_PIN = 31;

/**
 * A board with node-pixel's own firmware. Firmata has no ping, so a version query serves as one: its answer shows
 * that the board is alive, and has worked through what was sent before.
 */
export function stockLink(clock: Clock, port: Port, { io, hear }: FirmataLine, news: LinkNews): Link {
  const board = fiveBoard(io);
  const trips = roundTrips();
  let query: { readonly sentAt: number; readonly waiting: (() => void)[] } | null = null;
  let waiting: (() => void)[] = [];
  let heardAt = Number.NEGATIVE_INFINITY;
  let contacts: StockContacts | null = null;
  let painter: StockPainter | null = null;
  let readPins: number[] = [];
  let ended = false;
  /** What firmata-io has made of the last byte. It is acted on outside its parser, whose errors are passed over. */
  const parsed: (() => void)[] = [];

  function ask(): void {
    if (query && clock.now() - query.sentAt < QUERY_LOST_MS) return;
    query = { sentAt: clock.now(), waiting: [...(query?.waiting ?? []), ...waiting] };
    waiting = [];
    port.write(REPORT_VERSION);
  }

  function whenCaughtUp(run: () => void): void {
    waiting.push(run);
    ask();
  }

  function hearAnswer(): void {
    const answered = query;
    if (!answered) return;
    query = null;
    beat.answered();
    trips.add(clock.now() - answered.sentAt);
    for (const run of answered.waiting) run();
    if (waiting.length > 0) ask();
  }

  function tearDown(): void {
    contacts?.stop();
    for (const pin of readPins) io.removeAllListeners(`digital-read-${pin}`);
    query?.waiting.splice(0);
    waiting = [];
    contacts = null;
  }

  function wire(setup: Setup): void {
    const { ring, lamps } = setup.rigFile;
    const numbered = (names: readonly PinName[]) =>
      names.flatMap((name) => {
        const pin = firmataPin(name, io.analogPins);
        return pin === undefined ? [] : [{ name, pin }];
      });
    const fresh = stockContacts(clock, setup, news);
    const inputs = numbered(fresh.pins);
    const lampPins = numbered(lamps).map(({ pin }) => pin);
    for (const pin of lampPins) board.pinMode(pin, io.MODES.OUTPUT);
    for (const { pin } of inputs) board.pinMode(pin, io.MODES.PULLUP);
    for (const { name, pin } of inputs)
      board.digitalRead(pin, (level) => parsed.push(() => fresh.read(name, level === 1, heardAt)));
    readPins = inputs.map(({ pin }) => pin);
    contacts = fresh;

    const lamp = (index: number, on: boolean) => {
      const pin = lampPins[index];
      if (pin !== undefined) board.digitalWrite(pin, Number(on));
    };
    const strip = pixelStrip(board, firmataPin(ring.pin, io.analogPins) ?? 0, ring.leds);
    painter = stockPainter(clock, { write: port.write, lamp, whenCaughtUp }, strip, ring.leds);
    whenCaughtUp(() => {
      fresh.report();
      news.ready();
    });
  }

  const beat = heartbeat(
    clock,
    port,
    () => {
      contacts?.report();
      ask();
    },
    () => news.lost("silent"),
  );
  const stopListening = port.onBytes((bytes) => {
    const now = clock.now();
    // USB hands over several messages at once. Their places in the batch still give their order.
    for (let index = 0; index < bytes.length && !ended; index++) {
      heardAt = Math.min(now, Math.max(heardAt + BYTE_MS / 100, now - (bytes.length - 1 - index) * BYTE_MS));
      hear(bytes.subarray(index, index + 1));
      for (const act of parsed.splice(0)) act();
    }
  });
  io.on("reportversion", () => parsed.push(hearAnswer));
  // It gives its name unasked only when it starts. Answers to the handshake may still come until the setup is done.
  io.on("queryfirmware", () => contacts && parsed.push(() => news.lost("reset")));

  return {
    firmware: "node-pixel",
    referee: null,
    misfit(rigFile) {
      if (extrasPins(rigFile).length > 0) return tooLittleFault(port.path, "node-pixel");
      const { pin } = rigFile.ring;
      if ((firmataPin(pin, io.analogPins) ?? 0) > LAST_STRIP_PIN) return wiringFault(port.path, pin);
      const lacking = usedPins(rigFile).find((name) => firmataPin(name, io.analogPins) === undefined);
      return lacking ? wiringFault(port.path, lacking) : null;
    },
    extras: () => null,
    setUp(setup) {
      tearDown();
      painter?.darken();
      painter = null;
      io.reset();
      whenCaughtUp(() => wire(setup));
    },
    show: (frame) => painter?.show(frame),
    roundTripMs: trips.best,
    end(farewell) {
      ended = true;
      beat.stop();
      stopListening();
      tearDown();
      if (farewell) painter?.darken();
    },
  };
}
