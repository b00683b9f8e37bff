import type { AdviceView } from "./advice.ts";
import type { ButtonsView } from "./booth.ts";
import type { FinishView, LessonView, ShownTeam } from "./classroom.ts";
import type { GameView, HostGameView, PracticeView } from "./game-view.ts";
import type { BracketView, HeatsView, HeatTitle } from "./heats.ts";
import type { LibraryView } from "./library.ts";
import type { Look, ScreenView, Showcase } from "./look.ts";
import type { JoinView, OwnView, PhonesView, PollView } from "./phones.ts";
import type { Prompt } from "./prompt.ts";
import type { Champion, LeaderboardRow, StoreView } from "./records.ts";
import type { RigCheckView } from "./rig-check.ts";
import type { RigStatus } from "./rig-status.ts";
import type { RulesetsView } from "./rulesets.ts";
import type { SetUpView } from "./set-up.ts";
import type { Settings } from "./settings.ts";
import type { StageView } from "./stage.ts";

export interface RoomView extends ButtonsView {
  /** Today's best winning scores. */
  readonly leaderboard: readonly LeaderboardRow[];
}

export interface RoomsHostView {
  /** Changes whenever the replies about classes, games and prizes may have. */
  readonly revision: string;
  readonly classes: readonly string[];
  readonly finish: FinishView | null;
  readonly lesson: LessonView | null;
  /** The ruleset that `next-game` plays. */
  readonly nextRules: string;
}

/** What anyone may see: the board's view, and `GET /api/state`. */
export interface PublicView {
  /** The journal's sequence number. It never goes down. */
  readonly seq: number;
  readonly game: GameView | null;
  readonly practice: PracticeView | null;
  readonly settings: Settings;
  readonly champions: readonly Champion[];
  readonly join: JoinView | null;
  readonly poll: PollView | null;
  /** A class's teams, while the host has them on the board. */
  readonly teams: readonly ShownTeam[] | null;
  readonly room: RoomView;
  /** Between games, while the heats are what is set up. */
  readonly bracket: BracketView | null;
  /** What the game on show is called in the bracket. */
  readonly heat: HeatTitle | null;
  readonly look: Look;
  readonly screen: ScreenView;
  /** Null during a game. */
  readonly showcase: Showcase | null;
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
  /** False until a console or a command has said which. */
  readonly languageChosen: boolean;
  readonly setUp: SetUpView;
  readonly heats: HeatsView;
  readonly showcase: Showcase;
  readonly rig: RigStatus;
  readonly store: StoreView;
  readonly phones: PhonesView;
  readonly library: LibraryView;
  readonly rulesets: RulesetsView;
  readonly rooms: RoomsHostView;
  readonly advice: AdviceView;
  readonly stage: StageView;
  readonly workshop: RigCheckView;
}
