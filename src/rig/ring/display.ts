import { present } from "../../../machines/rules/basics.ts";
import type { Cancel, Clock } from "../../system/clock.ts";
import type { Frame } from "../link/link.ts";
import type { Scene } from "../rig.ts";
import type { WindowRing } from "../windows.ts";
import type { RingLayout } from "../wiring.ts";
import { BLACK, type Colour } from "./colour.ts";
import { hopColours } from "./hops.ts";
import { ledColours, wireColour } from "./layout.ts";
import { Showing } from "./showing.ts";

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
  connect(
    board: { readonly ring: RingLayout; readonly seats: number; show(frame: Frame): void } | null,
  ): void;
}

/** Decides what the ring and the lamps show, and keeps a board supplied with frames of it. */
export function display(clock: Clock): Display {
  const showing = new Showing(clock);
  let checkPicture: CheckPicture | null = null;
  let board: Parameters<Display["connect"]>[0] = null;
  let cancelDraw: Cancel = () => {};

  function picture(ring: RingLayout, seats: number): CheckPicture {
    if (checkPicture) {
      const { leds } = checkPicture;
      const lamps = Array.from({ length: seats }, (_, index) => checkPicture?.lamps[index] ?? false);
      return { leds: Array.from({ length: ring.leds }, (_, address) => leds[address] ?? BLACK), lamps };
    }
    const { squares, lamps } = showing.picture(ring, seats);
    return { leds: ledColours(ring, squares), lamps };
  }

  function draw(): void {
    if (!board) return;
    const { ring, seats } = board;
    const { leds, lamps } = picture(ring, seats);
    cancelDraw = clock.after(FRAME_MS, draw);
    board.show({
      leds: leds.map((colour) => wireColour(ring, colour)),
      lamps,
      onShown: showing.lit?.onShown,
    });
  }

  /** On a timer, so that a window opened in the same step goes down the line ahead of the picture. */
  function redraw(): void {
    cancelDraw();
    if (board) cancelDraw = clock.after(0, draw);
  }

  return {
    show(scene, calm, spinning) {
      showing.show(scene, calm, spinning);
      redraw();
    },
    look(window) {
      const { ring } = present(board);
      return {
        colours: hopColours(showing.calm, (colour) => wireColour(ring, colour)),
        faces: showing.facesOn(ring, window),
      };
    },
    lightHop(window, hop, onShown) {
      showing.lit = { window, hop, onShown };
      redraw();
    },
    backToScene() {
      showing.lit = null;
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
