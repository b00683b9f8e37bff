import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { seededRandom } from "../../system/random.ts";
import type { Pin } from "../wire/pins.ts";
import { emulatedBoard } from "./board.ts";
import { throwWithBounce } from "./bounce.ts";
import { type Happenings, realUs, type StampedStimulus, type WorkerStart } from "./worker-messages.ts";

/** A board this far behind real time runs slow instead of falling further behind. */
const MOST_LAG_US = 200_000;
/** Real time spent running before the host hears what happened. */
const TURN_US = 10_000;
const SLICE_US = 2_000;
/** No finger is quicker. A press and a release that reach a stalled host together still make a press. */
const SHORTEST_THROW_US = 20_000;
const LONGEST_NAP_MS = 100;

function keepPace(port: MessagePort, start: WorkerStart): void {
  const board = emulatedBoard(start);
  const random = seededRandom(1);
  const switchFreeUs = new Map<Pin, number>();
  const nothing = (): Happenings => ({ serial: [], frames: [], outputs: [], tones: [], digits: [] });
  let happenings = nothing();
  /** Real time at emulated time 0. It grows when the board runs slow. */
  let originUs = realUs();
  let dueUs = 0;
  let lastStimulusUs = 0;
  let nap: NodeJS.Timeout | undefined;

  board.onSerial((byte) => happenings.serial.push(byte));
  board.onFrame((frame) => happenings.frames.push(frame));
  board.onOutput((change) => happenings.outputs.push(change));
  board.onTone((tone) => happenings.tones.push(tone));
  board.onDigits((displays) => happenings.digits.push(displays));

  function plan({ stimulus, realUs: stampUs }: StampedStimulus): void {
    lastStimulusUs = Math.max(lastStimulusUs, board.nowUs(), Math.min(dueUs, stampUs - originUs));
    if (stimulus.kind === "serial") board.at(lastStimulusUs, () => board.write(stimulus.bytes));
    if (stimulus.kind === "reset") board.at(lastStimulusUs, board.reset);
    if (stimulus.kind !== "switch") return;
    const { pin, closed, bounce } = stimulus;
    const atUs = Math.max(lastStimulusUs, switchFreeUs.get(pin) ?? 0);
    switchFreeUs.set(pin, atUs + SHORTEST_THROW_US);
    if (bounce) throwWithBounce(board, { pin, closed, atUs }, random);
    else board.at(atUs, () => board.setSwitch(pin, closed));
  }

  function turn(first?: StampedStimulus): void {
    clearTimeout(nap);
    const startUs = realUs();
    if (dueUs - board.nowUs() > MOST_LAG_US) originUs = startUs - dueUs;
    dueUs = startUs - originUs;
    for (
      let next = first ?? receiveMessageOnPort(port)?.message;
      next;
      next = receiveMessageOnPort(port)?.message
    ) {
      plan(next);
    }
    while (board.nowUs() < dueUs && realUs() - startUs < TURN_US) {
      board.runTo(Math.min(dueUs, board.nextBusyUs() + SLICE_US));
    }
    Atomics.store(start.emulatedUs, 0, BigInt(Math.floor(board.nowUs())));
    if (Object.values(happenings).some((list) => list.length > 0)) port.postMessage(happenings);
    happenings = nothing();
    nap = setTimeout(turn, Math.min(LONGEST_NAP_MS, Math.max(1, (board.nextBusyUs() - dueUs) / 1000)));
  }

  port.on("message", turn);
  port.postMessage(nothing());
  turn();
}

if (parentPort !== null) keepPace(parentPort, workerData);
