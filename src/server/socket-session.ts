import type { WebSocket } from "ws";
import { z } from "zod";
import { parseJson } from "../engine/store/documents.ts";
import type { Reply, Sender } from "../protocol/command.ts";
import type { Line } from "../protocol/show.ts";
import type { Dismissal, FromPage, Hello } from "../protocol/wire.ts";
import { afterAbout, type Cancel } from "../system/clock.ts";
import type { Words } from "../words/catalogues.ts";
import type { Audience, Role } from "./audience.ts";
import { obey, refusal, type ServerContext } from "./context.ts";
import { phoneIdFor } from "./key.ts";
import { Allowance, type Visitor } from "./limits.ts";
import type { Page } from "./page.ts";

const POLICY_VIOLATION = 1008;
/** A guest's message counts once more for each stretch of this size. No phone sends one so long. */
const BYTES_PER_MESSAGE = 8 * 1024;
/** A guest that leaves this much of its replies unread is not listening. */
const UNREAD_LIMIT_BYTES = 1024 * 1024;

const hello = z.literal("hello");
const fromPage: z.ZodType<FromPage> = z.discriminatedUnion("kind", [
  z.discriminatedUnion("role", [
    z.object({ kind: hello, role: z.literal("board") }),
    z.object({ kind: hello, role: z.literal("host"), key: z.string() }),
    z.object({ kind: hello, role: z.literal("phone"), token: z.string().min(16).max(200) }),
  ]),
  z.object({ kind: z.literal("command"), id: z.number(), command: z.unknown() }),
  z.object({ kind: z.literal("pong"), id: z.number(), at: z.number() }),
  z.object({ kind: z.literal("showing"), picture: z.string().nullable() }),
  z.object({ kind: z.literal("beat") }),
]);
const joinOrLeave = z.object({ type: z.enum(["join", "leave"]) });

export interface VisitParts {
  readonly context: ServerContext;
  readonly audience: Audience;
  readonly visitor: Visitor;
  readonly webSocket: WebSocket;
  readonly page: Page;
}

/** The listening side of one connection, from its hello until it closes or is dismissed. */
export class SocketSession {
  readonly #parts: VisitParts;
  readonly #joins: Allowance;
  readonly #refusals: Allowance;
  #messages: Allowance;
  #role: Role | null = null;
  #line: Line | null = null;
  #silences = 0;
  #stopWatching: Cancel;
  #ended = false;

  constructor(parts: VisitParts) {
    this.#parts = parts;
    const { webSocket, context } = parts;
    const { limits, clock } = context;
    this.#messages = new Allowance(limits.pageMessages, clock);
    this.#joins = new Allowance(limits.pageJoins, clock);
    this.#refusals = new Allowance(limits.refusals, clock);
    this.#stopWatching = clock.after(limits.helloMs, () => this.#dismiss("invalid", this.#words.helloFirst));
    webSocket.on("message", (bytes: Buffer) => {
      this.#hear(bytes).catch(context.fault);
    });
    for (const control of ["ping", "pong"]) webSocket.on(control, () => this.#allows(0));
    // ws closes the connection itself, with the code for an oversized or a malformed frame.
    for (const event of ["error", "close"]) webSocket.on(event, () => this.#end());
  }

  get #words(): Words["server"] {
    return this.#parts.context.words.server;
  }

  #end(): void {
    if (this.#ended) return;
    this.#ended = true;
    const { audience, page, visitor } = this.#parts;
    this.#stopWatching();
    this.#line?.close();
    audience.remove(page);
    this.#parts.context.pictureWait.remove(page);
    if (this.#role && this.#role.role !== "host") visitor.pages--;
  }

  #dismiss(cause: Dismissal, error: string): void {
    if (this.#ended) return;
    const { page, webSocket } = this.#parts;
    page.tell({ kind: "dismissed", cause, error });
    webSocket.close(POLICY_VIOLATION, cause);
    this.#end();
  }

  #watch(): void {
    const { context, webSocket } = this.#parts;
    this.#stopWatching = afterAbout(context.clock, context.limits.silenceMs, () => {
      this.#watch();
      if (++this.#silences > 2) webSocket.terminate();
      else if (this.#silences === 2) webSocket.ping();
    });
  }

  /** Counts a message. A page that goes on past its refusals is no longer read at all. */
  #allows(bytes: number): boolean {
    const { visitor, webSocket, page } = this.#parts;
    this.#silences = 0;
    const isHost = this.#role?.role === "host";
    const cost = isHost ? 1 : 1 + Math.floor(bytes / BYTES_PER_MESSAGE);
    // A hello is spared its address's allowance, so that a flood from there cannot shut the host out.
    const spared = isHost || this.#role === null;
    if (!isHost && page.waitingBytes > UNREAD_LIMIT_BYTES) webSocket.terminate();
    if (this.#messages.take(cost) && (spared || visitor.messages.take(cost))) return true;
    if (!this.#refusals.take(cost)) {
      this.#dismiss("flood", this.#words.flood);
      webSocket.pause();
    }
    return false;
  }

  async #hear(bytes: Buffer): Promise<void> {
    const allowed = this.#allows(bytes.length);
    if (this.#ended) return;
    const message = fromPage.safeParse(parseJson(bytes.toString())).data;
    if (!message) return this.#dismiss("invalid", this.#words.badMessage);
    if ((message.kind === "hello") !== (this.#role === null))
      return this.#dismiss("invalid", this.#words.helloFirst);
    if (message.kind === "hello") this.#admit(message);
    else if (message.kind === "command")
      this.#reply(
        message.id,
        allowed ? await this.#obey(message.command) : refusal(this.#parts.context, "tooFast"),
      );
    else if (allowed && message.kind === "pong") this.#line?.pong(message.id, message.at);
    else if (message.kind === "showing") {
      if (this.#role?.role !== "phone")
        this.#parts.context.pictureWait.shows(this.#parts.page, message.picture);
    } else if (allowed) this.#parts.page.tell({ kind: "beat" });
  }

  #dismissalOf(hello: Hello): [Dismissal, string] | null {
    const { context, audience, visitor } = this.#parts;
    const { pages, pagesPerAddress } = context.limits;
    if (hello.role === "host") return context.key.fits(hello.key) ? null : ["key", this.#words.wrongKey];
    if (audience.guests >= pages) return ["full", this.#words.full(pages)];
    if (visitor.pages >= pagesPerAddress) return ["full", this.#words.fullFromAddress(pagesPerAddress)];
    return visitor.messages.take() ? null : ["flood", this.#words.tooFast];
  }

  #admit(hello: Hello): void {
    const { context, audience, visitor, page } = this.#parts;
    const dismissal = this.#dismissalOf(hello);
    if (dismissal) {
      this.#dismiss(...dismissal);
      return;
    }
    const role: Role =
      hello.role === "phone" ? { role: "phone", id: phoneIdFor(hello.token) } : { role: hello.role };
    this.#role = role;
    if (role.role === "host") this.#messages = new Allowance(context.limits.hostMessages, context.clock);
    else visitor.pages++;
    if (role.role === "phone")
      this.#line = context.show.phones.connect(role.id, (id) => page.tell({ kind: "ping", id }));
    this.#stopWatching();
    this.#watch();
    audience.admit(page, role);
  }

  async #obey(command: unknown): Promise<Reply | null> {
    const { context, visitor } = this.#parts;
    const role = this.#role;
    if (role?.role === "host") return obey(context, { role: "host" }, command);
    if (role?.role !== "phone") return { ok: false, reason: "forbidden", error: this.#words.watchOnly };
    if (joinOrLeave.safeParse(command).success) {
      if (!this.#joins.take() || !visitor.joins.take()) return refusal(context, "tooFast");
      await context.turnToJoin();
      if (this.#ended) return refusal(context, "tooFast");
    }
    const sender: Sender = { ...role, seat: context.show.phones.seatOf(role.id) };
    return obey(context, sender, command);
  }

  #reply(id: number, reply: Reply | null): void {
    const { context, audience, page } = this.#parts;
    audience.beforeReplyTo(page);
    try {
      page.tell({ kind: "reply", id, reply: reply ?? refusal(context, "fault") });
    } catch (error) {
      context.fault(error);
      page.tell({ kind: "reply", id, reply: refusal(context, "fault") });
    }
  }
}
