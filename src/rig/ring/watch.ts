import type { Cancel, Clock } from "../../system/clock.ts";
import { signal } from "../../system/signal.ts";
import type { Rig, SpinWindow } from "../rig.ts";
import type { Picture } from "./scenes.ts";
import { Showing } from "./showing.ts";

/** `landing`: the picture now shows the square that a spin has awarded. `scene`: any other scene begins. */
export type RingChange = "landing" | "scene" | "hop" | "other";

/** The ring as it should look, with or without an Arduino. */
export interface RingWatch {
  picture(seats: number): Picture;
  onChange(listener: (change: RingChange) => void): Cancel;
}

/** The same rig, and a watch on all that it is told to show. */
export function watchRing(rig: Rig, clock: Clock): { readonly rig: Rig; readonly ring: RingWatch } {
  const showing = new Showing(clock);
  const changed = signal<RingChange>();
  let spinning: SpinWindow | null = null;

  return {
    // What is watching may light a whole room, so it never goes without the afterglow.
    ring: { picture: (seats) => showing.picture({ glows: true }, seats), onChange: changed.listen },
    rig: {
      ...rig,
      show(scene, calm) {
        rig.show(scene, calm);
        // A desk reads these channels beside the cues, so a move shows its last square at once.
        const landed =
          scene.kind === "square" || scene.kind === "whammy" ? { ...scene, from: undefined } : scene;
        const begins = showing.show(landed, calm, spinning !== null);
        changed.send(begins ? ("square" in scene ? "landing" : "scene") : "other");
      },
      spin(window, hopped, done) {
        const end = (): void => {
          if (spinning === window) spinning = null;
        };
        spinning = window;
        const cancel = rig.spin(
          window,
          (hop) => {
            showing.lit = { window, hop };
            hopped(hop);
            changed.send("hop");
          },
          (ruling) => {
            end();
            done(ruling);
          },
        );
        return () => {
          end();
          cancel();
        };
      },
    },
  };
}
