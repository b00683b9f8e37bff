import type { Signal } from "../../system/signal.ts";

export type ChannelNews =
  /** The bot is in the channel, or has lost it and is trying to get back. */
  | { readonly kind: "up" | "down" }
  | { readonly kind: "said"; readonly nick: string; readonly text: string }
  | { readonly kind: "came" | "left"; readonly nick: string }
  | { readonly kind: "renamed"; readonly nick: string; readonly to: string };

/** A chat room, whatever carries it. */
export interface Channel {
  readonly news: Signal<ChannelNews>;
  /** The bot's own, which the server may have changed. */
  nick(): string;
  /** Sends one line at once. Only the outbox calls it. */
  say(line: string): void;
}

/** IRC takes these pairs of signs for one letter in two cases. */
export function nickKey(nick: string): string {
  return nick.toLowerCase().replaceAll("[", "{").replaceAll("]", "}").replaceAll("\\", "|");
}
