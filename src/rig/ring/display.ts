import { isDeepStrictEqual } from "node:util";
import { present } from "../../../machines/rules/basics.ts";
import type { Cancel, Clock } from "../../system/clock.ts";
import type { Frame } from "../link/link.ts";
import type { Scene, SpinFaces, SpinWindow } from "../rig.ts";
import type { WindowRing } from "../windows.ts";
import type { RingLayout } from "../wiring.ts";
import { BLACK, type Colour } from "./colour.ts";
import { hopColours, hopPicture } from "./hops.ts";
import { ledColours, wireColour } from "./layout.ts";
import { scenePicture } from "./scenes.ts";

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

/** The faces that this ring shows in a spin. Calm mode has their afterglow even where it has no Whammies. */
function facesOn(ring: RingLayout, { faces, schedule }: SpinWindow, calm: boolean): SpinFaces | null {
  if (!faces) return null;
  const { hopsPerSet, wanted = true } = faces;
  const shown = ring.faces ?? wanted;
  if (!shown && !calm) return null;
  const sets = Math.ceil(schedule.length / hopsPerSet);
  return {
    hopsPerSet,
    whammies: Array.from({ length: sets }, (_, set) => (shown && faces.whammies[set]) || []),
  };
}

/** Decides what the ring and the lamps show, and keeps a board supplied with frames of it. */
export function display(clock: Clock): Display {
  let scene: Scene = { kind: "dark" };
  let calm = false;
  let sceneSince = clock.now();
  let lit: { readonly window: SpinWindow; readonly hop: number; readonly onShown?: () => void } | null = null;
  let checkPicture: CheckPicture | null = null;
  let board: Parameters<Display["connect"]>[0] = null;
  let cancelDraw: Cancel = () => {};

  function picture(ring: RingLayout, seats: number): CheckPicture {
    if (checkPicture) {
      const { leds } = checkPicture;
      const lamps = Array.from({ length: seats }, (_, index) => checkPicture?.lamps[index] ?? false);
      return { leds: Array.from({ length: ring.leds }, (_, address) => leds[address] ?? BLACK), lamps };
    }
    const now = clock.now();
    const { squares, lamps } = lit
      ? hopPicture(lit.window, facesOn(ring, lit.window, calm), lit.hop, calm)
      : scenePicture(scene, calm, now - sceneSince, now, seats);
    return { leds: ledColours(ring, squares), lamps };
  }

  function draw(): void {
    if (!board) return;
    const { ring, seats } = board;
    const { leds, lamps } = picture(ring, seats);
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
    look(window) {
      const { ring } = present(board);
      return {
        colours: hopColours(calm, (colour) => wireColour(ring, colour)),
        faces: facesOn(ring, window, calm),
      };
    },
    lightHop(window, hop, onShown) {
      lit = { window, hop, onShown };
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
