import { expect, test } from "vitest";
import {
  gamesLeft,
  isReady,
  standingsOf,
  withHeat,
  withoutLastResult,
} from "../../../src/features/heats/bracket.ts";
import { drawHeats, withLateEntry } from "../../../src/features/heats/draw.ts";
import { heatViews } from "../../../src/features/heats/view.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { layoutOf } from "../../../src/web/board/bracket/layout.ts";

const upTo = (count) => [...Array(count).keys()];
const sizeOf = ({ entered, from }) => entered.length + from.length;
const sizes = (heats) =>
  upTo(heats.at(-1).round).map((index) => heats.filter(({ round }) => round === index + 1).map(sizeOf));

test.each([
  [4, 3, 3, [[2, 2], [2]]],
  [4, 4, 4, [[4]]],
  [4, 6, 2, [[2, 2], [2]]],
  [5, 2, 2, [[2, 2, 1], [1, 2], [2]]],
  [12, 3, 3, [[3, 3, 3, 3], [2, 2], [2]]],
  [12, 3, 4, [[3, 3, 3, 3], [4]]],
  [13, 4, 4, [[4, 3, 3, 3], [4]]],
])("%i people, with %i seats and %i in the final, play %j", (count, seats, finalSeats, expected) => {
  expect(sizes(drawHeats(upTo(count), { seats, finalSeats }))).toEqual(expected);
});

test.each([2, 3, 4, 5, 6])(
  "with %i seats, 4 to 100 people get the fewest rounds, even heats, and a bye only in pairs",
  (seats) => {
    for (let count = 4; count <= 100; count++) {
      const heats = drawHeats(upTo(count), { seats, finalSeats: seats });
      const rounds = sizes(heats);
      expect(heats.flatMap(({ entered }) => entered)).toEqual(upTo(count));
      expect(heats.flatMap(({ from }) => from)).toEqual(heats.slice(0, -1).map(({ id }) => id));
      expect([seats ** (rounds.length - 1) < count, rounds.at(-1).length]).toEqual([true, 1]);
      for (const round of rounds) {
        expect(Math.max(...round)).toBeLessThanOrEqual(Math.min(seats, Math.min(...round) + 1));
        expect(round.filter((size) => size === 1).length).toBeLessThanOrEqual(seats === 2 ? 1 : 0);
      }
      const byes = heats.filter((heat) => sizeOf(heat) === 1);
      expect(byes.filter(({ from }) => byes.some(({ id }) => from.includes(id)))).toEqual([]);
    }
  },
);

test("through ties, empty games, no-shows, late entries and undos, no game outgrows its seats and the final is reached", () => {
  const met = new Set();
  for (let seed = 1; seed <= 150; seed++) {
    const random = seededRandom(seed);
    const plan = { seats: 2 + random(5), finalSeats: 2 + random(5) };
    let count = 4 + random(seed % 10 === 0 ? 97 : 20);
    let heats = drawHeats(upTo(count), plan);
    for (let step = 0; ; step++) {
      const standings = standingsOf(heats);
      const due = standings.filter(({ through }) => !through).flatMap(({ contenders }) => contenders);
      expect(new Set(due).size).toBe(due.length);
      expect(heats.flatMap(({ entered }) => entered).sort((a, b) => a - b)).toEqual(upTo(count));
      const next = standings.find(isReady);
      if (!next) break;
      const { heat, contenders: players } = next;
      expect(players.length).toBeLessThanOrEqual(heat === heats.at(-1) ? plan.finalSeats : plan.seats);
      if (step % 5 === 0) {
        const layout = layoutOf({ heats: heatViews(heats, upTo(count).map(String), null), next: heat.id });
        expect((layout.tree ?? layout).rows).toBeLessThanOrEqual(20);
      }
      const played = heats.filter(({ results }) => results.length > 0);
      const event = ["tie", "nobody", "no-show", "late", "undo"][step < 60 ? random(12) : 5] ?? "win";
      met.add(event);
      if (event === "late") {
        const entered = withLateEntry(heats, count, plan, ({ results }) => results.length > 0);
        expect(entered === null).toBe(played.includes(heats.at(-1)));
        if (entered) [heats, count] = [entered, count + 1];
      } else if (event === "undo")
        heats = played.length > 0 ? withoutLastResult(heats, played[random(played.length)].id) : heats;
      else if (event === "no-show")
        heats = withHeat(heats, heat.id, ({ absent }) => ({ absent: [...absent, players[0]] }));
      else {
        const winners = { tie: players.slice(0, 2), nobody: [], win: [players[random(players.length)]] }[
          event
        ];
        heats = withHeat(heats, heat.id, ({ results }) => ({
          results: [...results, { players, winners, scores: [] }],
        }));
      }
    }
    expect([standingsOf(heats).at(-1).through.length > 0, Math.max(...gamesLeft(heats))]).toEqual([true, 0]);
  }
  expect(met.size).toBe(6);
});
