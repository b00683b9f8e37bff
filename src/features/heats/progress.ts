import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { at } from "../../../machines/rules/basics.ts";
import { winnersOf } from "../../../machines/rules/summary.ts";
import type { LiveGame, ShowPort } from "../../engine/port.ts";
import { distinctName, personOf } from "../../protocol/people.ts";
import { UserError } from "../../system/user-error.ts";
import { type Heat, heat1, isReady, type Result, type Standing, standingsOf, withHeat } from "./bracket.ts";
import { seats1 } from "./roster.ts";

const draw1 = z.object({
  /** Tells this draw's games from those of an earlier one. */
  id: z.string(),
  seats: seats1,
  finalSeats: seats1,
  /** In the roster's order. `person` is null until they have played. */
  contestants: z.array(z.object({ name: z.string(), person: z.string().nullable() })).readonly(),
  heats: z.array(heat1).min(1).readonly(),
  /** The heat that the host wants next. */
  chosen: z.int().nullable(),
});
export type Draw = z.output<typeof draw1>;

/** The draw, and how far it has been played. */
export interface Progress {
  /** Null before the draw. */
  find(): Draw | null;
  /** Refuses before the draw. */
  get(): Draw;
  save(draw: Draw | null): void;
  standing(id: number): Standing;
  next(): Standing | null;
  /** The game on show, if it is one of this draw's. */
  onShow(): LiveGame | null;
  /** The heat whose game is running. */
  running(): number | null;
  hasBegun(heat: Heat): boolean;
  /** Call after each change: enters the game's result and its players' names, or takes an undone result out. */
  follow(): void;
}

function resultOf({ header, position }: LiveGame, players: readonly number[]): Result {
  return {
    game: header.id,
    players,
    scores: position.players.map(({ score }) => score),
    winners: winnersOf(position).map(({ seat }) => at(players, seat - 1)),
  };
}

export function openProgress(port: ShowPort, onSaved: (draw: Draw | null) => void): Progress {
  const file = port.document("heats.json", draw1);
  let draw = file.read();

  function save(changed: Draw | null): void {
    if (isDeepStrictEqual(changed, draw)) return;
    draw = changed;
    file.write(draw);
    onSaved(draw);
  }

  function get(): Draw {
    if (!draw) throw new UserError(port.words.heats.notDrawn);
    return draw;
  }

  function onShow(): LiveGame | null {
    const game = port.game();
    return draw && game?.header.heat?.draw === draw.id ? game : null;
  }

  function running(): number | null {
    const game = onShow();
    return game?.position.step === "over" ? null : (game?.header.heat?.id ?? null);
  }

  return {
    find: () => draw,
    get,
    save,
    onShow,
    running,
    hasBegun: ({ id, results }) => results.length > 0 || id === running(),
    standing(id) {
      const found = standingsOf(get().heats).find(({ heat }) => heat.id === id);
      if (!found) throw new UserError(port.words.heats.noSuchHeat(id));
      return found;
    },
    next() {
      const ready = standingsOf(draw?.heats ?? []).filter(isReady);
      const withId = (id: number | null | undefined) => ready.find(({ heat }) => heat.id === id);
      return withId(draw?.chosen) ?? withId(running()) ?? ready[0] ?? null;
    },
    follow() {
      const game = onShow();
      const mark = game?.header.heat;
      if (!draw || !game || !mark) return;
      const elsewhere = draw.contestants
        .filter((_, index) => !mark.contestants.includes(index))
        .map(({ name }) => name);
      const contestants = draw.contestants.map((contestant, index) => {
        const player = game.position.players[mark.contestants.indexOf(index)];
        if (!player) return contestant;
        const name = distinctName(port.words, player.name, player.seat, elsewhere);
        return { name, person: personOf(game.header.id, player) };
      });
      const heats = withHeat(draw.heats, mark.id, ({ results: before }) => {
        const earlier = before.filter((result) => result.game !== game.header.id);
        const results =
          game.position.step === "over" ? [...earlier, resultOf(game, mark.contestants)] : earlier;
        return isDeepStrictEqual(results, before) ? {} : { results, decided: null };
      });
      save({ ...draw, contestants, heats });
    },
  };
}
