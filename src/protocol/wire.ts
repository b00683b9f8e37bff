import type { Reply } from "./command.ts";
import type { Cue } from "./cues.ts";
import type { Light } from "./game-view.ts";
import type { Feed } from "./show.ts";

export const SOCKET_PATH = "/api/socket";

/** The most that one WebSocket message or one HTTP body may hold. */
export const MAX_MESSAGE_BYTES = 256 * 1024;

/** A page's first message. A phone makes up its token, and is the same phone for as long as it keeps it. */
export type Hello = { readonly kind: "hello" } & (
  | { readonly role: "board" }
  | { readonly role: "host"; readonly key: string }
  | { readonly role: "phone"; readonly token: string }
);

export type FromPage =
  | Hello
  | { readonly kind: "command"; readonly id: number; readonly command: unknown }
  /** Answers a `ping`. `at` is the phone's clock, in ms. */
  | { readonly kind: "pong"; readonly id: number; readonly at: number }
  /** A board has the picture at this address up, or none. */
  | { readonly kind: "showing"; readonly picture: string | null }
  /** Asks for a `beat` in return. A browser has no other way to notice a dead connection. */
  | { readonly kind: "beat" };

/** Why a connection is being closed. Only `key` is not worth trying again. */
export type Dismissal = "key" | "invalid" | "full" | "flood";

export type ToPage<View> =
  | { readonly kind: "view"; readonly view: View }
  | { readonly kind: "light"; readonly light: Light }
  /** Comes after the view of its step. */
  | { readonly kind: "cue"; readonly cue: Cue }
  | ({ readonly kind: "feed" } & Feed)
  /** Comes after the view that the command led to. */
  | { readonly kind: "reply"; readonly id: number; readonly reply: Reply }
  | { readonly kind: "ping"; readonly id: number }
  | { readonly kind: "beat" }
  | { readonly kind: "dismissed"; readonly cause: Dismissal; readonly error: string };
