import type { Cancel } from "../../system/clock.ts";
import type { Signal } from "../../system/signal.ts";
import type { RigParts } from "../host-windows.ts";
import type { Report } from "../wire/messages.ts";
import type { BoardClock } from "./board-clock.ts";
import type { Commands } from "./commands.ts";
import type { OwnPainter } from "./own-painter.ts";

export const MAX_WINDOW_MS = 1_800_000;

/** What a window on our own firmware works with. */
export interface OwnParts extends RigParts {
  /** False for the first revision of the firmware, which knows three seats. */
  readonly current: boolean;
  readonly commands: Commands;
  readonly reports: Signal<Report>;
  readonly boardClock: BoardClock;
  readonly painter: () => OwnPainter;
}

export function whole(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, Math.round(value)));
}

/** Ends a window once: it stops what is under way, and acknowledges the ruling or cancels the window. */
export function closer({ commands, painter }: OwnParts, id: number, underWay: Cancel[]): Cancel {
  let open = true;
  return () => {
    if (!open) return;
    open = false;
    for (const cancel of underWay) cancel();
    commands.send({ kind: "close", window: id });
    painter().uncover();
  };
}
