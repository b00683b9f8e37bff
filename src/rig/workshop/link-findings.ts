import type { RigStatus } from "../../protocol/rig-status.ts";
import type { Finding } from "../../protocol/workshop.ts";
import { benchWords } from "../../words/workshop.ts";
import type { ListedPort } from "../ports/serial-ports.ts";
import { fault, ok, warning } from "./step.ts";

/** An FTDI chip alone may hold a reply for 16 ms. */
const SLOW_ROUND_TRIP_MS = 50;

export function noArduino(ports: readonly ListedPort[]): string {
  const usb = ports.filter(({ path }) => !/ttyS\d/.test(path)).map(({ path }) => path);
  const others = usb.length > 0 ? ` If your board is ${usb.join(" or ")}, name it with --rig.` : "";
  return `No Arduino was found. If one is plugged in, the likely cause is a cable that only charges: try another. A clone may need the CH340 driver on Windows, and on Ubuntu the brltty package takes its port.${others}`;
}

export function portFindings(ports: readonly ListedPort[]): Finding[] {
  const arduinos = ports.filter((port) => port.arduino);
  if (arduinos.length === 0) return [fault(noArduino(ports))];
  return arduinos.map(({ path, description }) => ok(`Found ${path}: ${description}.`));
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

export function linkFindings({ link, firmware, roundTripMs, message }: RigStatus): Finding[] {
  if (link !== "connected" || firmware === null) return [fault(message)];
  return [ok(message), ...firmwareFindings(firmware, roundTripMs)];
}
