import { loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { goTo, landOn } from "../../support/stage.ts";

const GIVEN = "Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lou".split(" ");
const FAMILY = ["", " Lee", " Okafor", " García", " Nguyen", " Schmidt", " O’Neill", " Rossi", " Kowalski"];

/** Up to 108 different names. */
export const people = (count) =>
  Array.from(
    { length: count },
    (_, index) => GIVEN[index % GIVEN.length] + FAMILY[Math.floor(index / GIVEN.length)],
  );

/** Rules in which a champion would retire after one win, with one holiday and many mugs. */
export function galaRules() {
  const quick = loadRuleset("quick");
  const prizes = [
    { name: "Holiday", value: 5000, stock: 1 },
    { name: "Mug", value: 800, stock: 20 },
  ];
  return {
    ...quick,
    name: "gala",
    title: "Gala",
    champions: { wins: 1, cap: 100, limit: 100 },
    rounds: quick.rounds.map((round) => ({ ...round, prizes })),
  };
}

export function draw(on, count, plan = {}) {
  on.must({ type: "set-roster", list: people(count).join("\n") });
  on.must({ type: "plan-heats", ...plan });
  on.must({ type: "draw-heats", inOrder: true });
}

/** Plays the next heat, which these seats win, and gives its players' names. */
export function playHeat(on, ...seats) {
  on.must("start-game");
  for (const seat of seats) on.must({ type: "correct", seat, score: 1000 + 50 * on.game().heat });
  goTo(on, "over");
  return on.game().podiums.map(({ name }) => name);
}

/** Plays the next heat, whose only spin wins the seat a prize, and gives the prizes that the board showed. */
export function winAPrize(on, seat, wanted = "Mug") {
  on.must("start-game");
  goTo(on, "tally");
  on.must({ type: "correct", seat, earned: 1 });
  on.must("next");
  const shown = on
    .game()
    .board.flatMap((faces, square) =>
      faces.flatMap(({ kind, name }, face) =>
        kind === "prize" ? { name, square: square + 1, face: face + 1 } : [],
      ),
    );
  const { square, face } = shown.find(({ name }) => name === wanted);
  landOn(on, square, face);
  goTo(on, "over");
  return [...new Set(shown.map(({ name }) => name))].sort();
}
