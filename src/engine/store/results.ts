import { at } from "../../../machines/rules/basics.ts";
import type { Position } from "../../../machines/rules/position.ts";
import { winnersOf } from "../../../machines/rules/summary.ts";
import { championRules, crown } from "../../../machines/rules/winning.ts";
import { isShipped, rulesetText } from "../../formats/rulesets/load.ts";
import { writeSheet } from "../../formats/sheets/write.ts";
import type { Champion, GameRecord } from "../../protocol/records.ts";
import { type History, latest, playsOf, positionOf } from "../runner/history.ts";
import { type Document, type Folder, openDocument } from "./documents.ts";
import { champions1, record1 } from "./format-1.ts";
import { GAMES } from "./journals.ts";

export interface Results {
  /** Files a finished game, and takes back one whose end was undone. Calling it again changes nothing. */
  follow(history: History): void;
  champions(): readonly Champion[];
  /** The ids of the finished games, newest first. An id starts with the date on which its game began. */
  finishedIds(): string[];
  record(id: string): GameRecord | null;
  /** Takes back a game's result, and the title that it gave. */
  retract(id: string): void;
}

/** A game's score sheet so far. A ruleset that does not ship is named as the file that is kept beside it. */
export function sheetOf(history: History): string {
  const { id, rules } = history.header;
  const names = positionOf(history).players.map((player) => player.name);
  return writeSheet(
    { rules: isShipped(rules) ? rules.name : `${id}.toml`, ties: rules.ties, names },
    playsOf(history),
  );
}

function recordOf(history: History): GameRecord {
  const { id, rules, className, seats } = history.header;
  const { position, time } = latest(history);
  const champions = championRules(rules, seats.length);
  const players = position.players.map((player) => {
    const { seat, name, score } = player;
    const winner = winnersOf(position).includes(player);
    return {
      seat,
      name,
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

function returning({ players }: GameRecord): Champion[] {
  return players.flatMap(({ seat, name, crown }) =>
    crown && !crown.retired ? [{ seat, name, wins: crown.wins, total: crown.total }] : [],
  );
}

export function openResults(folder: Folder): Results {
  const { disk } = folder;
  const titleFile = openDocument(folder, "champions.json", champions1);
  const recordFile = (id: string): Document<GameRecord> =>
    openDocument<GameRecord>(folder, `${GAMES}/${id}.json`, record1);
  let title = titleFile.read() ?? { game: null, reigning: [], before: [] };
  let followed: { readonly id: string; readonly end: Position | null } | null = null;

  function setTitle(next: typeof title): void {
    title = next;
    titleFile.write(title);
  }

  function file(history: History): void {
    const { id, rules } = history.header;
    const record = recordOf(history);
    if (!isShipped(rules)) disk.write(`${GAMES}/${id}.toml`, rulesetText(rules));
    disk.write(`${GAMES}/${id}.sheet`, sheetOf(history));
    recordFile(id).write(record);
    const before = title.game === id ? title.before : title.reigning;
    if (record.titled) setTitle({ game: id, reigning: returning(record), before });
  }

  function retract(id: string): void {
    if (title.game === id) setTitle({ game: null, reigning: title.before, before: [] });
    for (const ending of ["sheet", "toml", "json"]) {
      if (disk.read(`${GAMES}/${id}.${ending}`) !== null) disk.write(`${GAMES}/${id}.${ending}`, null);
    }
  }

  return {
    retract,
    champions: () => title.reigning,
    record: (id) => recordFile(id).read(),
    finishedIds: () =>
      disk
        .list(GAMES)
        .flatMap((name) => (name.endsWith(".json") ? [name.slice(0, -".json".length)] : []))
        .sort()
        .reverse(),
    follow(history) {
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
