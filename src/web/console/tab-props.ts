import type { Reply } from "../../protocol/command.ts";
import type { Command } from "../../protocol/commands.ts";
import type { HostView } from "../../protocol/views.ts";
import type { Cancel } from "../../system/clock.ts";

/** What is used while the room watches, and what is made ready beforehand. Settings is neither. */
export const TAB_GROUPS = {
  run: ["play", "phones", "heats", "games"],
  prepare: ["library", "rulesets", "look", "classroom", "bench"],
} as const;
export const TABS = [...TAB_GROUPS.run, ...TAB_GROUPS.prepare, "settings"] as const;
export type TabName = (typeof TABS)[number];

export type Send = (command: Command) => Promise<Reply>;

/** Changes to the next game. What is left out stays as the host had it. */
export type LineUp = Omit<Extract<Command, { type: "set-up" }>, "type">;

/**
 * What the console hands to the `Tab` that each of its folders exports from `tab.tsx`.
 * A tab is mounted while it is open, below an `h1` with its name, so its own headings start at `h2`.
 */
export interface TabProps {
  readonly view: HostView;
  /** Never rejects. The caller shows a refusal, beside the field that caused it. */
  readonly send: Send;
  /** As `send`, but the console shows a refusal. */
  readonly act: Send;
  /** Shows a short confirmation, such as "Saved". */
  readonly notify: (text: string) => void;
  readonly onFeed: (topic: string, listener: (news: unknown) => void) => Cancel;
  readonly openTab: (tab: TabName) => void;
  /** Fills in the set-up form and opens it. */
  readonly setUp: (lineUp: LineUp) => void;
  /** Files dropped anywhere on the console, which opens the library. Empty again after `takeDropped`. */
  readonly dropped: readonly File[];
  readonly takeDropped: () => void;
  readonly hostKey: string;
}
