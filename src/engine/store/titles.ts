import type { z } from "zod";
import { personOf, type Titleholder } from "../../protocol/people.ts";
import type { GameRecord } from "../../protocol/records.ts";
import { type Folder, openDocument } from "./documents.ts";
import { champions2 } from "./format-2.ts";

export interface Titles {
  /** With a game's id, those who reigned as it began. */
  champions(before?: string): readonly Titleholder[];
  /** Crowns a game's winners. A second call for that game replaces the first. */
  award(record: GameRecord): void;
  takeBack(game: string): void;
}

type Stored = z.output<typeof champions2>["reigning"];

function returning({ id, players }: GameRecord): Titleholder[] {
  return players.flatMap(({ crown, ...player }) => {
    if (!crown || crown.retired) return [];
    const { seat, name, computer } = player;
    return [{ seat, name, wins: crown.wins, total: crown.total, person: personOf(id, player), computer }];
  });
}

/** Who holds the title. `recordOf` is asked only about champions who were stored with no id. */
export function openTitles(folder: Folder, recordOf: (game: string) => GameRecord | null): Titles {
  const file = openDocument(folder, "champions.json", champions2);
  const withIds = (stored: Stored, game: string | null, unknownGame: string): Titleholder[] =>
    stored.map(({ person, computer, ...champion }) => ({
      ...champion,
      person: person ?? personOf(game ?? unknownGame, champion),
      computer: computer ?? Boolean(game && recordOf(game)?.players[champion.seat - 1]?.computer),
    }));
  const { game = null, reigning = [], before = [] } = file.read() ?? {};
  let title = {
    game,
    reigning: withIds(reigning, game, "reigning"),
    before: withIds(before, null, "before"),
  };

  function save(next: typeof title): void {
    title = next;
    file.write(title);
  }
  const champions = (id?: string): Titleholder[] => (title.game === id ? title.before : title.reigning);

  return {
    champions,
    award: (record) => save({ game: record.id, reigning: returning(record), before: champions(record.id) }),
    takeBack(id) {
      if (title.game === id) save({ game: null, reigning: title.before, before: [] });
    },
  };
}
