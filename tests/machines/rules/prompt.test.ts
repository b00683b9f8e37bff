import { expect, test } from "vitest";
import { expects } from "../../../machines/game/advance.ts";
import { eventFor } from "../../../machines/game/draws.ts";
import { promptOf } from "../../../machines/game/prompt.ts";
import { openingPosition } from "../../../machines/rules/position.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { buzzing, deciding, played, rulesNamed, spinning } from "./sheet.ts";

const answering = () => buzzing().send({ type: "BUZZ", seat: 2 });
const judging = () => answering().send({ type: "ANSWER", seat: 2, said: null });
const picking = () => judging().send({ type: "JUDGE", text: "Oslo", right: false });
const picked = () => picking().send("TIME_UP");
const intro = (name) => ({
  rules: rulesNamed(name),
  position: openingPosition(rulesNamed(name), [{ name: "Ann" }]),
});

const spelled = ({ window, ...offer }) => Object.values(offer).map(String).join(" ");

// The generated paths hold the prompt to the chart. These rows hold it to the rules.
test.each([
  ["intro", () => intro("tv"), [], "NEXT", "NEXT"],
  ["intro", () => intro("prop"), [], "OPEN_BOARD", "OPEN_BOARD"],
  ["ready", () => played(""), [], "SHOW_QUESTION", "SHOW_QUESTION"],
  ["reading", () => played("").send("SHOW_QUESTION"), [], "OPEN_BUZZERS", "OPEN_BUZZERS"],
  ["buzzing", buzzing, [1, 2, 3], "BUZZ 1, BUZZ 2, BUZZ 3, TIME_UP", "TIME_UP"],
  [
    "answering",
    answering,
    [2],
    "ANSWER 2 null, ANSWER 2 Oslo, ANSWER 2 Paris, ANSWER 2 Bern, TIME_UP",
    "ANSWER 2 null",
  ],
  ["judging", judging, [], "JUDGE Oslo false, JUDGE Paris true, JUDGE Bern false", null],
  [
    "picking",
    picking,
    [1, 3],
    "PICK 1 1, PICK 1 2, PICK 1 3, PICK 3 1, PICK 3 2, PICK 3 3, TIME_UP",
    "TIME_UP",
  ],
  ["picked", picked, [], "REVEAL", "REVEAL"],
  ["revealed", () => picked().send("REVEAL"), [], "NEXT", "NEXT"],
  ["tally", () => played("").send({ type: "TRIM", questions: [0, 4] }), [], "OPEN_BOARD", "OPEN_BOARD"],
  ["deciding", deciding, [1], "PRESS 1, PASS 1 2, PASS 1 3", "PRESS 1"],
  ["deciding", () => deciding({ whammies: "1,4,4" }), [1], "PRESS 1, WALK_AWAY 1", "PRESS 1"],
  ["spinning", spinning, [1], "STOP 1", "STOP 1"],
  ["moving", () => deciding().stopOn(9, 3), [1], "MOVE 1 8, MOVE 1 10, TIME_UP", null],
  ["choosing", () => deciding().stopOn(15, 2), [1], "CHOOSE 1 cash, CHOOSE 1 lose-whammy", null],
  ["landed", () => deciding().stopOn(15, 2).send("TIME_UP"), [], "NEXT", "NEXT"],
  ["over", () => deciding().send({ type: "TRIM", spins: [0, 0, 0] }), [], "", null],
])("%s says who is awaited and what may be done (row %#)", (step, start, awaited, offers, next) => {
  const { rules, position } = start();
  const prompt = promptOf(rules, position);
  expect([
    position.step,
    prompt.awaited,
    prompt.offers.map(spelled).join(", "),
    prompt.next && spelled(prompt.next),
  ]).toEqual([step, awaited, offers, next]);
});

test("a stop with no light is drawn, and the chart takes it", () => {
  const game = spinning();
  const stop = eventFor({ type: "STOP", seat: 1 }, { ...game, random: seededRandom(1) });
  expect(stop.faces).toHaveLength(18);
  expect(game.send(stop).spin).toMatchObject({ square: stop.square, faces: stop.faces });
});

test.each([
  ["buzzing", "BUZZ", true],
  ["buzzing", "RENAME", true],
  ["picked", "JUDGE", true],
  ["reading", "BUZZ", false],
  ["spinning", "CORRECT", false],
])("%s has a use for %s: %s", (step, type, hasUse) => {
  expect(expects(step, type)).toBe(hasUse);
});
