import type { RemoteInfo, Socket } from "node:dgram";
import { decode } from "node-osc";
import type { ShowPort } from "../../engine/port.ts";
import type { Command } from "../../protocol/commands.ts";
import type { OscIn, StagePhrase } from "../../protocol/stage.ts";
import type { Cancel } from "../../system/clock.ts";
import { causeOf } from "../../system/user-error.ts";
import { commandOf, isRelease } from "./osc-commands.ts";
import { type OutputParts, RETRY_MS, type Running, type Status } from "./output.ts";

const MOST_SHOWN = 80;

interface Message {
  readonly address: string;
  readonly args: readonly { readonly value: unknown }[];
}
type Packet = Message | { readonly elements: readonly Packet[] };

export interface OscInParts extends OutputParts {
  /** The one address of this computer to listen on. */
  readonly bind?: string | undefined;
  /** The name of the next game's ruleset. */
  readonly rules: () => string;
  readonly ignored: (address: string) => void;
  /** Told of an exception that nobody expected. The show goes on. */
  readonly fault: (error: unknown) => void;
}

/** A bundle's messages are taken in order and at once, whatever its time tag. */
function messagesIn(packet: Packet): Message[] {
  return "elements" in packet ? packet.elements.flatMap(messagesIn) : [packet];
}

function readable(bytes: Buffer): Message[] | null {
  try {
    return messagesIn(decode(bytes));
  } catch {
    return null;
  }
}

/** Takes commands of play, and never answers. It resolves once the port is open, or has been refused. */
export async function openOscIn(port: ShowPort, parts: OscInParts, input: OscIn): Promise<Running> {
  const { clock, network } = parts;
  let status: Status;
  let socket: Socket | null = null;
  let cancelRetry: Cancel = () => {};

  function report(text: StagePhrase, state: Status["state"] = "ready"): void {
    status = { state, text };
    parts.statusChanged();
  }

  function obey({ address, args }: Message): void {
    const values = args.map(({ value }) => value);
    if (isRelease(values)) return;
    const shown = [address, ...values].join(" ").slice(0, MOST_SHOWN);
    const read = commandOf(address, values, parts.rules());
    if ("fault" in read) return void report((words) => words.stage.refused(shown, read.fault(words)));
    const reply = port.send(read.command as Command);
    report(({ stage }) => (reply.ok ? stage.heard(shown) : stage.refused(shown, reply.error)));
  }

  function hear(bytes: Buffer, from: RemoteInfo): void {
    if (!input.allow.includes(from.address) && !network.isOwn(from.address))
      return void parts.ignored(from.address);
    // The cue `reveal` would be taken for the command.
    if (parts.ownPorts.has(from.port) && network.isOwn(from.address))
      return void report(({ stage }) => stage.ownCue, "trouble");
    const messages = readable(bytes);
    if (!messages) return void report(({ stage }) => stage.notOsc);
    for (const message of messages) obey(message);
  }

  function close(): void {
    cancelRetry();
    socket?.close();
    socket = null;
  }

  function listen(settled?: () => void): void {
    socket = network.socket();
    socket.on("message", (bytes, from) => {
      try {
        hear(bytes, from);
      } catch (error) {
        parts.fault(error);
      }
    });
    socket.on("error", (error) => {
      close();
      cancelRetry = clock.after(RETRY_MS, listen);
      report(({ stage }) => stage.cannotListen(input.port, causeOf(error)), "trouble");
      settled?.();
    });
    socket.bind({ port: input.port, address: parts.bind }, () => {
      report(({ stage }) => stage.listening(input.port));
      settled?.();
    });
  }

  await new Promise<void>(listen);
  return { status: () => status, close };
}
