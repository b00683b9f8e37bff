import { z } from "zod";
import { at } from "../../../machines/rules/basics.ts";
import type { Position } from "../../../machines/rules/position.ts";
import { phaseOf } from "../../../machines/rules/summary.ts";
import { spinsOf } from "../../../machines/rules/turn.ts";
import type { LiveGame, ShowPort } from "../../engine/port.ts";
import { type History, latest } from "../../engine/runner/history.ts";
import { isTrim, trimmedAt } from "../../engine/runner/trims.ts";
import { timedActions } from "../../engine/timed-actions.ts";
import type { FinishPlan, FinishView } from "../../protocol/classroom.ts";
import type { Command } from "../../protocol/commands.ts";
import { type Debt, repay, takeBack } from "./give-back.ts";
import { type Pace, paceOf } from "./pace.ts";
import { type Outlook, questionsThatFit, spinsThatFit } from "./plan.ts";

const MINUTE_MS = 60_000;
/** A game still going this long after its finishing time has been carried over to another lesson. */
const LAPSE_MS = 5 * MINUTE_MS;

const finish1 = z.object({
  at: z.number(),
  shownAs: z.string(),
  /** The half whose trim the host undid, and the number of moments that the game had then. */
  spared: z.object({ half: z.string(), moments: z.int() }).nullable(),
  /** The trims that it has made, by their game and their place in its history. */
  trims: z.array(z.object({ game: z.string(), moment: z.int() })).default([]),
});
type Saved = z.output<typeof finish1>;

export interface Finish {
  set(minutes: number | null, shownAs: string | undefined): void;
  view(): FinishView | null;
  close(): void;
}

function halfOf({ header, position: { round, step } }: LiveGame): string {
  return `${header.id} ${round} ${step === "tally" ? "board" : phaseOf(step)}`;
}

function spinsTrimmed(history: History): number {
  return history.past
    .flatMap((_, index) => trimmedAt(history, index)?.spins ?? [])
    .reduce((sum, spins) => sum + spins, 0);
}

function trimsIn(game: LiveGame | null, saved: Saved | null): number[] {
  const own = saved?.trims.filter((trim) => trim.game === game?.header.id) ?? [];
  return [...new Set(own.map(({ moment }) => moment))];
}

/** Questions come back only by an undo, so a round loses them only when it must end. */
function trimNow(outlook: Outlook, position: Position): Command | null {
  const { step, round, asked, quota, players } = position;
  if (step === "ready") {
    const endsHere = at(questionsThatFit(outlook), round - 1) === asked;
    return endsHere ? { type: "trim", questions: quota.with(round - 1, asked) } : null;
  }
  if (step !== "tally" && step !== "deciding") return null;
  const spins = spinsThatFit(outlook);
  return players.some((player, index) => at(spins, index) < spinsOf(player)) ? { type: "trim", spins } : null;
}

/** The finishing time. It holds for every game that begins before it. */
export function openFinish(port: ShowPort, guessPace: (className: string | null) => Pace): Finish {
  const { clock, send } = port;
  const file = port.document("finish.json", finish1);
  let saved = file.read();
  let debt: Debt | null = null;
  let planned: { readonly history: History; readonly saved: Saved; readonly plan: FinishPlan } | null = null;

  function save(next: Saved | null): void {
    saved = next;
    file.write(next);
  }

  function inForce(game: LiveGame | null): Saved | null {
    if (!saved) return null;
    const running = game !== null && game.position.step !== "over" && game.header.time < saved.at;
    return clock.date() < saved.at + (running ? LAPSE_MS : 0) ? saved : null;
  }

  function outlook({ history, header }: LiveGame, finish: Saved): Outlook {
    return { history, pace: paceOf(history, guessPace(header.className)), leftMs: finish.at - clock.date() };
  }

  /** Undoing on past a trim is for some other reason, so only stopping just before it spares the half. */
  function noticeUndo(): void {
    const game = port.game();
    if (!saved || !game) return;
    const { past, undone } = game.history;
    const { spared } = saved;
    if (isTrim(undone.at(-1)) && trimsIn(game, saved).includes(past.length)) {
      const next = { half: halfOf(game), moments: past.length };
      if (next.half !== spared?.half || next.moments !== spared.moments) save({ ...saved, spared: next });
    } else if (spared && (past.length < spared.moments || isTrim(latest(game.history)))) {
      save({ ...saved, spared: null });
    }
  }

  function trim(): void {
    const game = port.game();
    const finish = inForce(game);
    if (!game || !finish || game.paused || game.held) return;
    // A trim would also take away the redo, or the square that the host may yet enter.
    const { past, undone } = game.history;
    if (!undone.every(isTrim) || game.position.interrupted || finish.spared?.half === halfOf(game)) return;
    const command = trimNow(outlook(game, finish), game.position);
    if (!command) return;
    save({ ...finish, trims: [...finish.trims, { game: game.header.id, moment: past.length }] });
    send(command);
  }

  function settle(): void {
    if (debt && repay(port, debt)) debt = null;
    trim();
  }

  function planOf(game: LiveGame, finish: Saved): FinishPlan {
    const { history, header } = game;
    if (planned?.history === history && planned.saved === finish) return planned.plan;
    const ahead = outlook(game, finish);
    const plan = {
      questions: questionsThatFit(ahead),
      questionsInRules: header.position.quota,
      spinsTrimmed: spinsTrimmed(history),
      questionSeconds: Math.round(ahead.pace.questionMs / 1000),
      spinSeconds: Math.round(ahead.pace.spinMs / 1000),
      spared: finish.spared?.half === halfOf(game),
    };
    planned = { history, saved: finish, plan };
    return plan;
  }

  // By a timed action, because a step must be over before the next one is taken.
  const running = [
    port.onChange(noticeUndo),
    timedActions(
      port,
      (game) =>
        debt || (inForce(game) && !isTrim(latest(game.history))) ? [{ afterMs: 0, act: settle }] : [],
      () => port.game()?.history.past.length,
    ),
  ];
  return {
    set(minutes, shownAs) {
      const time = clock.date() + (minutes ?? 0) * MINUTE_MS;
      const before = saved;
      const isEased = before !== null && (minutes === null || time > before.at);
      const trims = isEased ? [] : (before?.trims ?? []);
      save(
        minutes === null
          ? null
          : { at: time, shownAs: shownAs || port.words.records.time(time), spared: null, trims },
      );
      const made = isEased ? trimsIn(port.game(), before) : [];
      if (made.length > 0) debt = takeBack(port, made);
      settle();
      port.viewChanged("host");
    },
    view() {
      const game = saved && port.game();
      const finish = inForce(game);
      if (!finish) return null;
      return {
        shownAs: finish.shownAs,
        plan: game && game.position.step !== "over" ? planOf(game, finish) : null,
      };
    },
    close() {
      for (const cancel of running) cancel();
    },
  };
}
