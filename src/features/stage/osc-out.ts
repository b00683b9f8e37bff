import { encode } from "node-osc";
import type { ShowPort } from "../../engine/port.ts";
import type { CueName } from "../../protocol/cues.ts";
import type { OscOut } from "../../protocol/stage.ts";
import { Link } from "./link.ts";
import type { OutputParts, Running } from "./output.ts";

/** An OSC integer has 32 bits, and a score that is doubled often enough has more. */
const MOST = 2 ** 31 - 1;

interface Told {
  readonly name: CueName | "test";
  readonly seat: number | null;
  readonly amount?: number;
  readonly round?: number;
  readonly practice?: true;
}

/** A word in quotes is always text, and may hold spaces. */
function argument(word: string): object {
  if (/^-?\d+$/.test(word) && Math.abs(Number(word)) <= MOST) return { type: "i", value: Number(word) };
  if (/^-?\d*\.\d+$/.test(word)) return { type: "f", value: Number(word) };
  return { type: "s", value: word.replace(/^["“](.*)["”]$/, "$1") };
}

/** Another address gets only the arguments that were written for it: to QLab, `/go 2` means cue 2. */
function packetOf(cue: Told, own: string | undefined): Buffer {
  const message = (own ?? `/bigboard/${cue.name} {seat} {amount}${cue.practice ? " practice" : ""}`)
    .replaceAll("{seat}", String(cue.seat ?? 0))
    .replaceAll("{amount}", String(Math.min(MOST, cue.amount ?? cue.round ?? 0)));
  const [address, ...args] = message.match(/["“].*?["”]|\S+/g) ?? [];
  return encode({ address, args: args.map(argument) });
}

/** Sends each cue to one destination. */
export function openOscOut(port: ShowPort, parts: OutputParts, output: OscOut): Running {
  const link = new Link(parts, output);
  const stopListening = port.onCues((cues) => {
    for (const cue of cues) {
      const own = output.cues[cue.name];
      if (own || !output.onlyThese) link.send(packetOf(cue, own));
    }
  });
  return {
    status: () => link.status,
    test(name) {
      link.forgetRefusal();
      link.send(packetOf({ name: name ?? "test", seat: name ? 1 : null }, name && output.cues[name]));
    },
    close() {
      stopListening();
      link.close();
    },
  };
}
