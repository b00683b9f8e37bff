import type { Socket } from "node:dgram";
import { hostOf, type OscOut, placeOf, type SacnOut, type StagePhrase } from "../../protocol/stage.ts";
import type { Cancel } from "../../system/clock.ts";
import { causeOf, errorCode } from "../../system/user-error.ts";
import { type OutputParts, RETRY_MS, type Status } from "./output.ts";

/** A packet waits this long for its name to be found. Any later, a cue would do more harm than good. */
const PATIENCE_MS = 1000;
/** A computer sends at most about one refusal a second, so only a longer silence means that it listens. */
const REFUSALS_OVER_MS = 2500;
/** Windows says the second. */
const REFUSALS = ["ECONNREFUSED", "ECONNRESET"];

const OPENING: Status = { state: "ready", text: ({ stage }) => stage.opening };
const READY: Status = { state: "ready", text: ({ stage }) => stage.ready };
const SENDING: Status = { state: "ready", text: ({ stage }) => stage.sending };
const trouble = (text: StagePhrase): Status => ({ state: "trouble", text });

/** The way to one destination. Sending never waits and never throws: what goes wrong goes into `status`. */
export class Link {
  status = OPENING;
  readonly #parts: OutputParts;
  readonly #output: OscOut | SacnOut;
  readonly #refused: Status;
  #socket: Socket | null = null;
  /** Null until the socket is connected. */
  #ownPort: number | null = null;
  /** Null once the first try is over. */
  #early: Buffer[] | null = [];
  #closed = false;
  #cancelTimer: Cancel;
  #cancelRecovery: Cancel | null = null;

  constructor(parts: OutputParts, output: OscOut | SacnOut) {
    this.#parts = parts;
    this.#output = output;
    this.#refused = trouble(({ stage }) => stage.nobodyListens(placeOf(output)));
    this.#cancelTimer = parts.clock.after(PATIENCE_MS, () => {
      this.#early = null;
      this.#report(trouble(({ stage }) => stage.slowName(hostOf(output))));
    });
    this.#open();
  }

  send(packet: Buffer): void {
    const socket = this.#socket;
    if (!socket || this.#ownPort === null) return void this.#early?.push(packet);
    socket.send(packet, (error) => error && this.#failed(socket, error));
    if (this.status !== this.#refused) this.#report(SENDING);
    else this.#cancelRecovery ??= this.#parts.clock.after(REFUSALS_OVER_MS, () => this.forgetRefusal());
  }

  /** So that a test's outcome shows at once. */
  forgetRefusal(): void {
    if (this.status === this.#refused) this.#report(SENDING);
  }

  close(): void {
    this.#closed = true;
    this.#cancelTimer();
    this.#cancelRecovery?.();
    this.#drop();
  }

  #report(status: Status): void {
    this.#cancelRecovery?.();
    this.#cancelRecovery = null;
    if (status === this.status) return;
    this.status = status;
    this.#parts.statusChanged();
  }

  #open(): void {
    const host = hostOf(this.#output);
    this.#parts.network.resolve(host).then(
      (address) => this.#connect(address),
      () => this.#tryLater(({ stage }) => stage.unknownName(host)),
    );
  }

  /** Only a connected socket is told that nothing listens. */
  #connect(address: string): void {
    if (this.#closed) return;
    const adapter = ("adapter" in this.#output && this.#output.adapter) || undefined;
    const socket = this.#parts.network.socket();
    this.#socket = socket;
    socket.on("error", (error) => this.#failed(socket, error));
    socket.once("connect", () => this.#connected(socket));
    socket.bind({ address: adapter }, () => {
      try {
        socket.setBroadcast(true);
        if (adapter) socket.setMulticastInterface(adapter);
        socket.connect(this.#output.port, address);
      } catch (error) {
        this.#failed(socket, error);
      }
    });
  }

  #connected(socket: Socket): void {
    this.#cancelTimer();
    this.#ownPort = socket.address().port;
    this.#parts.ownPorts.add(this.#ownPort);
    this.#report(READY);
    // Every cue counts, but of the lights only the latest frame.
    for (const packet of this.#early?.slice("cues" in this.#output ? 0 : -1) ?? []) this.send(packet);
    this.#early = null;
  }

  #failed(socket: Socket, error: unknown): void {
    if (socket !== this.#socket) return;
    if (REFUSALS.includes(errorCode(error) ?? "")) return void this.#report(this.#refused);
    this.#drop();
    this.#tryLater(({ stage }) => stage.cannotSend(placeOf(this.#output), causeOf(error)));
  }

  /** From the name on, since a new network may give it and this computer other addresses. */
  #tryLater(why: StagePhrase): void {
    if (this.#closed) return;
    this.#early = null;
    this.#cancelTimer();
    this.#cancelTimer = this.#parts.clock.after(RETRY_MS, () => this.#open());
    this.#report(trouble(why));
  }

  #drop(): void {
    if (this.#ownPort !== null) this.#parts.ownPorts.delete(this.#ownPort);
    this.#socket?.close();
    [this.#socket, this.#ownPort] = [null, null];
  }
}
