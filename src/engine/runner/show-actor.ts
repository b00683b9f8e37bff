import { createActor, type SnapshotFrom } from "xstate";
import { showChart } from "../../../machines/show/chart.ts";
import type { ShowEvent } from "../../../machines/show/events.ts";
import type { ShowEffect } from "../../../machines/show/setup.ts";

export type ShowSnapshot = SnapshotFrom<typeof showChart>;

export interface ShowActor {
  now(): ShowSnapshot;
  /** False when the chart has no use for the event. */
  tell(event: ShowEvent): boolean;
}

/** Runs the show chart. Its effects wait until it has settled, so that one may tell it something more. */
export function startShow(effects: Readonly<Record<ShowEffect, () => void>>): ShowActor {
  const due: (() => void)[] = [];
  const actions = Object.entries(effects).map(([name, effect]) => [name, () => void due.push(effect)]);
  const actor = createActor(showChart.provide({ actions: Object.fromEntries(actions) })).start();
  return {
    now: () => actor.getSnapshot(),
    tell(event) {
      if (!actor.getSnapshot().can(event)) return false;
      actor.send(event);
      for (const effect of due.splice(0)) effect();
      return true;
    },
  };
}
