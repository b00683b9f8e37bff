import type { Signal } from "../system/signal.ts";
import type { Reply, Sender } from "./command.ts";
import type { Cue } from "./cues.ts";
import type { Light } from "./game-view.ts";
import type { HostView, PhoneView, PublicView } from "./views.ts";

/** News for the host's pages that comes too fast for a whole view, such as the emulated LEDs. */
export interface Feed {
  readonly topic: string;
  readonly news: unknown;
}

/** A running show, as the server sees it: commands in, views out. */
export interface Show {
  send(sender: Sender, message: unknown): Promise<Reply>;
  publicView(): PublicView;
  hostView(): HostView;
  phoneView(id: string): PhoneView;
  /** Sent after the journal has the change. */
  readonly changed: Signal<"host" | "all">;
  /** The cues of one step, after its change. */
  readonly cued: Signal<readonly Cue[]>;
  readonly hopped: Signal<Light>;
  readonly feed: Signal<Feed>;
}
