import { once } from "node:events";
import { Duplex } from "node:stream";
import type { Cancel } from "../../system/clock.ts";
import { signal } from "../../system/signal.ts";
import { startWorker } from "../../system/start-worker.ts";
import type { Pin } from "../wire/pins.ts";
import type { BoardOptions } from "./board.ts";
import type { DisplayModule } from "./max7219.ts";
import type { LedFrame, OutputChange } from "./output-pin.ts";
import type { Tone } from "./piezo.ts";
import { type Happenings, realUs, type Stimulus, type WorkerStart } from "./worker-messages.ts";

/** An emulated Uno that keeps pace with real time, on a thread of its own. */
export interface LiveBoard {
  /** Opens the serial port, which resets the board as it does a real Uno. It ends any earlier stream. */
  connect(): Duplex;
  /** Closes or opens a switch between a pin and ground. Each position lasts at least 20 ms. */
  setSwitch(pin: Pin, closed: boolean, options?: { readonly bounce?: boolean }): void;
  onFrame(listener: (frame: LedFrame) => void): Cancel;
  onOutput(listener: (change: OutputChange) => void): Cancel;
  onTone(listener: (tone: Tone) => void): Cancel;
  onDigits(listener: (displays: DisplayModule[]) => void): Cancel;
  reset(): void;
  /** How long the board has run. On an overloaded machine it falls behind, which tells slow from silent. */
  emulatedMs(): number;
  stop(): Promise<void>;
}

export async function startLiveBoard(options: BoardOptions): Promise<LiveBoard> {
  const emulatedUs = new BigInt64Array(new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT));
  const worker = startWorker("emulator-worker", { ...options, emulatedUs } satisfies WorkerStart);
  const [frames, outputs] = [signal<LedFrame>(), signal<OutputChange>()];
  const [tones, digits] = [signal<Tone>(), signal<DisplayModule[]>()];
  const send = (stimulus: Stimulus) => worker.postMessage({ stimulus, realUs: realUs() });
  let serial: Duplex | null = null;

  await once(worker, "message");
  worker.on("message", (happenings: Happenings) => {
    for (const frame of happenings.frames) frames.send(frame);
    for (const change of happenings.outputs) outputs.send(change);
    for (const tone of happenings.tones) tones.send(tone);
    for (const displays of happenings.digits) digits.send(displays);
    if (happenings.serial.length > 0 && serial?.destroyed === false)
      serial.push(Buffer.from(happenings.serial));
  });
  worker.on("error", (error) => serial?.destroy(error));

  return {
    connect() {
      serial?.destroy();
      send({ kind: "reset" });
      serial = new Duplex({
        read() {},
        write(chunk: Buffer, _encoding, written) {
          // A small Buffer is a view of a large pool, all of which would be copied to the thread.
          send({ kind: "serial", bytes: Uint8Array.from(chunk) });
          written();
        },
      });
      return serial;
    },
    setSwitch: (pin, closed, { bounce = false } = {}) => send({ kind: "switch", pin, closed, bounce }),
    onFrame: frames.listen,
    onOutput: outputs.listen,
    onTone: tones.listen,
    onDigits: digits.listen,
    reset: () => send({ kind: "reset" }),
    emulatedMs: () => Number(Atomics.load(emulatedUs, 0)) / 1000,
    async stop() {
      serial?.destroy();
      await worker.terminate();
    },
  };
}
