import { describe, expect, test } from "vitest";
import { advance, toPosition } from "../../../machines/game/advance.ts";
import { eventFor } from "../../../machines/game/draws.ts";
import { promptOf } from "../../../machines/game/prompt.ts";
import { SQUARES } from "../../../machines/rules/squares.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { QUESTIONS } from "./examples.ts";
import { MODELS, modelOf } from "./paths.ts";

/** Whatever a player could send, written out with no look at the prompt. One seat too many tries as well. */
function playersMoves({ players, question }) {
  const seats = [...players.map(({ seat }) => seat), players.length + 1];
  const said = [null, ...(question?.choices ?? []).map(({ text }) => text)];
  return seats.flatMap((seat) => [
    ...["BUZZ", "PRESS", "WALK_AWAY"].map((type) => ({ type, seat })),
    ...said.map((words) => ({ type: "ANSWER", seat, said: words })),
    ...[0, 1, 2, 3, 4].map((choice) => ({ type: "PICK", seat, choice })),
    ...seats.map((to) => ({ type: "PASS", seat, to })),
    ...SQUARES.map((square) => ({ type: "MOVE", seat, square })),
    ...["cash", "lose-whammy"].map((reward) => ({ type: "CHOOSE", seat, reward })),
  ]);
}

const spelt = (moves) => moves.map((move) => JSON.stringify(move)).sort();

describe.each(MODELS)("in every position of %s with %i seats", (name, seats) => {
  const { rules, states } = modelOf(name, seats);
  const prompted = states.map((state) => {
    const position = toPosition(state);
    return { state, position, ...promptOf(rules, position) };
  });

  test("every offer is accepted, and only a finished game has none", () => {
    const drawing = { rules, random: seededRandom(1), question: (index) => QUESTIONS[index] };
    for (const { position, offers } of prompted) {
      const refused = offers.filter(
        (offer) => advance(rules, position, eventFor(offer, { ...drawing, position })) === null,
      );
      expect(refused, position.step).toEqual([]);
      expect(offers.length === 0, position.step).toBe(position.step === "over");
    }
  });

  test("the players' offers are the moves that the chart accepts from them, and they are the awaited", () => {
    for (const { state, position, offers, awaited } of prompted) {
      const accepted = playersMoves(position).filter((move) => state.can(move));
      const theirs = offers.filter((offer) => "seat" in offer);
      // The light stops itself too, so the chart's STOP names no seat.
      const stops = position.step === "spinning" ? [{ type: "STOP", seat: spinnerOf(position) }] : [];
      expect(spelt(theirs), position.step).toEqual(spelt([...accepted, ...stops]));
      expect(awaited, position.step).toEqual([...new Set(theirs.map(({ seat }) => seat))]);
    }
  });
});

function spinnerOf({ order, players }) {
  return order.find((seat) => players[seat - 1].earned + players[seat - 1].passed > 0);
}
