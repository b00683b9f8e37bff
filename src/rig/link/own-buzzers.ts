import { SEATS } from "../../../machines/rules/basics.ts";
import { CLOSE_BUZZ_MS } from "../../protocol/rig-status.ts";
import type { Cancel } from "../../system/clock.ts";
import { type Buzz, countedBuzzes, hearsFrom, ruleOn } from "../buzz-ruling.ts";
import type { OpenWindow } from "../host-windows.ts";
import type { ReportOf } from "../wire/messages.ts";
import type { Referee } from "./link.ts";
import { closer, MAX_WINDOW_MS, type OwnParts, whole } from "./own-window.ts";

const MAX_LOCKOUT_MS = 10_000;
/** Six outcomes split evenly between two tied seats, and between three. */
const TIE_DRAWS = 6;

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
    const rule = (): void => {
      close();
      calls.done(ruleOn(ranked, draw));
    };
    // Even a timer of no length would cost the screens a millisecond.
    if (window.graceMs === 0 && wired.length > 0) rule();
    else cancelRuling = clock.after(decidedAt + window.graceMs - clock.now(), rule);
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

  const gatherMs = Math.min(window.graceMs, CLOSE_BUZZ_MS);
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
        seats: window.seats.filter((seat) => SEATS.includes(seat)),
        ms: whole(window.ms, 1, MAX_WINDOW_MS),
        lockoutMs: whole(window.lockoutMs, 0, MAX_LOCKOUT_MS),
        deafMs: SEATS.map((seat) =>
          whole(hearsFrom(seat, earlier, openedAt, window.lockoutMs) - openedAt, 0, MAX_LOCKOUT_MS),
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
