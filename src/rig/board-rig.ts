import type { Cancel } from "../system/clock.ts";
import { type Signal, signal } from "../system/signal.ts";
import { rigStatusWords } from "../words/en.ts";
import { boardFinder, type FoundBoard } from "./board-finder.ts";
import type { CheckAccess, PinChange } from "./check-access.ts";
import { type Fault, type Loss, wiringFault } from "./faults.ts";
import type { RigParts } from "./host-windows.ts";
import type { Link, LinkNews, Setup } from "./link/link.ts";
import type { Port, PortSource } from "./ports/port.ts";
import type { Press, Rig } from "./rig.ts";
import { rigReport } from "./rig-report.ts";
import type { RigFile } from "./rig-schema.ts";
import { type CheckPicture, display } from "./ring/display.ts";
import { type LostSpin, squareAt, windows } from "./windows.ts";
import { MAX_LEDS } from "./wire/messages.ts";

export interface BoardRig extends Rig {
  rigFile(): RigFile;
  /** Takes effect at once. The host rules on a window that is open at the time. */
  reconfigure(rigFile: RigFile): void;
  /** Opening a check closes the one before it. */
  bench(): CheckAccess;
  /** Settles when the first search ends: with null if it found a board, or no port to try. */
  readonly firstSearch: Promise<Fault | null>;
}

interface Attached {
  readonly port: Port;
  readonly link: Link;
  readonly stopWatching: Cancel;
  ready: boolean;
}

/** A rig that uses whatever board `source` offers, for as long as it is there, and the host's clock meanwhile. */
export function boardRig(parts: RigParts, source: PortSource, firstRigFile: RigFile): BoardRig {
  const { clock } = parts;
  const ring = display(clock);
  const report = rigReport(clock, source.emulated);
  const presses = signal<Press>();
  let rigFile = firstRigFile;
  let board: Attached | null = null;
  let check: { levels: Record<string, boolean>; readonly changes: Signal<PinChange> } | null = null;
  let lostSpin: LostSpin | null = null;
  let remark: string | null = null;
  let cancelLossNews: Cancel = () => {};
  let searched: (fault: Fault | null) => void = () => {};
  const firstSearch = new Promise<Fault | null>((resolve) => {
    searched = resolve;
  });
  const open = windows(parts, () => (board?.ready && !check ? board.link.referee : null), ring);

  function setup(): Setup {
    if (!check) return { rigFile, watching: false };
    return { rigFile: { ...rigFile, ring: { ...rigFile.ring, leds: MAX_LEDS } }, watching: true };
  }

  function notFound(fault: Fault | null): void {
    report.notFound(fault);
    searched(fault);
  }

  function setUp(): void {
    if (!board) return;
    open.takeOver();
    board.ready = false;
    ring.connect(null);
    const unfit = board.link.unfitPin(rigFile);
    if (unfit) notFound(wiringFault(board.port.path, unfit));
    else board.link.setUp(setup());
  }

  function detach(farewell: boolean): Port | undefined {
    const gone = board;
    board = null;
    ring.connect(null);
    gone?.stopWatching();
    gone?.link.end(farewell);
    return gone?.port;
  }

  function lost(loss: Loss): void {
    const port = detach(false);
    if (!port) return;
    const taken = open.takeOver();
    lostSpin = taken.lostSpin ?? lostSpin;
    remark = null;
    // News of the loss makes the game cancel its window, so a press that got through is ruled on first.
    if (taken.ruling) cancelLossNews = clock.after(0, () => report.lost(port.path, loss));
    else report.lost(port.path, loss);
    finder.search(port);
  }

  const news: LinkNews = {
    ready() {
      if (!board) return;
      board.ready = true;
      lostSpin = null;
      ring.connect({ ring: setup().rigFile.ring, show: board.link.show });
      report.connected(board.port.path, board.link, remark);
      searched(null);
    },
    pressed(press) {
      report.pressed(press);
      const servesAsBoth = rigFile.stops[press.seat - 1] === rigFile.buzzers[press.seat - 1];
      const meant: Press = servesAsBoth && open.duringSpin(press) ? { ...press, button: "stop" } : press;
      open.wiredPress(meant);
      presses.send(meant);
    },
    down: (buttons) => report.down(buttons, board?.link.roundTripMs() ?? null),
    levels(levels) {
      if (check) check.levels = { ...levels };
    },
    pinChanged(change) {
      if (!check) return;
      check.levels = { ...check.levels, [change.pin]: change.high };
      check.changes.send(change);
    },
    forgot: setUp,
    lateStop(hop) {
      if (!lostSpin || lostSpin.stopOn(hop)) return;
      const { window } = lostSpin;
      remark = rigStatusWords.lateStop(window.seat, squareAt(window, hop));
    },
    lost,
  };

  function found({ port, link }: FoundBoard): void {
    const stopWatching = port.onGone(() => lost("unplugged"));
    board = { port, link: link(news, lostSpin?.id ?? null), stopWatching, ready: false };
    setUp();
  }

  function openAccess(): CheckAccess {
    const mine = { levels: {}, changes: signal<PinChange>() };
    let picture: CheckPicture = { leds: [], lamps: [false, false, false] };
    const draw = (change: Partial<CheckPicture>) => {
      picture = { ...picture, ...change };
      if (check === mine) ring.check(picture);
    };
    check = mine;
    draw({});
    setUp();
    return {
      paint: (leds) => draw({ leds }),
      lamps: (lamps) => draw({ lamps }),
      levels: () => mine.levels,
      onPin: mine.changes.listen,
      close() {
        if (check !== mine) return;
        check = null;
        ring.check(null);
        setUp();
      },
    };
  }

  const finder = boardFinder(parts, source, { found, notFound });
  finder.search();

  return {
    status: report.status,
    onStatus: report.onStatus,
    onPress: presses.listen,
    press: open.press,
    openBuzzers: open.openBuzzers,
    spin: open.spin,
    show: (scene, calm) => ring.show(scene, calm, open.spinning()),
    rigFile: () => rigFile,
    reconfigure(next) {
      rigFile = next;
      setUp();
    },
    bench: openAccess,
    firstSearch,
    async close() {
      open.cancel();
      cancelLossNews();
      searched(null);
      await Promise.all([detach(true)?.close(), finder.stop()]);
    },
  };
}
