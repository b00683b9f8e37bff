import { isDeepStrictEqual } from "node:util";
import type { Clock } from "../../system/clock.ts";
import type { Scene, SpinFaces, SpinWindow } from "../rig.ts";
import { hopPicture } from "./hops.ts";
import { type Picture, scenePicture } from "./scenes.ts";

/** What a ring adds to the light in a spin. */
export interface SpinStyle {
  /** Whether it shows the Whammies. Left out, the spin decides. */
  readonly faces?: boolean | undefined;
  /** It has the afterglow even with no faces and outside calm mode. */
  readonly glows?: boolean;
}

export interface LitHop {
  readonly window: SpinWindow;
  readonly hop: number;
  readonly onShown?: (() => void) | undefined;
}

/** The scene, and the hop that covers it. It is the same for a wired ring and for one on the network. */
export class Showing {
  calm = false;
  lit: LitHop | null = null;
  readonly #clock: Clock;
  #scene: Scene = { kind: "dark" };
  #since: number;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#since = clock.now();
  }

  /** While `spinning`, the scene waits under the spin. Gives whether a scene begins. */
  show(scene: Scene, calm: boolean, spinning: boolean): boolean {
    const begins = !isDeepStrictEqual(scene, this.#scene) || (this.lit !== null && !spinning);
    if (begins) this.#since = this.#clock.now();
    this.#scene = scene;
    this.calm = calm;
    if (!spinning) this.lit = null;
    return begins;
  }

  /** The faces that a ring shows in a spin. Calm mode has their afterglow even where it has no Whammies. */
  facesOn(style: SpinStyle, { faces, schedule }: SpinWindow): SpinFaces | null {
    if (!faces) return null;
    const { hopsPerSet, wanted = true } = faces;
    const shown = style.faces ?? wanted;
    if (!shown && !this.calm && !style.glows) return null;
    const sets = Math.ceil(schedule.length / hopsPerSet);
    return {
      hopsPerSet,
      whammies: Array.from({ length: sets }, (_, set) => (shown && faces.whammies[set]) || []),
    };
  }

  picture(style: SpinStyle, seats: number): Picture {
    const { lit, calm } = this;
    const now = this.#clock.now();
    return lit
      ? hopPicture(lit.window, this.facesOn(style, lit.window), lit.hop, calm)
      : scenePicture(this.#scene, calm, now - this.#since, now, seats);
  }
}
