import { isDeepStrictEqual } from "node:util";
import { at } from "../../../machines/rules/basics.ts";
import type { Player, Position } from "../../../machines/rules/position.ts";
import type { Play } from "../../protocol/play.ts";
import type { Entry, Header, SavedGame } from "./journal.ts";

export interface Moment {
  readonly position: Position;
  /** What happened on the way here from the moment before. */
  readonly plays: readonly Play[];
  /** When the game first came here, in milliseconds since 1970. */
  readonly time: number;
}

/** A game's way so far, as its journal tells it. The last of `past` is now. */
export interface History {
  readonly header: Header;
  readonly past: readonly Moment[];
  readonly undone: readonly Moment[];
  /** The host has gone back to this moment, and nobody has acted since. */
  readonly rewound: boolean;
}

function last(moments: readonly Moment[]): Moment {
  return at(moments, moments.length - 1);
}

export function positionOf(history: History): Position {
  return last(history.past).position;
}

export function playsOf(history: History): Play[] {
  return history.past.flatMap((moment) => moment.plays);
}

export function latest(history: History): Moment {
  return last(history.past);
}

export function undoTarget(history: History): Position | undefined {
  return history.past.at(-2)?.position;
}

export function redoTarget(history: History): Position | undefined {
  return history.undone.at(-1)?.position;
}

/** A spin in flight cannot be gone back to, so it is never left behind on either stack. */
function resting(moments: readonly Moment[]): Moment[] {
  return moments.filter((moment) => moment.position.step !== "spinning");
}

/** Who sits at a seat, as against how they are doing. A newcomer has no `person`, here as in the journal. */
function identityOf({ name, person, reign }: Player): Partial<Player> {
  return { name, ...(person && { person }), reign };
}

/** A mended name holds for the whole game, so it goes into every moment, and no undo takes it back. */
function renamed(history: History, { players }: Position): History {
  const mend = ({ position, ...moment }: Moment): Moment => {
    const mended = position.players.map(({ person: _, ...player }, index) => ({
      ...player,
      ...identityOf(at(players, index)),
    }));
    return { ...moment, position: { ...position, players: mended } };
  };
  return { ...history, past: history.past.map(mend), undone: history.undone.map(mend) };
}

export function withEntry(history: History, { kind, position, plays, time }: Entry): History {
  const { header, past, undone } = history;
  switch (kind) {
    case "step":
      return { header, past: [...resting(past), { position, plays, time }], undone: [], rewound: false };
    case "undo":
      return {
        header,
        past: [...past.slice(0, -2), { ...at(past, past.length - 2), position }],
        undone: resting([...undone, last(past)]),
        rewound: true,
      };
    case "redo":
      return {
        header,
        past: [...past, { ...last(undone), position }],
        undone: undone.slice(0, -1),
        rewound: undone.length > 1,
      };
    case "note": {
      const [before, after] = [positionOf(history), position].map(({ players }) => players.map(identityOf));
      return isDeepStrictEqual(before, after) ? { ...history, rewound: false } : renamed(history, position);
    }
    case "close":
      return history;
  }
}

export function historyOf({ header, entries }: SavedGame): History {
  return entries.reduce(withEntry, {
    header,
    past: [{ position: header.position, plays: [], time: header.time }],
    undone: [],
    rewound: false,
  });
}
