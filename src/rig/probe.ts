import { type Clock, systemClock } from "../system/clock.ts";
import type { Words } from "../words/catalogues.ts";
import { type Fault, isFault, withBoardNamed } from "./faults.ts";
import type { Greeting } from "./link/handshake.ts";
import type { Port, PortSource } from "./ports/port.ts";
import { openSerialPort } from "./ports/serial-ports.ts";
import type { OtherBoard } from "./ports/usb-ids.ts";
import { PROTOCOL_VERSION } from "./wire/messages.ts";

const TIMED_TRIPS = 5;
const TRIP_LOST_MS = 500;

export type Probe =
  | {
      readonly ok: true;
      readonly firmware: Greeting["firmware"];
      readonly name: string;
      /** Our protocol's version, or Firmata's for stock firmware. */
      readonly version: string;
      readonly roundTripMs: number;
    }
  | { readonly ok: false; readonly cause: Fault["cause"]; readonly message: string };

interface Probing {
  readonly clock?: Clock;
  readonly open?: PortSource["open"];
  /** What the port's USB ids say that it is. */
  readonly board?: OtherBoard | undefined;
}

async function shortestTrip(clock: Clock, port: Port, { line }: Greeting): Promise<number> {
  const { REPORT_VERSION } = await import("./link/firmata.ts");
  const trips: number[] = [];
  const stopListening = port.onBytes(line.hear);
  while (trips.length < TIMED_TRIPS) {
    const sentAt = clock.now();
    await new Promise<void>((resolve) => {
      const answered = () => {
        cancel();
        line.io.off("reportversion", answered);
        resolve();
      };
      const cancel = clock.after(TRIP_LOST_MS, answered);
      line.io.on("reportversion", answered);
      port.write(REPORT_VERSION);
    });
    trips.push(clock.now() - sentAt);
  }
  stopListening();
  // The first answer may belong to the handshake.
  return Math.round(Math.min(...trips.slice(1)) * 10) / 10;
}

/** Opens one port, finds out what is on it, and closes it again. */
export async function probePort(
  words: Words,
  path: string,
  { clock = systemClock, open = openSerialPort, board }: Probing = {},
): Promise<Probe> {
  const { handshake } = await import("./link/handshake.ts");
  const failed = ({ cause, phrase }: Fault): Probe => ({ ok: false, cause, message: phrase(words) });
  const port = await open(path);
  if (isFault(port)) return failed(port);
  try {
    const greeting = await new Promise<Greeting | Fault>((resolve) => handshake(clock, port, resolve));
    if (isFault(greeting)) return failed(withBoardNamed(greeting, path, board));
    const { firmware, line } = greeting;
    const { major, minor } = line.io.version;
    return {
      ok: true,
      firmware,
      name: line.io.firmware.name ?? firmware,
      version: firmware === "bigboard" ? `protocol ${PROTOCOL_VERSION}` : `Firmata ${major}.${minor}`,
      roundTripMs: await shortestTrip(clock, port, greeting),
    };
  } finally {
    await port.close();
  }
}
