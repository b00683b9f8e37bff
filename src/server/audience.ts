import type { Cancel } from "../system/clock.ts";
import type { ServerContext } from "./context.ts";
import { frameFor, frameOf, type Page } from "./page.ts";

/** The host's view is large, so news for the host alone is gathered for this long. */
const HOST_PACE_MS = 50;

export type Role = { readonly role: "board" | "host" } | { readonly role: "phone"; readonly id: string };

/** Every connected page, kept up to date. Changes made in one go are sent as one view, serialized once. */
export class Audience {
  readonly #context: ServerContext;
  readonly #boards = new Set<Page>();
  readonly #hosts = new Set<Page>();
  readonly #phones = new Map<Page, string>();
  readonly #latestFeeds = new Map<string, Buffer>();
  readonly #listening: Cancel[];
  readonly #dueToPhones = new Set<string>();
  readonly #dueCues: Buffer[] = [];
  #dueToAll = false;
  #dueToHosts = false;
  #flushQueued = false;
  #stopPacing: Cancel | null = null;

  constructor(context: ServerContext) {
    this.#context = context;
    const { show } = context;
    this.#listening = [
      show.changed.listen((audience) => {
        this.#dueToHosts = true;
        this.#dueToAll ||= audience === "all";
        this.#flushSoon();
      }),
      show.phones.ownChanged.listen((ids) => {
        for (const id of ids) this.#dueToPhones.add(id);
        this.#flushSoon();
      }),
      show.cued.listen((cues) => {
        this.#dueCues.push(...cues.map((cue) => frameFor({ kind: "cue", cue })));
        this.#flushSoon();
      }),
      show.hopped.listen((light) => {
        this.#flush();
        this.#offerToAll(frameFor({ kind: "light", light }));
      }),
      show.feed.listen((feed) => {
        const frame = frameFor({ kind: "feed", ...feed });
        this.#latestFeeds.set(feed.topic, frame);
        for (const page of this.#hosts) page.offer(frame);
      }),
    ];
  }

  /** The pages that need no key. */
  get guests(): number {
    return this.#boards.size + this.#phones.size;
  }

  admit(page: Page, role: Role): void {
    if (role.role === "phone") this.#phones.set(page, role.id);
    else (role.role === "host" ? this.#hosts : this.#boards).add(page);
    page.caughtUp = () => this.#guarded(() => this.#greet(page, role));
    page.caughtUp();
  }

  remove(page: Page): void {
    for (const pages of [this.#boards, this.#hosts, this.#phones]) pages.delete(page);
  }

  /** Sends what is due to a page now, because its reply must not overtake its view. */
  beforeReplyTo(page: Page): void {
    this.#flush(this.#hosts.has(page));
  }

  close(): void {
    for (const cancel of this.#listening) cancel();
    this.#stopPacing?.();
    for (const pages of [this.#boards, this.#hosts, this.#phones]) pages.clear();
  }

  #greet(page: Page, role: Role): void {
    const { show } = this.#context;
    const view =
      role.role === "phone"
        ? show.phoneView(role.id)
        : role.role === "host"
          ? show.hostView()
          : show.publicView();
    page.offer(frameFor({ kind: "view", view }));
    if (role.role === "host") for (const frame of this.#latestFeeds.values()) page.offer(frame);
  }

  #guarded(send: () => void): void {
    try {
      send();
    } catch (error) {
      this.#context.fault(error);
    }
  }

  #flushSoon(): void {
    if (this.#flushQueued) return;
    this.#flushQueued = true;
    queueMicrotask(() => {
      this.#flushQueued = false;
      this.#flush();
    });
  }

  #flush(hostIsWaiting = false): void {
    const toAll = this.#dueToAll;
    this.#dueToAll = false;
    if (toAll || this.#dueToPhones.size > 0) this.#guarded(() => this.#showGuests(toAll));
    this.#dueToPhones.clear();
    if (this.#dueToHosts && (toAll || hostIsWaiting || !this.#stopPacing))
      this.#guarded(() => this.#showHosts());
    if (this.#dueCues.length > 0) this.#offerToAll(Buffer.concat(this.#dueCues.splice(0)));
  }

  #offerToAll(frames: Buffer): void {
    for (const pages of [this.#boards, this.#hosts, this.#phones])
      for (const page of pages.keys()) page.offer(frames);
  }

  #showGuests(toAll: boolean): void {
    if (this.guests === 0) return;
    const { show } = this.#context;
    const message = Buffer.from(JSON.stringify({ kind: "view", view: show.publicView() }));
    const frame = frameOf(message);
    if (toAll) for (const page of this.#boards) page.offer(frame);
    // A phone's view is the public one with its own share put in before the two closing braces.
    const opening = message.subarray(0, -2);
    const frames = new Map<object, Buffer>();
    for (const [page, id] of this.#phones) {
      if (!toAll && !this.#dueToPhones.has(id)) continue;
      const share = show.phones.shareOf(id);
      const phoneFrame =
        frames.get(share) ?? frameOf(opening, Buffer.from(`,${JSON.stringify(share).slice(1)}}`));
      frames.set(share, phoneFrame);
      page.offer(phoneFrame);
    }
  }

  #showHosts(): void {
    this.#dueToHosts = false;
    if (this.#hosts.size === 0) return;
    const frame = frameFor({ kind: "view", view: this.#context.show.hostView() });
    for (const page of this.#hosts) page.offer(frame);
    this.#stopPacing?.();
    this.#stopPacing = this.#context.clock.after(HOST_PACE_MS, () => {
      this.#stopPacing = null;
      this.#flush();
    });
  }
}
