import type { Seat } from "../../../machines/rules/basics.ts";
import type { BuzzView } from "../../protocol/game-view.ts";
import { CLOSE_BUZZ_MS } from "../../protocol/rig-status.ts";
import type { Press } from "../../rig/rig.ts";

/** More than the doubt in a press's time, and less than anyone needs to press twice. */
const SAME_PRESS_MS = 20;

/** With no phone seated a ruling does not wait for the runner-up, whose margin is added when their press comes. */
export class CloseBuzz {
  /** When the last ruling was made. A press by its winner after that is another press. */
  ruledAt = 0;
  readonly #latest = new Map<Seat, number>();

  /** The ruling with its runner-up, if this press is the one that shows it. */
  hear(press: Press, ruling: BuzzView | null): BuzzView | null {
    if (press.seat === ruling?.seat && press.at > this.ruledAt + SAME_PRESS_MS) return null;
    this.#latest.set(press.seat, press.at);
    if (!ruling?.seat || ruling.runnerUp) return null;
    const wonAt = this.#latest.get(ruling.seat);
    if (wonAt === undefined) return null;
    const [runnerUp] = [...this.#latest]
      .filter(([seat, at]) => seat !== ruling.seat && at >= wonAt && at - wonAt <= CLOSE_BUZZ_MS)
      .map(([seat, at]) => ({ seat, marginUs: Math.round((at - wonAt) * 1000) }))
      .sort((a, b) => a.marginUs - b.marginUs);
    return runnerUp ? { ...ruling, runnerUp } : null;
  }
}
