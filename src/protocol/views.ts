import type { AdviceView } from "./advice.ts";
import type { GameView, HostGameView, PracticeView } from "./game-view.ts";
import type { LibraryView } from "./library.ts";
import type { JoinView, OwnView, PhonesView } from "./phones.ts";
import type { Prompt } from "./prompt.ts";
import type { Champion, StoreView } from "./records.ts";
import type { RigCheckView } from "./rig-check.ts";
import type { RigStatus } from "./rig-status.ts";
import type { RoomsHostView, RoomView } from "./rooms.ts";
import type { RulesetsView } from "./rulesets.ts";
import type { Settings } from "./settings.ts";

/** What anyone may see: the board's view, and `GET /api/state`. */
export interface PublicView {
  /** The journal's sequence number. It never goes down. */
  readonly seq: number;
  readonly game: GameView | null;
  readonly practice: PracticeView | null;
  readonly settings: Settings;
  readonly champions: readonly Champion[];
  readonly join: JoinView | null;
  readonly room: RoomView;
}

export interface PhoneView extends PublicView, PhoneShare {}

/** What one phone is told beyond the public view. */
export interface PhoneShare {
  readonly own: OwnView;
  /** With its own seat's options alone. Null with no seat. */
  readonly prompt: Prompt | null;
}

export interface HostView extends PublicView, HostGameView {
  readonly prompt: Prompt | null;
  readonly rig: RigStatus;
  readonly store: StoreView;
  readonly phones: PhonesView;
  readonly library: LibraryView;
  readonly rulesets: RulesetsView;
  readonly rooms: RoomsHostView;
  readonly advice: AdviceView;
  readonly workshop: RigCheckView;
}
