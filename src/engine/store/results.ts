import { at } from "../../../machines/rules/basics.ts";
import type { Position } from "../../../machines/rules/position.ts";
import { winnersOf } from "../../../machines/rules/summary.ts";
import { championRules, crown } from "../../../machines/rules/winning.ts";
import { isShipped, rulesetText } from "../../formats/rulesets/load.ts";
import { writeSheet } from "../../formats/sheets/write.ts";
import type { Play } from "../../protocol/play.ts";
import type { GameRecord, SheetFiles } from "../../protocol/records.ts";
import { type History, latest, playsOf, positionOf } from "../runner/history.ts";
import { type Document, type Folder, openDocument } from "./documents.ts";
import { record2 } from "./format-2.ts";
import { GAMES } from "./journals.ts";
import { openTitles, type Titles } from "./titles.ts";

export interface Results {
  /** Files a finished game, and takes back one whose end was undone. Calling it again changes nothing. */
  follow(history: History): void;
  readonly champions: Titles["champions"];
  finishedIds(): string[];
  record(id: string): GameRecord | null;
  /** The score sheet that was filed at the game's end. */
  sheet(id: string): SheetFiles | null;
  /** Files a finished game again, and leaves the title as it is. */
  refile(history: History): GameRecord;
  /** Takes back a game's result, and the title that it gave. */
  retract(id: string): void;
}

/** A game that began with fewer questions than its ruleset has is trimmed as soon as a sheet can say so. */
function withOpeningTrim(history: History): Play[] {
  const { rules, position } = history.header;
  const plays = playsOf(history);
  if (rules.rounds.every(({ questions }, index) => questions === position.quota[index])) return plays;
  const trim: Play = { kind: "trim", questions: position.quota };
  if (at(rules.rounds, 0).questions > 0) return [trim, ...plays];
  const opening = plays.find(({ kind }) => kind === "order");
  return plays.flatMap((play) => (play === opening ? [play, trim] : play));
}

/** A game's score sheet so far. A ruleset that does not ship is named as the file that is kept beside it. */
export function sheetOf(history: History): string {
  const { id, rules } = history.header;
  const names = positionOf(history).players.map((player) => player.name);
  return writeSheet(
    { rules: isShipped(rules) ? rules.name : `${id}.toml`, ties: rules.ties, names },
    withOpeningTrim(history),
  );
}

function recordOf(history: History): GameRecord {
  const { id, rules, className, seats } = history.header;
  const { position, time } = latest(history);
  const champions = championRules(rules, seats.length);
  const players = position.players.map((player) => {
    const { seat, name, person, score } = player;
    const winner = winnersOf(position).includes(player);
    return {
      seat,
      name,
      person,
      score,
      winner,
      computer: at(seats, seat - 1).computer !== null,
      prizes: winner ? player.prizes : [],
      crown: winner && champions ? crown(champions, player) : null,
    };
  });
  return {
    id,
    finishedAt: time,
    rules: rules.name,
    unit: rules.unit,
    titled: champions !== null,
    className,
    players,
  };
}

export function openResults(folder: Folder): Results {
  const { disk } = folder;
  const recordFile = (id: string): Document<GameRecord> =>
    openDocument<GameRecord>(folder, `${GAMES}/${id}.json`, record2);
  const titles = openTitles(folder, (id) => recordFile(id).read());
  let followed: { readonly id: string; readonly end: Position | null } | null = null;

  function refile(history: History): GameRecord {
    const { id, rules } = history.header;
    const record = recordOf(history);
    if (!isShipped(rules)) disk.write(`${GAMES}/${id}.toml`, rulesetText(rules));
    disk.write(`${GAMES}/${id}.sheet`, sheetOf(history));
    recordFile(id).write(record);
    return record;
  }

  function file(history: History): void {
    const record = refile(history);
    if (record.titled) titles.award(record);
  }

  function retract(id: string): void {
    titles.takeBack(id);
    for (const ending of ["sheet", "toml", "json"]) {
      if (disk.read(`${GAMES}/${id}.${ending}`) !== null) disk.write(`${GAMES}/${id}.${ending}`, null);
    }
  }

  return {
    retract,
    refile,
    sheet(id) {
      const sheet = disk.read(`${GAMES}/${id}.sheet`);
      return sheet === null ? null : { sheet, rules: disk.read(`${GAMES}/${id}.toml`) };
    },
    champions: titles.champions,
    record: (id) => recordFile(id).read(),
    finishedIds: () => [
      ...new Set(disk.list(GAMES).flatMap((name) => /^(.+)\.(?:json|sheet)$/.exec(name)?.[1] ?? [])),
    ],
    follow(history) {
      if (history.header.rehearsal) return;
      const { id } = history.header;
      const position = positionOf(history);
      const end = position.step === "over" ? position : null;
      if (followed?.id === id && followed.end === end) return;
      followed = { id, end };
      if (end) file(history);
      else retract(id);
    },
  };
}
