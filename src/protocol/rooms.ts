export const roomCommands = {};

export interface LeaderboardRow {
  readonly name: string;
  readonly score: number;
  readonly unit: string;
}

/** With no host, the options light up in turn, and a button takes the one that is lit. */
export type Scan =
  | { readonly kind: "choice"; readonly choice: number }
  | { readonly kind: "square"; readonly square: number }
  | { readonly kind: "reward"; readonly reward: "cash" | "lose-whammy" };

export interface RoomView {
  /** Today's best winning scores. */
  readonly leaderboard: readonly LeaderboardRow[];
  readonly scan: Scan | null;
}

export type RoomsHostView = Record<string, never>;
