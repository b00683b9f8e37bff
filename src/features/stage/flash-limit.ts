import type { Clock } from "../../system/clock.ts";
import { type Lights, levelsOf } from "./channels.ts";

/** Two changes make a flash. The sixth of a second is left for a buzz or a landing. */
const MOST_CHANGES = 5;
/** A tenth of a channel's range. Less is not seen as a flash. */
const NOTICED_LEVELS = 25;

export interface FlashLimit {
  /** The next lights are another scene's. `urgent` ones count, but never wait. */
  sceneBegins(urgent: boolean): void;
  /** The next lights are a hop's, which has its afterglow instead. */
  hopped(): void;
  /** What to show now in place of these. */
  allowed(wanted: Lights): Lights;
}

function differ(lights: Lights, others: Lights): boolean {
  const before = levelsOf(others, 1);
  return levelsOf(lights, 1).some((level, index) => Math.abs(level - (before[index] ?? 0)) > NOTICED_LEVELS);
}

/** Each scene keeps to three flashes a second by itself. This keeps a quick run of scenes to it, by holding the lights. */
export function flashLimit(clock: Clock, secondMs: number): FlashLimit {
  let shown: Lights | null = null;
  let changedAt: number[] = [];
  let begins: "urgent" | "ordinary" | null = null;
  return {
    sceneBegins(urgent) {
      begins = urgent ? "urgent" : "ordinary";
    },
    hopped() {
      begins = null;
    },
    allowed(wanted) {
      if (begins && shown && differ(wanted, shown)) {
        changedAt = changedAt.filter((at) => clock.now() - at < secondMs);
        if (begins === "ordinary" && changedAt.length >= MOST_CHANGES) return shown;
        changedAt.push(clock.now());
      }
      [shown, begins] = [wanted, null];
      return wanted;
    },
  };
}
