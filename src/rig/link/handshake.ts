import type { Cancel, Clock } from "../../system/clock.ts";
import {
  type Fault,
  openFault,
  otherDeviceFault,
  otherFirmwareFault,
  otherVersionFault,
  silentFault,
} from "../faults.ts";
import type { Port } from "../ports/port.ts";
import { encodeCommand, reportReader } from "../wire/frames.ts";
import { FIRMWARE_NAME, PROTOCOL_VERSION } from "../wire/messages.ts";
import { type FirmataLine, firmataLine, QUERY_FIRMWARE, REPORT_VERSION } from "./firmata.ts";
import { boardTicks } from "./ticks.ts";

/** Opening a port resets most boards, and some bootloaders stay put for as long as bytes keep coming. */
const BOOTLOADER_MS = 2000;
const ASK_AGAIN_MS = 200;
/** Stock firmware blinks its version for about three seconds before it listens. */
const GIVE_UP_MS = 8000;
/** A name has no checksum, so one that we cannot use must be heard this often to be believed. */
const NAME_HEARINGS = 3;
/** So many hellos in a row are not lost to noise. */
const NAMES_WITHOUT_HELLO = 10;
const STOCK_NAME = /node_pixel_firmata/i;
const QUERY_ANALOG_MAPPING = Uint8Array.of(0xf0, 0x69, 0xf7);
/** The first revision answers that it knows no such command. */
const REVISION_SEQ = 127;
const ASK_REVISION = encodeCommand({ kind: "askRevision" }, REVISION_SEQ);
const WHO_ARE_YOU = [REPORT_VERSION, QUERY_FIRMWARE, encodeCommand({ kind: "identify" }, 0)];

/** A board that has said what it is. */
export type Greeting =
  | {
      readonly firmware: "bigboard";
      readonly line: FirmataLine;
      readonly bootId: number;
      readonly revision: number;
    }
  | { readonly firmware: "node-pixel"; readonly line: FirmataLine };

/** Asks until the device on `port` is known, or has had long enough. */
export function handshake(clock: Clock, port: Port, done: (outcome: Greeting | Fault) => void): Cancel {
  const line = firmataLine(port);
  const { io } = line;
  const readReports = reportReader();
  const names: string[] = [];
  let bootId: number | null = null;
  let revision: number | null = null;
  let mapped = false;
  let heardBytes = 0;
  let waitedMs = 0;
  let askAtMs = BOOTLOADER_MS;

  const isStock = () => names.some((name) => STOCK_NAME.test(name));
  const timesHeard = (name: string) => names.filter((each) => each === name).length;

  /** Stock firmware is not asked its name again, since a name after the handshake is taken for a restart. */
  function ask(): void {
    if (isStock()) io.analogPins = [];
    for (const query of isStock() ? [QUERY_ANALOG_MAPPING] : WHO_ARE_YOU) port.write(query);
    if (bootId !== null) port.write(ASK_REVISION);
  }

  function verdict(): Greeting | Fault | null {
    if (bootId !== null)
      return io.isReady && revision !== null ? { firmware: "bigboard", line, bootId, revision } : null;
    if (mapped) return { firmware: "node-pixel", line };
    if (timesHeard(FIRMWARE_NAME) >= NAMES_WITHOUT_HELLO)
      return otherVersionFault(port.path, null, PROTOCOL_VERSION);
    if (isStock() || names.includes(FIRMWARE_NAME)) return null;
    const other = names.find((name) => timesHeard(name) >= NAME_HEARINGS);
    return other === undefined ? null : otherFirmwareFault(port.path, other);
  }

  function hear(bytes: Uint8Array): void {
    heardBytes += bytes.length;
    line.hear(bytes);
    const reports = readReports(bytes);
    const hello = reports.findLast((report) => report.kind === "hello");
    if (hello && hello.protocol !== PROTOCOL_VERSION) {
      finish(otherVersionFault(port.path, hello.protocol, PROTOCOL_VERSION));
      return;
    }
    if (hello && bootId === null) port.write(ASK_REVISION);
    bootId = hello?.bootId ?? bootId;
    for (const report of reports) {
      if (report.kind === "revision") revision = report.revision;
      if (report.kind === "ack" && report.seq === REVISION_SEQ && report.result === "invalid") revision = 1;
    }
    const outcome = verdict();
    if (outcome) finish(outcome);
  }

  function tick(elapsedMs: number): void {
    waitedMs += elapsedMs;
    if (waitedMs >= GIVE_UP_MS) finish(heardBytes > 0 ? otherDeviceFault(port.path) : silentFault(port.path));
    else if (waitedMs >= askAtMs) {
      askAtMs = waitedMs + ASK_AGAIN_MS;
      ask();
    }
  }

  const onVersion = () => {
    askAtMs = Math.min(askAtMs, waitedMs + ASK_AGAIN_MS);
  };
  const onName = () => {
    const wasStock = isStock();
    names.push(io.firmware.name ?? "");
    if (isStock() && !wasStock) ask();
  };
  const onMapping = () => {
    mapped = isStock();
  };
  io.on("reportversion", onVersion).on("queryfirmware", onName).on("analog-mapping-query", onMapping);
  const listening = [
    port.onBytes(hear),
    port.onGone(() => finish(openFault(port.path, "no such device"))),
    boardTicks(clock, port, tick),
  ];

  function cancel(): void {
    for (const stop of listening) stop();
    io.off("reportversion", onVersion).off("queryfirmware", onName).off("analog-mapping-query", onMapping);
  }

  function finish(outcome: Greeting | Fault): void {
    cancel();
    done(outcome);
  }

  ask();
  return cancel;
}
