import type { Cancel } from "../../system/clock.ts";
import type { Signal } from "../../system/signal.ts";
import { type Buzz, CLOSE_BUZZ_MS, countedBuzzes, hearsFrom, ruleOn } from "../buzz-ruling.ts";
import type { OpenWindow, RigParts } from "../host-windows.ts";
import { SEATS } from "../rig-schema.ts";
import { packed } from "../ring/colour.ts";
import { scheduleCommands } from "../wire/chunks.ts";
import { crc16 } from "../wire/crc.ts";
import type { Report, ReportOf } from "../wire/messages.ts";
import type { BoardClock } from "./board-clock.ts";
import type { Commands } from "./commands.ts";
import type { Referee } from "./link.ts";
import type { OwnPainter } from "./own-painter.ts";

const MAX_WINDOW_MS = 1_800_000;
const MAX_LOCKOUT_MS = 10_000;
/** With no phone to wait for, a ruling waits no longer than this to learn the runner-up's margin. */
const GATHER_MS = 50;
/** Six outcomes split evenly between two tied seats, and between three. */
const TIE_DRAWS = 6;
const HOP_US = { least: 1000, most: 10_000_000 };

export interface OwnParts extends RigParts {
  readonly commands: Commands;
  readonly reports: Signal<Report>;
  readonly boardClock: BoardClock;
  readonly painter: () => OwnPainter;
}

function whole(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, Math.round(value)));
}

/** Ends a window once: it stops what is under way, and acknowledges the ruling or cancels the window. */
function closer({ commands, painter }: OwnParts, id: number, underWay: Cancel[]): Cancel {
  let open = true;
  return () => {
    if (!open) return;
    open = false;
    for (const cancel of underWay) cancel();
    commands.send({ kind: "close", window: id });
    painter().uncover();
  };
}

/**
 * The board ranks the wired presses. It also hears of the first remote one, so that it closes the window and
 * reports every wired press that came before. The host then puts both kinds on its own clock, and rules.
 */
function openBuzzers(
  parts: OwnParts,
  ...[id, window, earlier, calls]: Parameters<Referee["openBuzzers"]>
): OpenWindow {
  const { clock, random, commands, boardClock } = parts;
  const openedAt = clock.now();
  const remote = [...earlier];
  let forwarded: (Buzz & { readonly atUs: number }) | null = null;
  let accepted = false;
  let report: ReportOf<"buzzed"> | null = null;
  let wired: Buzz[] = [];
  let cancelRuling: Cancel = () => {};
  const underWay: Cancel[] = [() => cancelRuling()];
  const close = closer(parts, id, underWay);

  function forward(first: Buzz): void {
    const atUs = boardClock.boardUs(first.at);
    forwarded = { ...first, atUs };
    underWay.push(commands.send({ kind: "buzz", window: id, seat: first.seat, atUs }));
  }

  function weigh(): void {
    const counted = countedBuzzes(remote, window, openedAt);
    if (!report) {
      if (accepted && !forwarded && counted[0]) forward(counted[0]);
      return;
    }
    const ranked = [...wired, ...counted]
      .sort((a, b) => a.at - b.at)
      .filter((buzz, index, all) => all.findIndex((other) => other.seat === buzz.seat) === index);
    // The board has drawn among its own tied seats, and may have lit that seat's lamp.
    const draw = report.tie && ranked[0] === wired[0] ? () => 0 : random;
    const decidedAt = ranked[0]?.at ?? openedAt + window.ms;
    cancelRuling();
    cancelRuling = clock.after(decidedAt + window.graceMs - clock.now(), () => {
      close();
      calls.done(ruleOn(ranked, draw));
    });
  }

  function wiredBuzzes({ seat: winner, atUs, behindUs }: ReportOf<"buzzed">): Buzz[] {
    if (winner === null) return [];
    const echo = forwarded?.seat === winner && forwarded.atUs === atUs ? forwarded : null;
    const wonAt = echo?.at ?? Math.min(clock.now(), boardClock.hostMs(atUs));
    const behind = behindUs.flatMap((us, index) =>
      us === null || index + 1 === winner ? [] : [{ seat: index + 1, at: wonAt + us / 1000 }],
    );
    return [{ seat: winner, at: wonAt }, ...behind];
  }

  const gatherMs = Math.max(Math.min(GATHER_MS, window.ms / 20), Math.min(window.graceMs, CLOSE_BUZZ_MS));
  underWay.push(
    parts.reports.listen((heard) => {
      if (heard.kind !== "buzzed" || heard.window !== id || report) return;
      report = heard;
      wired = wiredBuzzes(heard);
      weigh();
    }),
    commands.send(
      {
        kind: "openBuzzers",
        window: id,
        seats: window.seats.filter((seat) => seat <= SEATS),
        ms: whole(window.ms, 1, MAX_WINDOW_MS),
        lockoutMs: whole(window.lockoutMs, 0, MAX_LOCKOUT_MS),
        deafMs: Array.from({ length: SEATS }, (_, index) =>
          whole(hearsFrom(index + 1, earlier, openedAt, window.lockoutMs) - openedAt, 0, MAX_LOCKOUT_MS),
        ),
        gatherMs: Math.round(gatherMs),
        lamp: window.graceMs === 0,
        draw: random(TIE_DRAWS),
      },
      (result) => {
        accepted = result === "ok";
        if (accepted) weigh();
        else calls.refused();
      },
    ),
  );

  return {
    press(press) {
      if (press.button !== "buzzer") return;
      remote.push(press);
      weigh();
    },
    cancel: close,
  };
}

/** The board runs the light and latches the stop. A remote stop names its hop, and the board latches that. */
function spin(parts: OwnParts, ...[id, window, light, calls]: Parameters<Referee["spin"]>): OpenWindow {
  const { clock, commands, boardClock } = parts;
  const askedAt = clock.now();
  let lit: { readonly hop: number; readonly at: number } | null = null;
  let running = false;
  let stopHop: number | null = null;
  const underWay: Cancel[] = [];
  const close = closer(parts, id, underWay);

  function sendStop(): void {
    if (running && stopHop !== null) underWay.push(commands.send({ kind: "stop", window: id, hop: stopHop }));
  }

  function start(): void {
    const command = {
      kind: "spin",
      window: id,
      seat: window.seat,
      hops: window.schedule.length,
      checksum: crc16(window.schedule),
      hopUs: whole(window.hopMs * 1000, HOP_US.least, HOP_US.most),
      ms: whole(window.ms, 1, MAX_WINDOW_MS),
      colour: packed(light),
      restColour: 0,
    } as const;
    underWay.push(
      commands.send(command, (result) => {
        running = result === "ok";
        if (running) sendStop();
        else if (result === "mismatch") load();
        else calls.refused();
      }),
    );
  }

  function load(): void {
    underWay.push(
      commands.sendAll(scheduleCommands(window.schedule), (result) => {
        if (result === "ok") start();
        // The close of the spin before this one was lost, and has been sent again.
        else if (result === "busy") load();
        else calls.refused();
      }),
    );
  }

  underWay.push(
    parts.reports.listen((report) => {
      if (report.kind === "hopped" && report.window === id) {
        lit = { hop: report.hop, at: boardClock.hostMs(report.atUs) };
        calls.hopped(report.hop);
      } else if (report.kind === "stopped" && report.window === id) {
        close();
        calls.done({ hop: report.hop, by: report.by === "time" ? "time" : "button" });
      }
    }),
  );
  parts.painter().cover();
  load();

  return {
    press({ seat, button, at }) {
      if (button !== "stop" || seat !== window.seat || at < askedAt || stopHop !== null) return;
      stopHop = lit ? Math.max(0, lit.hop + Math.floor((at - lit.at) / window.hopMs)) : 0;
      sendStop();
    },
    cancel: close,
  };
}

export function ownReferee(parts: OwnParts): Referee {
  return {
    openBuzzers: (...window) => openBuzzers(parts, ...window),
    spin: (...window) => spin(parts, ...window),
  };
}
