import { expect, test } from "vitest";
import { oneOf } from "../../../machines/rules/basics.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { goTo, stage } from "../../support/stage.ts";
import { draw, galaRules, playHeat } from "./event.ts";

const gala = galaRules();
const rules = { ...gala, rounds: gala.rounds.map((round) => ({ ...round, questions: 1 })) };
const MISHAPS = 30;

/** Whatever a host can do to the heats, whether it makes sense just now or not. */
function anyCommand({ roster, bracket }, random, step) {
  const [contestant, { id: heat }] = [oneOf(roster, random), oneOf(bracket.heats, random)];
  return oneOf(
    [
      { type: "no-show", contestant },
      { type: "no-show", contestant, absent: false },
      { type: "add-contestant", name: `Late ${step}` },
      { type: "rename-contestant", contestant, name: `Renamed ${step}` },
      { type: "choose-heat", heat },
      { type: "decide-heat", heat: bracket.next ?? heat },
      { type: "undo-heat", heat },
      { type: "undo" },
      { type: "close-game" },
    ],
    random,
  );
}

function checkBracket(on) {
  const { roster, seats, bracket } = on.show.hostView().heats;
  const named =
    (...statuses) =>
    (heat) =>
      heat.places.filter(({ status }) => statuses.includes(status)).map(({ name }) => name);
  const stillIn = bracket.heats.flatMap(named("in"));
  expect(new Set(stillIn).size).toBe(stillIn.length);
  expect(new Set(bracket.heats.flatMap(named("in", "through", "out", "absent")))).toEqual(new Set(roster));
  for (const heat of bracket.heats) {
    expect(named("in")(heat).length).toBeLessThanOrEqual(seats);
    if (heat.played)
      expect(bracket.heats.filter(({ id, state }) => heat.from.includes(id) && state !== "done")).toEqual([]);
    if (heat.state === "running")
      expect(on.game().podiums.map(({ name }) => name)).toEqual(named("in")(heat));
  }
  const stored = JSON.stringify(JSON.parse(on.disk.read("heats.json")));
  expect(on.must("list-games").total).toBe(stored.split('"game":').length - 1);
}

async function playEvening(seed, count, seats) {
  const random = seededRandom(seed);
  let on = await stage({ rules, seed });
  const heats = () => on.show.hostView().heats;
  const isRunning = () => on.game() && on.game().step !== "over";
  function finish() {
    if (on.game().paused) on.must("resume");
    for (const seat of oneOf([[1], [2], [2], [1, 2]], random)) on.must({ type: "correct", seat, score: 500 });
    goTo(on, "over");
  }
  draw(on, count, { seats });
  for (let step = 0; step < MISHAPS; step++) {
    const luck = random(10);
    if (luck === 0) {
      const before = heats();
      on = await stage({ rules, disk: on.disk, clock: on.clock, seed: seed * 100 + step + 1 });
      expect(heats()).toEqual(before);
    } else if (luck < 6) on.send(anyCommand(heats(), random, step));
    else if (isRunning()) finish();
    else if (heats().bracket.next) on.must("start-game");
    checkBracket(on);
  }
  if (isRunning()) finish();
  while (heats().bracket.next) playHeat(on, 1);
  checkBracket(on);
  expect(heats().bracket.heats.filter(({ state }) => state !== "done")).toEqual([]);
}

const EVENINGS = Number(process.env.EVENINGS ?? 10);

test.each(
  Array.from({ length: EVENINGS }, (_, index) => [
    index + 1,
    index === 4 ? 100 : 4 + (index % 11),
    2 + (index % 5),
  ]),
)(
  "evening %i, of %i people in %i seats: whatever the host does, the bracket agrees with the games and comes to an end",
  playEvening,
);
