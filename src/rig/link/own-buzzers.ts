import { seatsUpTo } from "../../../machines/rules/basics.ts";
import { CLOSE_BUZZ_MS } from "../../protocol/rig-status.ts";
import type { Cancel } from "../../system/clock.ts";
import { type Buzz, countedBuzzes, hearsFrom, ruleOn } from "../buzz-ruling.ts";
import type { OpenWindow } from "../host-windows.ts";
import { LONG_FORM_SEATS, type ReportOf, SHORT_FORM_SEATS } from "../wire/messages.ts";
import type { Referee } from "./link.ts";
import { closer, MAX_WINDOW_MS, type OwnParts, whole } from "./own-window.ts";

const MAX_LOCKOUT_MS = 10_000;
/** So many outcomes split evenly among any number of tied seats up to six. */
const TIE_DRAWS = 60;
/** The board may doubt a press for 20 ms, and repeats its ruling 25 ms later. */
const SURELY_REPORTED_MS = 50;

type Ruling = Omit<ReportOf<"buzzed">, "kind" | "window">;
const NO_WIRED_PRESS: Ruling = { seat: null, tie: false, atUs: 0, behindUs: [] };

/**
 * The board ranks the wired presses. It also hears of the first remote one, so that it closes the window and
 * reports every wired press that came before. The host then puts both kinds on its own clock, and rules.
 */
export function ownBuzzers(
  parts: OwnParts,
  ...[id, window, earlier, calls]: Parameters<Referee["openBuzzers"]>
): OpenWindow {
  const { clock, random, commands, boardClock } = parts;
  const openedAt = clock.now();
  const gatherMs = Math.min(window.graceMs, CLOSE_BUZZ_MS);
  const beyondShort = window.seats.some((seat) => seat > SHORT_FORM_SEATS);
  const long = beyondShort && parts.current;
  const onBoard = seatsUpTo(long ? LONG_FORM_SEATS : SHORT_FORM_SEATS);
  const remote = [...earlier];
  let forwarded: (Buzz & { readonly atUs: number }) | null = null;
  let accepted = false;
  let report: Ruling | null = null;
  let wired: Buzz[] = [];
  let cancelRuling: Cancel = () => {};
  const underWay: Cancel[] = [() => cancelRuling()];
  const close = closer(parts, id, underWay);

  function forward(first: Buzz): void {
    const atUs = boardClock.boardUs(first.at);
    forwarded = { ...first, atUs };
    const command = { kind: "buzz", window: id, seat: first.seat, atUs } as const;
    if (onBoard.includes(first.seat)) {
      underWay.push(commands.send(command));
      return;
    }
    // The first revision refuses this seat. But it answers in order, so an earlier wired press comes first.
    const ask = () => underWay.push(commands.send(command, () => hear(NO_WIRED_PRESS)));
    underWay.push(clock.after(first.at + gatherMs + SURELY_REPORTED_MS - clock.now(), ask));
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
    const rule = (): void => {
      close();
      calls.done(ruleOn(ranked, draw));
    };
    // Even a timer of no length would cost the screens a millisecond.
    if (window.graceMs === 0 && wired.length > 0) rule();
    else cancelRuling = clock.after(decidedAt + window.graceMs - clock.now(), rule);
  }

  function wiredBuzzes({ seat: winner, atUs, behindUs }: Ruling): Buzz[] {
    if (winner === null) return [];
    const echo = forwarded?.seat === winner && forwarded.atUs === atUs ? forwarded : null;
    const wonAt = echo?.at ?? Math.min(clock.now(), boardClock.hostMs(atUs));
    const behind = behindUs.flatMap((us, index) =>
      us === null || index + 1 === winner ? [] : [{ seat: index + 1, at: wonAt + us / 1000 }],
    );
    return [{ seat: winner, at: wonAt }, ...behind];
  }

  function hear(ruling: Ruling): void {
    if (report) return;
    report = ruling;
    wired = wiredBuzzes(ruling);
    weigh();
  }

  underWay.push(
    parts.reports.listen((heard) => {
      if ((heard.kind === "buzzed" || heard.kind === "buzzedSix") && heard.window === id) hear(heard);
    }),
    commands.send(
      {
        kind: long ? "openBuzzersSix" : "openBuzzers",
        window: id,
        seats: window.seats.filter((seat) => onBoard.includes(seat)),
        ms: whole(window.ms, 1, MAX_WINDOW_MS),
        lockoutMs: whole(window.lockoutMs, 0, MAX_LOCKOUT_MS),
        deafMs: onBoard.map((seat) =>
          whole(hearsFrom(seat, earlier, openedAt, window.lockoutMs) - openedAt, 0, MAX_LOCKOUT_MS),
        ),
        gatherMs: Math.round(gatherMs),
        lamp: window.graceMs === 0 && (long || !beyondShort),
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
