import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../../protocol/command.ts";
import type { Command } from "../../protocol/commands.ts";
import type { Cue } from "../../protocol/cues.ts";
import type { Light } from "../../protocol/game-view.ts";
import type { Feed } from "../../protocol/show.ts";
import type { HostView, PhoneView, PublicView } from "../../protocol/views.ts";
import {
  type FromPage,
  type Hello,
  MAX_MESSAGE_BYTES,
  SOCKET_PATH,
  type ToPage,
} from "../../protocol/wire.ts";
import type { Cancel } from "../../system/clock.ts";
import { signal } from "../../system/signal.ts";
import type { BoardWords } from "../../words/catalogues.ts";
import { hostKey, phoneToken } from "./credentials.ts";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
const BEAT_MS = 2500;
/** A connection that stays silent through this many beats is given up for a new one. */
const SILENT_BEATS = 4;
/** A bank of questions can take the host this long to read or to download. */
const SILENT_BEATS_AT_WORK = 20;
/** A phone that was locked may hold a dead connection, and its player is about to need a live one. */
const WAKING_MS = 2000;

export interface Snapshot<View> {
  /** The latest view. It stays while the connection is lost. */
  readonly view: View | null;
  /** `performance.now()` as the view arrived, to count a deadline's `leftMs` down from. */
  readonly receivedAt: number;
  /** `lost` keeps trying. `locked` lacks the host key, and waits for a link that has it. */
  readonly link: "connecting" | "open" | "lost" | "locked";
  /** The show's reason for closing the connection, when it gave one. */
  readonly refusal: string | null;
}

export interface Connection<View> {
  snapshot(): Snapshot<View>;
  onChange(listener: (snapshot: Snapshot<View>) => void): Cancel;
  /** Never rejects, and never waits for a connection. The view that it led to has arrived when it resolves. */
  send(command: Command): Promise<Reply>;
  /** For a page that shows the board: the picture that it has up. The buzzers then wait for it to have the next. */
  showing(picture: string | null): void;
  onLight(listener: (light: Light) => void): Cancel;
  /** A cue comes after the view of its step. */
  onCue(listener: (cue: Cue) => void): Cancel;
  /** For the host's pages. The listener is given the topic's latest news at once. */
  onFeed<News>(topic: string, listener: (news: News) => void): Cancel;
}

/** Asked each time that something is said, because a page's language can change. */
type CurrentWords = () => Pick<BoardWords, "connection">;

/** A phone's clock, for a tap's `at`: pass the event's `timeStamp`. */
export function phoneTime(timeStamp = performance.now()): number {
  return performance.timeOrigin + timeStamp;
}

function refused(error: string): Reply {
  return { ok: false, reason: "refused", error };
}

class PageConnection<View> implements Connection<View> {
  readonly #words: CurrentWords;
  readonly #hello: () => Hello;
  readonly #changed = signal<Snapshot<View>>();
  readonly #lit = signal<Light>();
  readonly #cued = signal<Cue>();
  readonly #fed = signal<Feed>();
  readonly #latestNews = new Map<string, unknown>();
  readonly #awaited = new Map<number, (reply: Reply) => void>();
  #snapshot: Snapshot<View> = { view: null, receivedAt: 0, link: "connecting", refusal: null };
  #socket: WebSocket | null = null;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #waking: ReturnType<typeof setTimeout> | undefined;
  #retryMs = FIRST_RETRY_MS;
  #silentBeats = 0;
  #lastId = 0;

  constructor(words: CurrentWords, hello: () => Hello) {
    this.#words = words;
    this.#hello = hello;
    this.#open();
    setInterval(() => this.#beat(), BEAT_MS);
    for (const event of ["online", "visibilitychange", "hashchange"])
      addEventListener(event, () => this.#wake());
  }

  snapshot = (): Snapshot<View> => this.#snapshot;
  onChange = this.#changed.listen;
  onLight = this.#lit.listen;
  onCue = this.#cued.listen;
  showing = (picture: string | null): void => this.#say({ kind: "showing", picture });

  onFeed = <News>(topic: string, listener: (news: News) => void): Cancel => {
    if (this.#latestNews.has(topic)) listener(this.#latestNews.get(topic) as News);
    return this.#fed.listen((feed) => feed.topic === topic && listener(feed.news as News));
  };

  send = async (command: Command): Promise<Reply> => {
    if (this.#snapshot.link !== "open") return refused(this.#words().connection.offline);
    const message: FromPage = { kind: "command", id: ++this.#lastId, command };
    if (new TextEncoder().encode(JSON.stringify(message)).length > MAX_MESSAGE_BYTES)
      return refused(this.#words().connection.tooLarge(MAX_MESSAGE_BYTES / 1024));
    this.#say(message);
    return new Promise((resolve) => this.#awaited.set(message.id, resolve));
  };

  #update(change: Partial<Snapshot<View>>): void {
    this.#snapshot = { ...this.#snapshot, ...change };
    this.#changed.send(this.#snapshot);
  }

  #say(message: FromPage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #open(): void {
    clearTimeout(this.#retry);
    const hello = this.#hello();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${SOCKET_PATH}`);
    socket.onopen = () => this.#say(hello);
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#drop("lost");
    this.#socket = socket;
    this.#silentBeats = 0;
  }

  #drop(link: "lost" | "locked", refusal: string | null = null): void {
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#endWaking();
    for (const resolve of this.#awaited.values()) resolve(refused(this.#words().connection.noReply));
    this.#awaited.clear();
    this.#update({ link, refusal });
    if (link === "locked") return;
    // The spread keeps a room of pages from coming back in the same instant.
    this.#retry = setTimeout(() => this.#open(), this.#retryMs * (0.5 + Math.random() / 2));
    this.#retryMs = Math.min(LONGEST_RETRY_MS, this.#retryMs * 2);
  }

  #beat(): void {
    if (!this.#socket) return;
    const atWork = this.#awaited.size > 0 && this.#hello().role === "host";
    if (++this.#silentBeats >= (atWork ? SILENT_BEATS_AT_WORK : SILENT_BEATS)) this.#drop("lost");
    // A page that has just heard something need not ask, and a phone hears pings.
    else if (this.#silentBeats > 1) this.#say({ kind: "beat" });
  }

  #wake(): void {
    // Asking for the hello takes a pasted key out of the address bar.
    const { role } = this.#hello();
    if (!this.#socket) this.#open();
    else if (role === "phone") {
      this.#say({ kind: "beat" });
      this.#waking ??= setTimeout(() => this.#drop("lost"), WAKING_MS);
    }
  }

  #endWaking(): void {
    clearTimeout(this.#waking);
    this.#waking = undefined;
  }

  #hear(message: ToPage<View>): void {
    this.#silentBeats = 0;
    this.#endWaking();
    switch (message.kind) {
      case "view":
        this.#retryMs = FIRST_RETRY_MS;
        this.#update({ view: message.view, receivedAt: performance.now(), link: "open", refusal: null });
        break;
      case "light":
        this.#lit.send(message.light);
        break;
      case "cue":
        this.#cued.send(message.cue);
        break;
      case "feed":
        this.#latestNews.set(message.topic, message.news);
        this.#fed.send(message);
        break;
      case "reply":
        this.#awaited.get(message.id)?.(message.reply);
        this.#awaited.delete(message.id);
        break;
      case "ping":
        this.#say({ kind: "pong", id: message.id, at: phoneTime() });
        break;
      case "dismissed":
        this.#drop(message.cause === "key" ? "locked" : "lost", message.error);
        break;
      case "beat":
        break;
    }
  }
}

export function connectBoard(words: CurrentWords): Connection<PublicView> {
  return new PageConnection(words, () => ({ kind: "hello", role: "board" }));
}

export function connectHost(words: CurrentWords): Connection<HostView> {
  return new PageConnection(words, () => ({ kind: "hello", role: "host", key: hostKey() }));
}

export function connectPhone(words: CurrentWords): Connection<PhoneView> {
  const token = phoneToken();
  return new PageConnection(words, () => ({ kind: "hello", role: "phone", token }));
}

/** Renders the component again at each new view or change of link. */
export function useConnection<View>(connection: Connection<View>): Snapshot<View> {
  const [, setSnapshot] = useState(connection.snapshot());
  useEffect(() => {
    setSnapshot(connection.snapshot());
    return connection.onChange(setSnapshot);
  }, [connection]);
  return connection.snapshot();
}
