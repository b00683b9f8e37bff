import { z } from "zod";
import type { Reply, Sender } from "../protocol/command.ts";
import type { PhoneAccess, Show } from "../protocol/show.ts";
import type { Clock } from "../system/clock.ts";
import type { Words } from "../words/catalogues.ts";
import type { HostKey } from "./key.ts";
import type { Limits, Visitors } from "./limits.ts";
import type { PictureWait } from "./picture-wait.ts";

/** What HTTP and WebSocket share. */
export interface ServerContext {
  readonly show: Show & { readonly phones: PhoneAccess };
  readonly words: Words;
  readonly key: HostKey;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly visitors: Visitors;
  readonly pictureWait: PictureWait;
  /** A join writes to the disk, so a crowd's joins wait in line. */
  readonly turnToJoin: () => Promise<void>;
  /** Told of an exception that nobody expected. The show goes on. */
  readonly fault: (error: unknown) => void;
}

export function refusal({ words }: ServerContext, why: "fault" | "tooFast"): Reply {
  return { ok: false, reason: "refused", error: words.server[why] };
}

const opensBuzzers = z.object({ type: z.enum(["next", "open-buzzers"]) });

/** Never rejects. Null when a handler threw. */
export async function obey(
  { show, fault, pictureWait }: ServerContext,
  sender: Sender,
  command: unknown,
): Promise<Reply | null> {
  if (pictureWait.over && opensBuzzers.safeParse(command).success) await pictureWait.over;
  try {
    return await show.send(sender, command);
  } catch (error) {
    fault(error);
    return null;
  }
}
