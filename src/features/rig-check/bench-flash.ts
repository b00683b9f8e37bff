import type { ShowPort } from "../../engine/port.ts";
import type { FlashView } from "../../protocol/rig-check.ts";
import type { OpenRig } from "../../rig/open-rig.ts";
import { UserError } from "../../system/user-error.ts";

export interface BenchFlash {
  view(): FlashView | null;
  /** Returns at once. The view tells how it goes. */
  start(rig: OpenRig): void;
  /** Drops the news of a flash that has ended. */
  forget(): void;
}

/** The Bench tab's Flash button. The rig lends its port, and looks for the board again afterwards. */
export function benchFlash({ words, clock, viewChanged }: ShowPort): BenchFlash {
  let view: FlashView | null = null;

  function tell(state: FlashView["state"], text: string): void {
    view = { state, text };
    viewChanged("host");
  }

  async function flash(rig: OpenRig): Promise<void> {
    const [{ flashBoard }, { findAvrdude }] = await Promise.all([
      import("./flash-board.ts"),
      import("./avrdude.ts"),
    ]);
    const say = (line: string): void => tell("running", line);
    await rig.handOver((port) =>
      flashBoard({ words, clock, port, avrdude: findAvrdude(), confirm: async () => true, say }),
    );
  }

  return {
    view: () => view,
    start(rig) {
      if (view?.state === "running") throw new UserError(words.flash.underWay);
      tell("running", words.flash.starting);
      flash(rig).then(
        () => tell("done", words.flash.doneAtBench),
        (error: unknown) => tell("failed", error instanceof Error ? error.message : String(error)),
      );
    },
    forget() {
      if (view?.state !== "running") view = null;
    },
  };
}
