import { type ActorRefFrom, createActor, toPromise } from "xstate";
import { linkChart } from "../../machines/link/chart.ts";
import { type Ports, portsToFlash } from "../../machines/link/ports.ts";
import type { LinkEvent, LinkOrder } from "../../machines/link/setup.ts";
import { at, type Seat } from "../../machines/rules/basics.ts";
import type { Cancel } from "../system/clock.ts";
import { signal } from "../system/signal.ts";
import type { Phrase } from "../words/phrase.ts";
import { boardFinder, type FoundBoard } from "./board-finder.ts";
import { type CheckAccess, checks } from "./check-access.ts";
import { extras } from "./extras/extras.ts";
import type { Fault, Loss } from "./faults.ts";
import { handOver } from "./hand-over.ts";
import { type Holds, holdWatch } from "./holds.ts";
import type { RigParts } from "./host-windows.ts";
import type { Link, LinkNews, Setup } from "./link/link.ts";
import type { PortSource } from "./ports/port.ts";
import type { Press, Rig, SpareBoard } from "./rig.ts";
import { rigReport } from "./rig-report.ts";
import { display } from "./ring/display.ts";
import { squareAt } from "./ring/hops.ts";
import { type LostSpin, windows } from "./windows.ts";
import { MAX_LEDS } from "./wire/messages.ts";
import type { RigFile } from "./wiring.ts";

export interface BoardRig extends Rig {
  rigFile(): RigFile;
  /** Takes effect at once. The host rules on a window that is open at the time. */
  reconfigure(rigFile: RigFile): void;
  /** johnny-five on the pins that the rig file leaves. What was written outlives a lost board. */
  spareBoard(): Promise<SpareBoard>;
  readonly holds: Holds;
  /** Opens a check of the build, and closes the one before it. */
  bench(): CheckAccess;
  /**
   * Closes the board's port, keeps off every port until `use` has settled, and then searches afresh. Rejects
   * with a UserError when no port or several may hold the board, or when it is handed over already.
   */
  handOver<Result>(use: (path: string) => Promise<Result>): Promise<Result>;
  /** Settles when the first search ends: with null if it found a board, or no port to try. */
  readonly firstSearch: Promise<Fault | null>;
  /** The link chart, to watch. */
  readonly linkActor: Pick<ActorRefFrom<typeof linkChart>, "getSnapshot" | "subscribe">;
}

const FALLS_SHORT: Phrase = ({ rigStatus }) => rigStatus.fallsShort;

interface Attached {
  readonly path: string;
  readonly link: Link;
  readonly stopWatching: Cancel;
  loss?: Loss;
}

/** A rig that uses whatever board `source` offers, for as long as it is there, and the host's clock meanwhile. */
export function boardRig(parts: RigParts, source: PortSource, firstRigFile: RigFile): BoardRig {
  const { clock } = parts;
  const actor = createActor(linkChart, { input: { expected: source.expected } });
  const finder = boardFinder(parts, source, { send, found });
  const ring = display(clock);
  const more = extras(
    parts.words,
    () => rigFile,
    () => board?.link.extras() || fellShort(),
  );
  const check = checks(
    (shown) => {
      ring.check(shown);
      more.checkDigits(shown?.lines ?? null);
    },
    more.tryOut,
    setUpAgain,
  );
  const servesAsBoth = (seat: Seat): boolean => rigFile.stops[seat - 1] === rigFile.buzzers[seat - 1];
  const report = rigReport(parts, source.emulated, servesAsBoth);
  const presses = signal<Press>();
  const holds = holdWatch(clock);
  const open = windows(parts, referee, ring);
  let rigFile = firstRigFile;
  let board: Attached | null = null;
  let lostSpin: LostSpin | null = null;
  let remark: Phrase | null = null;
  let cancelLossNews: Cancel = () => {};
  let searched: (fault: Fault | null) => void = () => {};
  const firstSearch = new Promise<Fault | null>((resolve) => {
    searched = resolve;
  });

  function send(event: LinkEvent): void {
    if (actor.getSnapshot().status === "active") actor.send(event);
  }

  function referee(): Link["referee"] {
    const ready = actor.getSnapshot().matches({ connected: "ready" });
    return board && ready && !check.isOpen() ? board.link.referee : null;
  }

  function setup(): Setup {
    if (!check.isOpen()) return { rigFile, watching: false };
    return { rigFile: { ...rigFile, ring: { ...rigFile.ring, leds: MAX_LEDS } }, watching: true };
  }

  function setUpAgain(): void {
    if (board) send({ type: "SET_UP", fits: !board.link.misfit(rigFile) });
  }

  function found({ port, link }: FoundBoard): void {
    const stopWatching = port.onGone(() => news.lost("unplugged"));
    board = { path: port.path, link: link(news, lostSpin?.id ?? null), stopWatching };
    send({ type: "GREETED", fits: !board.link.misfit(rigFile) });
  }

  function fellShort(): void {
    if (!board || remark === FALLS_SHORT || !actor.getSnapshot().matches({ connected: "ready" })) return;
    remark = FALLS_SHORT;
    const { path, link } = board;
    // Not at once, since the game may be in the middle of the step that asked.
    clock.after(
      0,
      () =>
        link === board?.link && report.status().link === "connected" && report.connected(path, link, remark),
    );
  }

  function notFound(fault: Fault | null): void {
    report.notFound(fault);
    searched(fault);
  }

  function takeOver(): ReturnType<typeof open.takeOver> {
    ring.connect(null);
    more.connect(null);
    holds.forget();
    return open.takeOver();
  }

  function detach(farewell: boolean): void {
    board?.stopWatching();
    board?.link.end(farewell);
    board = null;
    remark = null;
  }

  /** Without its board the game cancels its window, so a press that got through is ruled on first. */
  function announce(ruling: boolean, tell: () => void): void {
    cancelLossNews();
    if (ruling) cancelLossNews = clock.after(0, tell);
    else tell();
  }

  const withBoard = (order: (board: Attached) => void) => () => void (board && order(board));

  const orders: Record<LinkOrder, (ports: Ports) => void> = {
    listPorts: finder.listPorts,
    listPortsLater: finder.listPortsLater,
    openPort: ({ untried }) => finder.openPort(at(untried, 0)),
    greet: finder.greet,
    closePort: finder.closePort,
    tellNotFound: (ports) => notFound(finder.mostTellingFault(ports)),
    tellLooking() {
      cancelLossNews();
      report.looking();
    },
    setUpBoard: withBoard(({ link }) => {
      takeOver();
      link.setUp(setup());
    }),
    tellMiswired: withBoard(({ link }) => {
      takeOver();
      notFound(link.misfit(rigFile));
    }),
    useBoard: withBoard(({ path, link }) => {
      lostSpin = null;
      ring.connect({ ring: setup().rigFile.ring, seats: rigFile.buzzers.length, show: link.show });
      more.connect(link.extras());
      report.connected(path, link, remark);
      if (more.usesSparePins() && !link.extras()) fellShort();
      searched(null);
    }),
    loseBoard: withBoard(({ path, loss = "silent" }) => {
      const taken = takeOver();
      detach(false);
      lostSpin = taken.lostSpin ?? lostSpin;
      announce(taken.ruling, () => report.lost(path, loss));
    }),
    lendBoard(ports) {
      const { ruling } = takeOver();
      detach(true);
      lostSpin = null;
      announce(ruling, () => report.flashing(at(portsToFlash(ports), 0)));
    },
    releaseBoard() {
      open.cancel();
      cancelLossNews();
      ring.connect(null);
      more.connect(null);
      detach(true);
      searched(null);
    },
  };

  const news: LinkNews = {
    ready: () => send({ type: "READY" }),
    forgot: setUpAgain,
    lost(loss) {
      if (board) board.loss ??= loss;
      send({ type: "LOST" });
    },
    pressed(press) {
      report.pressed(press);
      holds.pressed(press);
      const meant: Press =
        servesAsBoth(press.seat) && open.duringSpin(press) ? { ...press, button: "stop" } : press;
      open.wiredPress(meant);
      presses.send(meant);
    },
    down(buttons) {
      report.down(buttons, board?.link.roundTripMs() ?? null);
      holds.down(buttons);
    },
    lowPins: more.hearPins,
    fellShort,
    levels: check.levels,
    pinChanged: check.pinChanged,
    lateStop(hop) {
      if (!lostSpin || lostSpin.stopOn(hop)) return;
      const { window } = lostSpin;
      remark = ({ rigStatus }) => rigStatus.lateStop(window.seat, squareAt(window, hop));
    },
  };

  actor.on("*", ({ type }) => orders[type](actor.getSnapshot().context));
  actor.start();

  return {
    status: report.status,
    onStatus: report.onStatus,
    onPress: presses.listen,
    press: open.press,
    openBuzzers: open.openBuzzers,
    spin: open.spin,
    show: (scene, calm) => ring.show(scene, calm, open.spinning()),
    showDigits: more.showDigits,
    cue: more.cue,
    spareBoard: more.spareBoard,
    rigFile: () => rigFile,
    reconfigure(next) {
      rigFile = next;
      setUpAgain();
    },
    holds,
    bench: check.open,
    handOver: (use) => handOver(parts.words, actor, finder, use),
    firstSearch,
    linkActor: actor,
    async close() {
      send({ type: "CLOSE" });
      await toPromise(actor);
      await finder.idle();
    },
  };
}
