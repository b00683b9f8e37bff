import type { Phones } from "../features/phones/phones.ts";
import type { Reply, Sender } from "../protocol/command.ts";
import type { Show } from "../protocol/show.ts";
import type { Clock } from "../system/clock.ts";
import { serverWords } from "../words/en.ts";
import type { HostKey } from "./key.ts";
import type { Limits, Visitors } from "./limits.ts";

/** What HTTP and WebSocket share. */
export interface ServerContext {
  readonly show: Show & { readonly phones: Phones };
  readonly key: HostKey;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly visitors: Visitors;
  /** A join writes to the disk, so a crowd's joins wait in line. */
  readonly turnToJoin: () => Promise<void>;
  /** Told of an exception that nobody expected. The show goes on. */
  readonly fault: (error: unknown) => void;
}

export const FAULT: Reply = { ok: false, reason: "refused", error: serverWords.fault };
export const TOO_FAST: Reply = { ok: false, reason: "refused", error: serverWords.tooFast };

/** Never rejects: a handler's exception becomes `FAULT`. */
export async function obey({ show, fault }: ServerContext, sender: Sender, command: unknown): Promise<Reply> {
  try {
    return await show.send(sender, command);
  } catch (error) {
    fault(error);
    return FAULT;
  }
}
