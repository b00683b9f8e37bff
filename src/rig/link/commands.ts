import type { Cancel, Clock } from "../../system/clock.ts";
import type { Port } from "../ports/port.ts";
import { encodeCommand } from "../wire/frames.ts";
import type { ReportOf, WireCommand } from "../wire/messages.ts";

const SEQ_COUNT = 128;
const MAX_UNANSWERED_COMMANDS = 32;
/** Fewer than there are numbers, so that no two on the line share one. */
const MAX_UNANSWERED = 100;
const PROBE_AFTER_MS = 30;

export type Result = ReportOf<"ack">["result"];

interface Errand {
  readonly command: WireCommand;
  /** Null for a command that is sent only once, and for one that was cancelled. */
  answered: ((result: Result) => void) | null;
}

export interface Commands {
  /** Sends the command until it is answered or cancelled. */
  send(command: WireCommand, answered?: (result: Result) => void): Cancel;
  /** Calls back once all are answered, with the first result that is not ok if there is one. */
  sendAll(commands: readonly WireCommand[], answered: (result: Result) => void): Cancel;
  sendOnce(command: WireCommand): void;
  /** Gives the time at which the answered command was sent, or null for an answer to nothing. */
  hear(answer: ReportOf<"ack" | "status">): number | null;
  cancelAll(): void;
  /** From now on `send` does nothing, so that a window which is given up stays latched on the board. */
  end(): void;
}

/**
 * The board answers in order, so an answer proves that every unanswered command before it was lost. Only then
 * is a command sent again, and a late answer draws a ping to find out. A slow line thus never fills with repeats.
 */
export function commandsTo(port: Port, clock: Clock): Commands {
  const unanswered: { readonly seq: number; readonly sentAt: number; readonly errand: Errand }[] = [];
  let waiting: Errand[] = [];
  let seq = 0;
  let ended = false;
  let cancelProbe: Cancel = () => {};

  function transmit(errand: Errand): void {
    seq = (seq + 1) % SEQ_COUNT;
    if (unanswered.length >= MAX_UNANSWERED) requeue(1);
    unanswered.push({ seq, sentAt: clock.now(), errand });
    port.write(encodeCommand(errand.command, seq));
  }

  function requeue(count: number): void {
    waiting.unshift(...unanswered.splice(0, count).map(({ errand }) => errand));
  }

  function pump(probeAfterMs = PROBE_AFTER_MS): void {
    if (ended) return;
    waiting = waiting.filter((errand) => errand.answered);
    const room = Math.max(0, MAX_UNANSWERED_COMMANDS - unanswered.length);
    for (const errand of waiting.splice(0, room)) transmit(errand);
    cancelProbe();
    if (!unanswered.some(({ errand }) => errand.answered)) return;
    cancelProbe = clock.after(probeAfterMs, () => {
      transmit({ command: { kind: "ping" }, answered: null });
      pump(2 * probeAfterMs);
    });
  }

  function send(command: WireCommand, answered: (result: Result) => void = () => {}): Cancel {
    const errand: Errand = { command, answered };
    waiting.push(errand);
    pump();
    return () => {
      errand.answered = null;
    };
  }

  return {
    send,
    sendAll(commands, answered) {
      const results: Result[] = [];
      const cancels = commands.map((command) =>
        send(command, (result) => {
          if (results.push(result) === commands.length)
            answered(results.find((each) => each !== "ok") ?? "ok");
        }),
      );
      return () => {
        for (const cancel of cancels) cancel();
      };
    },
    sendOnce: (command) => transmit({ command, answered: null }),
    hear(answer) {
      const index = unanswered.findIndex(
        (sent) =>
          sent.seq === answer.seq && (sent.errand.command.kind === "ping") === (answer.kind === "status"),
      );
      const [sent] = index < 0 ? [] : unanswered.splice(index, 1);
      if (!sent) return null;
      requeue(index);
      pump();
      if (answer.kind === "ack") sent.errand.answered?.(answer.result);
      return sent.sentAt;
    },
    cancelAll() {
      for (const { errand } of unanswered) errand.answered = null;
      waiting = [];
      cancelProbe();
    },
    end() {
      ended = true;
      cancelProbe();
    },
  };
}
