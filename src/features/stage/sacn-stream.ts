import { isDeepStrictEqual } from "node:util";
import { Packet } from "sacn";
import type { SacnOut } from "../../protocol/stage.ts";
import type { Cancel, Clock } from "../../system/clock.ts";

/** E1.31 allows DMX's own rate, which is 44 frames a second. */
export const FRAME_GAP_MS = 23;
/** E1.31: levels that stay are sent three times, and then every 800 to 1,000 ms. The end is sent three times too. */
const REPEATS = 3;
const KEEP_ALIVE_MS = 850;
const STREAM_TERMINATED = 0x40;
/** How often a scene is drawn again, as on the wired ring. */
const DRAW_MS = 50;

export interface StreamParts {
  readonly clock: Clock;
  readonly output: SacnOut;
  /** The 16 bytes by which a receiver tells this source from others. */
  readonly cid: Buffer;
  /** The levels from the output's first channel on. */
  readonly levels: () => readonly number[];
  readonly send: (packet: Buffer) => void;
}

export interface Stream {
  /** Sends the levels as soon as the rate allows. With `kept`, those of this moment go out even if they change first. */
  changed(kept?: boolean): void;
  /** Goes dark, and tells receivers that the stream is over. */
  end(): Promise<void>;
}

/** One universe's packets, in E1.31's time. */
export function sacnStream({ clock, output, cid, levels, send }: StreamParts): Stream {
  let sequence = 0;
  let last = { levels: [] as readonly number[], at: Number.NEGATIVE_INFINITY, times: 0 };
  let kept: readonly number[] | null = null;
  let due: { readonly at: number; readonly cancel: Cancel } | null = null;

  function transmit(frame: readonly number[], options = 0): void {
    const payload = Object.fromEntries(frame.map((level, index) => [output.firstChannel + index, level]));
    const { universe, priority } = output;
    const packet = new Packet({
      universe,
      sequence,
      cid,
      payload,
      sourceName: "bigboard",
      useRawDmxValues: true,
    });
    // The library takes no options, and would turn a priority of 0 into 100.
    send(Object.assign(packet, { options, priority }).buffer);
    sequence = (sequence + 1) % 256;
    last = {
      levels: frame,
      at: clock.now(),
      times: isDeepStrictEqual(frame, last.levels) ? last.times + 1 : 1,
    };
  }

  /** Timers may fire a little early, so the gap is checked again. */
  function whenAllowed(afterMs: number, act: () => void): void {
    const at = Math.max(clock.now() + afterMs, last.at + FRAME_GAP_MS);
    const fire = (): void => (clock.now() < last.at + FRAME_GAP_MS ? whenAllowed(0, act) : act());
    due?.cancel();
    due = { at, cancel: clock.after(at - clock.now(), fire) };
  }

  function draw(): void {
    const [frame, wasKept] = [kept ?? levels(), kept !== null];
    kept = null;
    const isNews = last.times < REPEATS || !isDeepStrictEqual(frame, last.levels);
    if (isNews || clock.now() - last.at >= KEEP_ALIVE_MS) transmit(frame);
    whenAllowed(wasKept ? 0 : DRAW_MS, draw);
  }

  whenAllowed(0, draw);
  return {
    changed(keep) {
      if (keep) kept = levels();
      // Putting off a frame that is already due would let a quick run of changes hold it back for ever.
      if (!due || due.at > Math.max(clock.now(), last.at + FRAME_GAP_MS)) whenAllowed(0, draw);
    },
    async end() {
      // A receiver ignores the levels of the last three, and a fixture would keep its last look.
      for (const options of [0, ...Array<number>(REPEATS).fill(STREAM_TERMINATED)]) {
        await new Promise<void>((allowed) => whenAllowed(0, allowed));
        transmit([], options);
      }
    },
  };
}
