import type { Finding } from "../../protocol/rig-check.ts";
import type { RigStatus } from "../../protocol/rig-status.ts";
import type { ListedPort } from "../../rig/ports/usb-ids.ts";
import type { Words } from "../../words/catalogues.ts";
import { fault, ok, warning } from "./step.ts";

/** An FTDI chip alone may hold a reply for 16 ms. */
const SLOW_ROUND_TRIP_MS = 50;

export function noArduino(words: Words, ports: readonly ListedPort[]): string {
  const usb = ports.filter(({ path }) => !/ttyS\d/.test(path)).map(({ path }) => path);
  const { noArduino, otherPorts } = words.rigCheck.board;
  return usb.length > 0 ? `${noArduino} ${otherPorts(usb.join(", "))}` : noArduino;
}

export function portFindings(words: Words, ports: readonly ListedPort[]): Finding[] {
  const arduinos = ports.filter((port) => port.arduino);
  if (arduinos.length === 0) return [fault(noArduino(words, ports))];
  return arduinos.map(({ path, description }) => ok(words.rigCheck.board.port(path, description)));
}

export function firmwareFindings(
  words: Words,
  firmware: "bigboard" | "node-pixel",
  roundTripMs: number | null,
): Finding[] {
  const findings = [
    firmware === "bigboard"
      ? ok(words.rigCheck.board.ownFirmware)
      : warning(words.rigCheck.board.stockFirmware),
  ];
  if (roundTripMs === null) return findings;
  const ms = Math.max(1, Math.round(roundTripMs));
  return [
    ...findings,
    roundTripMs <= SLOW_ROUND_TRIP_MS
      ? ok(words.rigCheck.board.roundTrip(ms))
      : warning(words.rigCheck.board.slowTrip(ms)),
  ];
}

/** `ports` is null until they have been listed. */
export function linkFindings(
  words: Words,
  status: RigStatus,
  ports: readonly ListedPort[] | null = null,
): Finding[] {
  const { link, firmware, roundTripMs, message } = status;
  if (link !== "connected" || firmware === null)
    return [fault(message), ...(ports ? portFindings(words, ports) : [])];
  return [ok(message), ...firmwareFindings(words, firmware, roundTripMs)];
}
