import type { CueName } from "../../protocol/cues.ts";
import type { StagePhrase, StageStatus } from "../../protocol/stage.ts";
import type { Clock } from "../../system/clock.ts";
import type { Network } from "../../system/network.ts";

/** How long before a name, a route or a port that failed is tried again. */
export const RETRY_MS = 3000;

export interface Status {
  readonly state: StageStatus["state"];
  readonly text: StagePhrase;
}

export interface OutputParts {
  readonly clock: Clock;
  readonly network: Network;
  readonly statusChanged: () => void;
  /** The ports that our own packets leave from. */
  readonly ownPorts: Set<number>;
}

/** OSC out, OSC in or sACN, while it is switched on. */
export interface Running {
  status(): Status;
  test?(cue: CueName | undefined): void;
  close(): void | Promise<void>;
}
