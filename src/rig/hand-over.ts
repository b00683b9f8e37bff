import type { ActorRefFrom } from "xstate";
import type { linkChart } from "../../machines/link/chart.ts";
import { portsToFlash } from "../../machines/link/ports.ts";
import { UserError } from "../system/user-error.ts";
import type { Words } from "../words/catalogues.ts";
import type { BoardFinder } from "./board-finder.ts";

/** Keeps the link chart in `flashing` for as long as `use` has the port. */
export async function handOver<Result>(
  words: Words,
  actor: ActorRefFrom<typeof linkChart>,
  finder: BoardFinder,
  use: (path: string) => Promise<Result>,
): Promise<Result> {
  // A caller that is reacting to the rig's status comes in the middle of one of the chart's steps.
  await Promise.resolve();
  const before = actor.getSnapshot();
  const paths = before.status === "active" ? portsToFlash(before.context) : [];
  const [path] = paths;
  if (path === undefined) throw new UserError(words.port.noneToFlash);
  if (before.matches("flashing")) throw new UserError(words.port.beingFlashed(path));
  if (!before.can({ type: "HAND_OVER" })) throw new UserError(words.port.severalToFlash(paths));
  actor.send({ type: "HAND_OVER" });
  try {
    await finder.idle();
    return await use(path);
  } finally {
    if (actor.getSnapshot().status === "active") actor.send({ type: "HANDED_BACK" });
  }
}
