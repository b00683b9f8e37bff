import type { Square } from "../../machines/rules/basics.ts";
import { type EmulatedBoard, emulatedBoard } from "../../src/rig/emulator/board.ts";
import { bigboardHex } from "../../src/rig/emulator/hex-files.ts";
import type { LedFrame } from "../../src/rig/emulator/output-pin.ts";
import { facesCommands, scheduleCommands, squaresCommands } from "../../src/rig/wire/chunks.ts";
import { spinChecksum } from "../../src/rig/wire/crc.ts";
import { encodeCommand, reportReader } from "../../src/rig/wire/frames.ts";
import {
  MAX_WINDOW_ID,
  type Report,
  type ReportOf,
  type WireCommand,
  type WireCommandOf,
} from "../../src/rig/wire/messages.ts";
import { pinNumber } from "../../src/rig/wire/pins.ts";
import { BUZZER_PINS, type Build, EXTRAS, LAMP_PINS, RING_PIN, SQUARES, STOP_PINS } from "./prop.ts";

const PATIENCE_US = 1e6;
const LONGEST_SILENCE_MS = 1_800_000;

type Terms<Kind extends WireCommand["kind"]> = Partial<Omit<WireCommandOf<Kind>, "kind">>;

/** The least of a host, in emulated time: one command at a time, on a line that loses nothing. */
export interface HeldBoard {
  readonly board: EmulatedBoard;
  /** Reports that nobody has taken yet. */
  readonly reports: Report[];
  /** What the ring shows. */
  ring(): LedFrame | null;
  /** Puts a command on the line, and returns its `seq`. */
  send(command: WireCommand): number;
  /** Sends a command and runs until it is answered. */
  ask(command: WireCommand): ReportOf<"ack">["result"];
  /** As `ask`, but anything other than ok throws. */
  order(command: WireCommand): void;
  status(): ReportOf<"status">;
  /** Runs until there is a report of this kind, and takes it. */
  next<Kind extends Report["kind"]>(kind: Kind, limitUs?: number): ReportOf<Kind>;
  /** Each returns the window's id. */
  openBuzzers(terms?: Terms<"openBuzzers">): number;
  spin(schedule: readonly Square[], terms?: Terms<"spin">): number;
  spinFaces(
    schedule: readonly Square[],
    whammies: readonly (readonly Square[])[],
    terms?: Terms<"spinFaces">,
  ): number;
  /** Closes a window, and forgets what it has reported. */
  close(window: number): void;
}

export interface HeldBoardOptions {
  readonly hex?: string;
  readonly wiring?: Terms<"wiring">;
  /** Six seats, in place of the default three. The buzzers then open in their long form. */
  readonly six?: Build;
  /** Each way. */
  readonly delayUs?: number;
  /** Whether to answer each press with `heard`. */
  readonly hearsPresses?: boolean;
}

export const DEFAULT_WIRING: WireCommandOf<"wiring"> = {
  kind: "wiring",
  ringPin: RING_PIN,
  leds: SQUARES,
  order: "GRB",
  buzzerPins: BUZZER_PINS,
  stopPins: STOP_PINS,
  normallyClosedBuzzers: [],
  normallyClosedStops: [],
  lampPins: LAMP_PINS,
};

const USUAL_BUZZ = {
  seats: [1, 2, 3],
  ms: 5000,
  lockoutMs: 0,
  deafMs: [0, 0, 0],
  gatherMs: 0,
  lamp: true,
  draw: 0,
};
const USUAL_SPIN = { seat: 1, hopUs: 150_000, ms: 30_000, colour: 0x403020, restColour: 0 };
const SIX_BUZZ = { ...USUAL_BUZZ, seats: [1, 2, 3, 4, 5, 6], deafMs: [0, 0, 0, 0, 0, 0] };
const FACE_COLOURS = { whammy: 0x100000, whammyLight: 0x401008, glow: 0x100c08, whammyGlow: 0x180402 };

export const EXTRAS_WIRING: WireCommandOf<"extras"> = {
  kind: "extras",
  piezoPin: pinNumber(EXTRAS.piezo),
  dataPin: pinNumber(EXTRAS.scores.data),
  clockPin: pinNumber(EXTRAS.scores.clock),
  loadPin: pinNumber(EXTRAS.scores.load),
  modules: EXTRAS.scores.modules,
};

export function sixSeatWiring({ buzzers, stops, lamps }: Build): WireCommandOf<"wiringSix"> {
  const lampPins = buzzers.map((_, index) => lamps[index] ?? null);
  return { ...DEFAULT_WIRING, kind: "wiringSix", buzzerPins: buzzers, stopPins: stops, lampPins };
}

/** Our firmware, just reset and held, with the LEDs shared evenly among the squares. */
export function heldBoard(options: HeldBoardOptions = {}): HeldBoard {
  const { hex = bigboardHex(), delayUs = 0, hearsPresses = true, six } = options;
  const board = emulatedBoard({ hex, parts: six?.extras && EXTRAS });
  const read = reportReader();
  const reports: Report[] = [];
  const unwantedAcks = new Set<number>();
  let ring: LedFrame | null = null;
  let loaded: readonly Square[] = [];
  let [lastSeq, lastWindow] = [0, 0];

  const overLink = (deliver: () => void) =>
    delayUs > 0 ? board.at(board.nowUs() + delayUs, deliver) : deliver();

  function send(command: WireCommand): number {
    lastSeq = (lastSeq + 1) % 128;
    unwantedAcks.delete(lastSeq);
    const bytes = encodeCommand(command, lastSeq);
    overLink(() => board.write(bytes));
    return lastSeq;
  }

  function receive(report: Report): void {
    if (report.kind === "pressed" && hearsPresses) unwantedAcks.add(send({ ...report, kind: "heard" }));
    if (report.kind !== "ack" || !unwantedAcks.delete(report.seq)) reports.push(report);
  }

  function take<Wanted extends Report>(
    what: string,
    isWanted: (report: Report) => boolean,
    limitUs: number,
  ): Wanted {
    if (!board.runUntil(() => reports.some(isWanted), limitUs)) throw new Error(`the board sent no ${what}`);
    return reports.splice(reports.findIndex(isWanted), 1)[0] as Wanted;
  }

  function answerTo<Wanted extends Report>(command: WireCommand): Wanted {
    const seq = send(command);
    return take(`answer to ${command.kind}`, (report) => "seq" in report && report.seq === seq, PATIENCE_US);
  }

  const ask = (command: WireCommand) => answerTo<ReportOf<"ack">>(command).result;

  function order(command: WireCommand): void {
    const result = ask(command);
    if (result !== "ok") throw new Error(`the board answered ${command.kind} with ${result}`);
  }

  function open(command: Extract<WireCommand, { window: number }>): number {
    order(command);
    lastWindow = command.window;
    return lastWindow;
  }

  const nextWindow = () => (lastWindow % MAX_WINDOW_ID) + 1;

  function loadSpin(schedule: readonly Square[], whammies: readonly (readonly Square[])[] = []) {
    if (schedule !== loaded) for (const command of scheduleCommands(schedule)) order(command);
    loaded = schedule;
    for (const command of facesCommands(whammies)) order(command);
    return {
      ...USUAL_SPIN,
      window: nextWindow(),
      hops: schedule.length,
      checksum: spinChecksum(schedule, whammies),
    };
  }

  board.onSerial((byte) => {
    for (const report of read([byte])) overLink(() => receive(report));
  });
  board.onFrame((frame) => {
    ring = frame;
  });

  const host: HeldBoard = {
    board,
    reports,
    ring: () => ring,
    send,
    ask,
    order,
    status: () => answerTo({ kind: "ping" }),
    next: (kind, limitUs = PATIENCE_US) => take(kind, (report) => report.kind === kind, limitUs),
    openBuzzers: (terms) =>
      open(
        six
          ? { kind: "openBuzzersSix", window: nextWindow(), ...SIX_BUZZ, ...terms }
          : { kind: "openBuzzers", window: nextWindow(), ...USUAL_BUZZ, ...terms },
      ),
    spin: (schedule, terms) => open({ kind: "spin", ...loadSpin(schedule), ...terms }),
    spinFaces: (schedule, whammies, terms) =>
      open({ kind: "spinFaces", ...loadSpin(schedule, whammies), hopsPerSet: 1, ...terms }),
    close(window) {
      // Six presses and a ruling can fill the board's queue. It then drops the answer, and a host asks again.
      const seq = send({ kind: "close", window });
      const isAnswered = (): boolean => reports.some((report) => "seq" in report && report.seq === seq);
      if (!board.runUntil(isAnswered, PATIENCE_US)) order({ kind: "close", window });
      reports.length = 0;
    },
  };

  const wiring = { ...(six ? sixSeatWiring(six) : DEFAULT_WIRING), ...options.wiring };
  const count = Math.floor(wiring.leds / SQUARES);
  const runs = Array.from({ length: SQUARES }, (_, index) => ({ first: index * count, count }));
  host.next("hello");
  order({ kind: "hold", silenceMs: LONGEST_SILENCE_MS });
  for (const command of [wiring, ...squaresCommands(runs)]) order(command);
  if (six?.extras)
    for (const command of [EXTRAS_WIRING, { kind: "faceColours", ...FACE_COLOURS } as const]) order(command);
  return host;
}
