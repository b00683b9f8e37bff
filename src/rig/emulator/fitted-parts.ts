import { type PinName, UNO_FREE_PINS } from "../pins.ts";
import { type Pin, pinNumber } from "../wire/pins.ts";
import type { RigFile } from "../wiring.ts";
import type { Agenda } from "./agenda.ts";
import { type DisplayModule, max7219Chain } from "./max7219.ts";
import { piezo, type Tone } from "./piezo.ts";

/** The parts whose pins carry more than a level or LED data. */
export type FittedParts = Pick<RigFile, "piezo" | "scores">;

type Edge = (cycle: number, high: boolean) => void;

/** What to call at each edge of those parts' pins. */
export function partsByPin(
  parts: FittedParts,
  agenda: Agenda,
  listener: { tone(tone: Tone): void; digits(displays: DisplayModule[]): void },
): Map<Pin, Edge> {
  const edges: [PinName, Edge][] = parts.piezo ? [[parts.piezo, piezo(agenda, listener.tone)]] : [];
  if (parts.scores) {
    const chain = max7219Chain(parts.scores.modules, listener.digits);
    for (const role of ["data", "clock", "load"] as const) {
      edges.push([parts.scores[role], (_, high) => chain(role, high)]);
    }
  }
  const onAnUno = edges.filter(([name]) => UNO_FREE_PINS.includes(name));
  return new Map(onAnUno.map(([name, edge]) => [pinNumber(name), edge]));
}
