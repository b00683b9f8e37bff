import { present } from "../../../machines/rules/basics.ts";
import type { Cancel } from "../../system/clock.ts";
import { signal } from "../../system/signal.ts";
import { tooLittleFault, wiringFault } from "../faults.ts";
import type { RigParts } from "../host-windows.ts";
import { type PinName, UNO_FREE_PINS, watchedPins } from "../pins.ts";
import type { Port } from "../ports/port.ts";
import { reportReader } from "../wire/frames.ts";
import { REVISION, type Report, type ReportOf, SHORT_FORM_SEATS } from "../wire/messages.ts";
import { pinName, pinNumber } from "../wire/pins.ts";
import { extrasPins, usedPins } from "../wiring.ts";
import { boardClock } from "./board-clock.ts";
import { commandsTo } from "./commands.ts";
import { fiveBoard, pixelStrip } from "./firmata.ts";
import type { Greeting } from "./handshake.ts";
import { type Link, type LinkNews, type Setup, wiredButtons } from "./link.ts";
import { ownBuzzers } from "./own-buzzers.ts";
import { type OwnExtras, ownExtras } from "./own-extras.ts";
import { type OwnPainter, ownPainter } from "./own-painter.ts";
import { setupStages } from "./own-setup.ts";
import { ownSpin } from "./own-spin.ts";
import { roundTrips } from "./round-trips.ts";
import { heartbeat } from "./ticks.ts";

/** The board repeats a ruling every 25 ms. */
const LATE_STOP_WAIT_MS = 150;
/** Nobody waits for the answer to a release, so it is sent often enough for a poor line. */
const RELEASES = 3;

/** A board with bigboard's firmware. `lostSpin` is the window that was spinning when the last link broke. */
export function ownLink(
  parts: RigParts,
  port: Port,
  greeting: Extract<Greeting, { firmware: "bigboard" }>,
  news: LinkNews,
  lostSpin: number | null,
): Link {
  const { clock } = parts;
  const board = fiveBoard(greeting.line.io);
  const commands = commandsTo(port, clock);
  const clocks = boardClock();
  const trips = roundTrips();
  const reports = signal<Report>();
  const readReports = reportReader();
  const lastPressUs = new Map<string, number>();
  const current = greeting.revision >= REVISION;
  let extras: OwnExtras | null = null;
  let awaitedSpin = lostSpin;
  let setup: Setup | null = null;
  let painter: OwnPainter | null = null;
  let settled = false;
  let ended = false;
  let cancelWait: Cancel = () => {};

  function sendSetup(wanted: Setup, stages = setupStages(wanted, current)): void {
    const [stage, ...rest] = stages;
    if (stage) {
      commands.sendAll(stage, (result) => sendSetup(wanted, result === "ok" ? rest : undefined));
      return;
    }
    const { pin, leds } = wanted.rigFile.ring;
    painter = ownPainter(clock, commands, pixelStrip(board, pinNumber(pin), leds));
    extras = current ? ownExtras(clock, commands, wanted.rigFile) : null;
    setup = wanted;
    settled = false;
    commands.sendOnce({ kind: "ping" });
  }

  function hearStatus(status: ReportOf<"status">, sentAt: number): void {
    clocks.compare(sentAt, status.nowUs, clock.now());
    trips.add(clock.now() - sentAt);
    if (!setup) return;
    if (!status.held) {
      news.forgot();
      return;
    }
    const { rigFile, watching } = setup;
    const down = { buzzer: status.buzzersDown, stop: status.stopsDown };
    const level = (pin: PinName) => [pin, !status.lowPins.includes(pinNumber(pin))];
    if (watching) news.levels(Object.fromEntries(watchedPins(rigFile).map(level)));
    else news.down(wiredButtons(rigFile).filter(({ seat, button }) => down[button].includes(seat)));
    if (settled && !watching && extras?.inputsAreSet()) news.lowPins(status.lowPins);
    // Only now is the board's clock known.
    if (settled) return;
    settled = true;
    news.ready();
  }

  function hearPress({ seat, button, atUs }: ReportOf<"pressed">): void {
    commands.sendOnce({ kind: "heard", seat, button, atUs });
    if (lastPressUs.get(seat + button) === atUs) return;
    lastPressUs.set(seat + button, atUs);
    if (!setup || !wiredButtons(setup.rigFile).some((each) => each.seat === seat && each.button === button))
      return;
    news.pressed({ seat, button, at: Math.min(clock.now(), clocks.hostMs(atUs)) });
  }

  function hear(report: Report): void {
    // After a dip in power the boot id may come out the same, but the board still says hello unasked.
    const greetsAgain = report.kind === "hello" && setup !== null;
    if (greetsAgain || ("bootId" in report && report.bootId !== greeting.bootId)) news.lost("reset");
    else if (report.kind === "ack" || report.kind === "status") {
      const sentAt = commands.hear(report);
      if (sentAt === null) return;
      beat.answered();
      if (report.kind === "status") hearStatus(report, sentAt);
    } else if (report.kind === "pressed") hearPress(report);
    else if (report.kind === "pinChanged") {
      news.pinChanged({ pin: pinName(report.pin), high: !report.low, bounceMs: report.bounceUs / 1000 });
    } else if (report.kind === "stopped" && report.window === awaitedSpin) {
      awaitedSpin = null;
      if (report.by !== "time") news.lateStop(report.hop);
    } else reports.send(report);
  }

  function release(): void {
    cancelWait();
    commands.cancelAll();
    for (let sent = 0; sent < RELEASES; sent++) commands.sendOnce({ kind: "release" });
  }

  const beat = heartbeat(
    clock,
    port,
    () => {
      commands.sendOnce({ kind: "ping" });
      extras?.heal();
    },
    () => news.lost("silent"),
  );
  const stopListening = port.onBytes((bytes) => {
    for (const report of readReports(bytes)) if (!ended) hear(report);
  });

  const own = { ...parts, current, commands, reports, boardClock: clocks, painter: () => present(painter) };
  return {
    firmware: "bigboard",
    referee: {
      openBuzzers: (...window) => ownBuzzers(own, ...window),
      spin(id, window, look, calls) {
        if (!current && look.faces?.whammies.some((set) => set.length > 0)) news.fellShort();
        return ownSpin(own, id, window, current ? look : { ...look, faces: null }, calls);
      },
    },
    misfit(rigFile) {
      const lacking = usedPins(rigFile).find((pin) => !UNO_FREE_PINS.includes(pin));
      if (lacking) return wiringFault(port.path, lacking);
      const asksMore = rigFile.buzzers.length > SHORT_FORM_SEATS || extrasPins(rigFile).length > 0;
      return asksMore && !current ? tooLittleFault(port.path, "bigboard") : null;
    },
    extras: () => extras,
    setUp(wanted) {
      // The old wiring's LEDs must go dark while the board still knows of them.
      if (painter) release();
      cancelWait();
      commands.cancelAll();
      extras?.end();
      extras = null;
      setup = null;
      cancelWait = clock.after(awaitedSpin === null ? 0 : LATE_STOP_WAIT_MS, () => sendSetup(wanted));
    },
    show: (frame) => present(painter).show(frame),
    roundTripMs: trips.best,
    end(farewell) {
      ended = true;
      extras?.end();
      beat.stop();
      stopListening();
      cancelWait();
      if (farewell) release();
      commands.end();
    },
  };
}
