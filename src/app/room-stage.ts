import type { Random, Seat } from "../../machines/rules/basics.ts";
import type { Ruleset } from "../../machines/rules/ruleset.ts";
import type { Disk } from "../engine/store/disk.ts";
import type { Store } from "../engine/store/store.ts";
import type { TimedActionParts } from "../engine/timed-actions.ts";
import type { Changed } from "../protocol/command.ts";
import type { Settings } from "../protocol/settings.ts";
import type { RigFile } from "../rig/rig-schema.ts";

/** What the rooms are handed. Nothing may be sent until the show is assembled. */
export interface RoomStage extends TimedActionParts {
  readonly random: Random;
  readonly store: Store;
  readonly disk: Disk;
  readonly prop: { readonly rig: { rigFile(): RigFile } } | null;
  readonly settings: () => Settings;
  readonly changed: Changed;
  /** The ruleset of that name, or the usual one. */
  readonly findRules: (name: string | undefined) => Ruleset;
  readonly hasPhone: (seat: Seat) => boolean;
  readonly freeSeats: () => void;
}
