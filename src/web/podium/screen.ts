import type { Seat } from "../../../machines/rules/basics.ts";
import type { ShownFace } from "../../../machines/rules/position.ts";
import type { Reply } from "../../protocol/command.ts";
import type { Command } from "../../protocol/commands.ts";
import type { GameView, Podium, QuestionView } from "../../protocol/game-view.ts";
import type { PhoneView } from "../../protocol/views.ts";
import type { PodiumWords } from "../../words/catalogues.ts";

export type Art = "whammy" | "crown" | "gift";
export const ART: Readonly<Partial<Record<ShownFace["kind"], Art>>> = { whammy: "whammy", prize: "gift" };

export interface NoticeText {
  readonly title: string;
  readonly detail?: string;
  readonly note?: string;
  readonly art?: Art;
  readonly tone?: "good" | "whammy";
}

/** How an option is drawn. */
export interface Look {
  readonly label: string;
  /** The number that the board shows for it. */
  readonly mark?: number;
  /** Drawn in that choice's colour and shape, as on the board. */
  readonly choice?: number;
  /** A small line above the label. */
  readonly note?: string;
  readonly art?: Art;
  /** Drawn in that seat's colour. */
  readonly seat?: Seat;
  readonly primary?: boolean;
  /** For a team's ballot. There is no count where each pupil's own answer is kept. */
  readonly votes?: { readonly count?: number; readonly own: boolean };
}

export type Option = Look & { readonly command: Command };

export interface BigButton {
  readonly kind: "buzzer" | "stop" | "start";
  readonly label: string;
  readonly lit: boolean;
  /** Keeps a late stop from acting on the next step. */
  readonly window?: number;
}

export type Body =
  | ({ readonly kind: "notice" } & NoticeText)
  | BigButton
  | { readonly kind: "options"; readonly title: string; readonly options: readonly Option[] }
  | { readonly kind: "typing"; readonly seat: Seat; readonly window: number };

/** All that a seated phone shows below its player's name and score. */
export interface Screen {
  readonly name: string;
  /** Above the body: the question, or a word on what is going on. */
  readonly heading?: string;
  /** The question in the heading, for its picture and its clip. */
  readonly question?: QuestionView | null;
  readonly body: Body;
  readonly mayLeave?: boolean;
}

/** A game as one phone takes part in it. */
export interface Playing {
  readonly words: PodiumWords;
  readonly view: PhoneView;
  readonly game: GameView;
  readonly player: Podium;
}

export interface PhoneProps {
  readonly view: PhoneView;
  readonly send: (command: Command) => Promise<Reply>;
  readonly connected: boolean;
}

export function notice(name: string, text: NoticeText): Screen {
  return { name, body: { kind: "notice", ...text } };
}
