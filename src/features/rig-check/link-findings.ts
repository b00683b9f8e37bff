import type { Finding } from "../../protocol/rig-check.ts";
import type { RigStatus } from "../../protocol/rig-status.ts";
import type { ListedPort } from "../../rig/ports/serial-ports.ts";
import { benchWords } from "../../words/en.ts";
import { fault, ok, warning } from "./step.ts";

/** An FTDI chip alone may hold a reply for 16 ms. */
const SLOW_ROUND_TRIP_MS = 50;

export function noArduino(ports: readonly ListedPort[]): string {
  const usb = ports.filter(({ path }) => !/ttyS\d/.test(path)).map(({ path }) => path);
  const { noArduino, otherPorts } = benchWords.board;
  return usb.length > 0 ? `${noArduino} ${otherPorts(usb.join(", "))}` : noArduino;
}

export function portFindings(ports: readonly ListedPort[]): Finding[] {
  const arduinos = ports.filter((port) => port.arduino);
  if (arduinos.length === 0) return [fault(noArduino(ports))];
  return arduinos.map(({ path, description }) => ok(benchWords.board.port(path, description)));
}

export function firmwareFindings(firmware: "bigboard" | "node-pixel", roundTripMs: number | null): Finding[] {
  const findings = [
    firmware === "bigboard" ? ok(benchWords.board.ownFirmware) : warning(benchWords.board.stockFirmware),
  ];
  if (roundTripMs === null) return findings;
  const ms = Math.max(1, Math.round(roundTripMs));
  return [
    ...findings,
    roundTripMs <= SLOW_ROUND_TRIP_MS
      ? ok(benchWords.board.roundTrip(ms))
      : warning(benchWords.board.slowTrip(ms)),
  ];
}

/** `ports` is null until they have been listed. */
export function linkFindings(status: RigStatus, ports: readonly ListedPort[] | null = null): Finding[] {
  const { link, firmware, roundTripMs, message } = status;
  if (link !== "connected" || firmware === null)
    return [fault(message), ...(ports ? portFindings(ports) : [])];
  return [ok(message), ...firmwareFindings(firmware, roundTripMs)];
}
