import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { ShowPort } from "../../engine/port.ts";
import { personOf } from "../../protocol/people.ts";
import type { GameRecord, LeaderboardRow } from "../../protocol/records.ts";
import type { Cancel } from "../../system/clock.ts";
import type { Words } from "../../words/catalogues.ts";
import { isDefaultName } from "../../words/default-names.ts";

const SHOWN_ROWS = 10;
/** More than are shown, so that a row comes back when the win that displaced it is undone. */
const KEPT_ROWS = 20;
/** More than one, so that a spell with a wrong date takes nothing from the real day. */
const KEPT_DAYS = 3;

const leaderboard1 = z.object({
  rows: z.array(
    z.object({
      game: z.string(),
      wonAt: z.number(),
      name: z.string(),
      person: z.string().optional(),
      score: z.number(),
      unit: z.string(),
    }),
  ),
});
type Row = z.output<typeof leaderboard1>["rows"][number];

export interface Leaderboard {
  today(): readonly LeaderboardRow[];
  /** Null takes a game's result back. */
  file(game: string, record: GameRecord | null): void;
  /** Gives each of these people, by id, their new name. */
  rename(names: ReadonlyMap<string | undefined, string>): void;
  /** While it is on show, the pages are told when the day ends. */
  setOnShow(onShow: boolean): void;
}

const best = (rows: readonly Row[]): Row[] => rows.toSorted((a, b) => b.score - a.score);

/** The local day around a time. It is not always 24 hours long. */
function dayOf(time: number): { readonly from: number; readonly until: number } {
  const midnight = (hour: number): number => new Date(time).setHours(hour, 0, 0, 0);
  return { from: midnight(0), until: midnight(24) };
}

function rowsOf(words: Words, { id, finishedAt, unit, className, players }: GameRecord): Row[] {
  return players
    .filter(({ winner, computer, score }) => winner && !computer && score > 0 && className === null)
    .map(({ seat, name, person, score }) => ({
      game: id,
      person: personOf(id, { person, seat }),
      wonAt: finishedAt,
      name: isDefaultName(name) ? words.records.nameless(name, words.records.time(finishedAt)) : name,
      score,
      unit,
    }));
}

/** The best rows of each of the days that were last played on, still in the order of play. */
function pruned(rows: readonly Row[]): Row[] {
  const dayFrom = ({ wonAt }: Row): number => dayOf(wonAt).from;
  const days = [...new Set(rows.map(dayFrom).reverse())].slice(0, KEPT_DAYS);
  const kept = days.flatMap((day) => best(rows.filter((row) => dayFrom(row) === day)).slice(0, KEPT_ROWS));
  return rows.filter((row) => kept.includes(row));
}

/** Kept in a file of its own, so that starting up opens no game. */
export function openLeaderboard(port: ShowPort): Leaderboard {
  const { clock } = port;
  const file = port.document("leaderboard.json", leaderboard1);
  let rows = file.read()?.rows ?? [];
  let day = dayOf(clock.date());
  let stopWaiting: Cancel | null = null;

  function todays(): Row[] {
    const now = clock.date();
    if (now < day.from || now >= day.until) day = dayOf(now);
    const first = rows.findIndex(({ wonAt }) => wonAt >= day.from && wonAt < day.until);
    // A win that came after one of today's cannot be older than it: its date was wrong.
    return first < 0 ? [] : best(rows.slice(first).filter(({ wonAt }) => wonAt < day.until));
  }

  function setOnShow(onShow: boolean): void {
    stopWaiting?.();
    stopWaiting = null;
    if (!onShow || todays().length === 0) return;
    stopWaiting = clock.after(day.until - clock.date(), () => {
      setOnShow(true);
      port.viewChanged("all");
    });
  }

  return {
    setOnShow,
    today: () =>
      todays()
        .slice(0, SHOWN_ROWS)
        .map(({ name, score, unit }) => ({ name, score, unit })),
    rename(names) {
      const renamed = rows.map((row) => ({ ...row, name: names.get(row.person) ?? row.name }));
      if (isDeepStrictEqual(renamed, rows)) return;
      rows = renamed;
      file.write({ rows });
      port.viewChanged("all");
    },
    file(game, record) {
      const [had, has] = [rows.filter((row) => row.game === game), record ? rowsOf(port.words, record) : []];
      if (isDeepStrictEqual(had, has)) return;
      rows = pruned([...rows.filter((row) => row.game !== game), ...has]);
      file.write({ rows });
    },
  };
}
