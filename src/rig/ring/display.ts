import { isDeepStrictEqual } from "node:util";
import { present, type Seat, type Square } from "../../../machines/rules/basics.ts";
import type { Cancel, Clock } from "../../system/clock.ts";
import type { Frame } from "../link/link.ts";
import type { Scene } from "../rig.ts";
import type { WindowRing } from "../windows.ts";
import type { RingLayout } from "../wiring.ts";
import { BLACK, type Colour } from "./colour.ts";
import { ledColours, wireColour } from "./layout.ts";
import { hopPicture, scenePicture, spinLight } from "./scenes.ts";

const FRAME_MS = 50;

/** LEDs by their address, and lamps by their seat. */
export interface CheckPicture {
  readonly leds: readonly Colour[];
  readonly lamps: readonly boolean[];
}

export interface Display extends WindowRing {
  /** While `spinning`, the scene waits under the spin. */
  show(scene: Scene, calm: boolean, spinning: boolean): void;
  /** Covers everything else, until it is null again. */
  check(picture: CheckPicture | null): void;
  /** Sends frames for this ring from now on. With no board, nothing is drawn. */
  connect(board: { readonly ring: RingLayout; show(frame: Frame): void } | null): void;
}

/** Decides what the ring and the lamps show, and keeps a board supplied with frames of it. */
export function display(clock: Clock): Display {
  let scene: Scene = { kind: "dark" };
  let calm = false;
  let sceneSince = clock.now();
  let lit: { readonly seat: Seat; readonly square: Square; readonly onShown?: () => void } | null = null;
  let checkPicture: CheckPicture | null = null;
  let board: Parameters<Display["connect"]>[0] = null;
  let cancelDraw: Cancel = () => {};

  function picture(ring: RingLayout): CheckPicture {
    if (checkPicture) {
      const { leds, lamps } = checkPicture;
      return { leds: Array.from({ length: ring.leds }, (_, address) => leds[address] ?? BLACK), lamps };
    }
    const now = clock.now();
    const { squares, lamps } = lit
      ? hopPicture(lit.seat, lit.square, calm)
      : scenePicture(scene, calm, now - sceneSince, now);
    return { leds: ledColours(ring, squares), lamps };
  }

  function draw(): void {
    if (!board) return;
    const { ring } = board;
    const { leds, lamps } = picture(ring);
    cancelDraw = clock.after(FRAME_MS, draw);
    board.show({ leds: leds.map((colour) => wireColour(ring, colour)), lamps, onShown: lit?.onShown });
  }

  /** On a timer, so that a window opened in the same step goes down the line ahead of the picture. */
  function redraw(): void {
    cancelDraw();
    if (board) cancelDraw = clock.after(0, draw);
  }

  return {
    show(next, nextCalm, spinning) {
      if (!isDeepStrictEqual(next, scene) || (lit && !spinning)) sceneSince = clock.now();
      scene = next;
      calm = nextCalm;
      if (!spinning) lit = null;
      redraw();
    },
    light: () => wireColour(present(board).ring, spinLight(calm)),
    lightSquare(seat, square, onShown) {
      lit = { seat, square, onShown };
      redraw();
    },
    backToScene() {
      lit = null;
      redraw();
    },
    check(next) {
      checkPicture = next;
      redraw();
    },
    connect(next) {
      board = next;
      redraw();
    },
  };
}
