import type { Seat } from "../../machines/rules/basics.ts";
import type { Signal } from "../system/signal.ts";
import type { Reply, Sender } from "./command.ts";
import type { Cue } from "./cues.ts";
import type { FlatView } from "./flat.ts";
import type { Light } from "./game-view.ts";
import type { Media, MediaKind } from "./media.ts";
import type { JoinView, NetworkAddress } from "./phones.ts";
import type { ShowFileAccess } from "./show-file.ts";
import type { HostView, PhoneShare, PhoneView, PublicView } from "./views.ts";

/** News for the host's pages that comes too fast for a whole view, such as the emulated LEDs. */
export interface Feed {
  readonly topic: string;
  readonly news: unknown;
}

export interface MediaFile {
  readonly bytes: Uint8Array;
  readonly type: string;
}

/** What the server needs to take and give pictures and clips. Null is a file that is not to be had. */
export interface MediaAccess {
  /** Rejects with a `UserError` if the file is not of that kind, or is too large. */
  add(bytes: Uint8Array, kind: MediaKind): Promise<Media>;
  /** For the host alone. */
  stored(id: string): Promise<MediaFile | null>;
  /** For anyone, by an address from the public view. */
  shown(url: string): Promise<MediaFile | null>;
}

/** A running show, as the server sees it: commands in, views out. */
export interface Show {
  send(sender: Sender, message: unknown): Promise<Reply>;
  publicView(): PublicView;
  flatView(): FlatView;
  hostView(): HostView;
  phoneView(id: string): PhoneView;
  readonly media: MediaAccess;
  readonly file: ShowFileAccess;
  /** Keeps the clock still while a picture is on its way to the board. */
  holdForPicture(held: boolean): void;
  /** Sent after the journal has the change. */
  readonly changed: Signal<"host" | "all">;
  /** The cues of one step, after its change. */
  readonly cued: Signal<readonly Cue[]>;
  readonly hopped: Signal<Light>;
  readonly feed: Signal<Feed>;
}

/** Where the server can be reached. */
export interface Reach {
  readonly port: number;
  /** The console's path, with the host key in it. */
  readonly consolePath: string;
  /** The likeliest first. */
  readonly addresses: readonly NetworkAddress[];
}

/** One connection from a phone, as the server holds it. */
export interface Line {
  pong(id: number, phoneAt: number): void;
  close(): void;
}

/** What the server needs to let phones in. */
export interface PhoneAccess {
  /** Opens the show to phones. */
  reachAt(reach: Reach): void;
  /** Null until `reachAt`. */
  joinView(): JoinView | null;
  /** A phone has connected, and `ping` sends it a ping. */
  connect(id: string, ping: (pingId: number) => void): Line;
  seatOf(id: string): Seat | null;
  shareOf(id: string): PhoneShare;
  /** The ids of phones whose own view has changed while the public one has not. */
  readonly ownChanged: Signal<readonly string[]>;
}
