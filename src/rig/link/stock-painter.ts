import type { Strip } from "node-pixel";
import { at, MAX_SEATS } from "../../../machines/rules/basics.ts";
import type { Clock } from "../../system/clock.ts";
import { BYTE_MS } from "../ports/port.ts";
import { BLACK, type Colour, packed, sameColour } from "../ring/colour.ts";
import type { Frame } from "./link.ts";

/** Nothing tells us of a damaged byte, so the whole picture is sent again this often. */
const HEAL_MS = 2000;
/** Stock firmware writes the LEDs with interrupts off, and loses what arrives meanwhile. */
const DEAF_MS_PER_LED = 0.033;
const SPARE_PADDING_BYTES = 4;

export interface StockLine {
  write(bytes: Uint8Array): void;
  lamp(index: number, on: boolean): void;
  /** Calls back when the board has worked through everything that was written. */
  whenCaughtUp(run: () => void): void;
}

export interface StockPainter {
  show(frame: Frame): void;
  darken(): void;
}

function commonest(leds: readonly Colour[]): Colour {
  const counts = new Map<number, number>();
  for (const led of leds) counts.set(packed(led), (counts.get(packed(led)) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return leds.find((led) => counts.get(packed(led)) === most) ?? BLACK;
}

/** Paints through node-pixel, one frame at a time and never faster than the board takes them. */
export function stockPainter(clock: Clock, line: StockLine, strip: Strip, ledCount: number): StockPainter {
  // Firmata passes over zero bytes, so they are what gets lost.
  const padding = new Uint8Array(Math.ceil((ledCount * DEAF_MS_PER_LED) / BYTE_MS) + SPARE_PADDING_BYTES);
  let next: Frame | null = null;
  let onBoard: Frame | null = null;
  let wholeAt = 0;
  let painting = false;

  function paintLeds(leds: readonly Colour[], old: readonly Colour[] | undefined): void {
    const unlike = (colourAt: (address: number) => Colour) =>
      leds.flatMap((colour, address) => (sameColour(colour, colourAt(address)) ? [] : [address]));
    const fill = commonest(leds);
    const overFill = unlike(() => fill);
    const changed = old ? unlike((address) => at(old, address)) : null;
    if (changed?.length === 0) return;
    const fills = !changed || overFill.length < changed.length;
    if (fills) strip.color([...fill]);
    for (const address of fills ? overFill : changed) strip.pixel(address).color([...at(leds, address)]);
    strip.show();
    line.write(padding);
    painting = true;
  }

  function paint(frame: Frame): void {
    if (clock.now() - wholeAt >= HEAL_MS) onBoard = null;
    if (!onBoard) wholeAt = clock.now();
    frame.lamps.forEach((on, index) => {
      if (onBoard?.lamps[index] !== on) line.lamp(index, on);
    });
    paintLeds(frame.leds, onBoard?.leds);
    onBoard = frame;
  }

  function paintNext(): void {
    const frame = next;
    if (!frame || painting) return;
    next = null;
    paint(frame);
    const shown = () => {
      painting = false;
      frame.onShown?.();
      paintNext();
    };
    if (painting) line.whenCaughtUp(shown);
    else shown();
  }

  return {
    show(frame) {
      next = frame;
      paintNext();
    },
    darken() {
      next = null;
      onBoard = null;
      paint({ leds: Array<Colour>(ledCount).fill(BLACK), lamps: Array<boolean>(MAX_SEATS).fill(false) });
    },
  };
}
