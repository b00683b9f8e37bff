import { describe, expect, test } from "vitest";
import { scenePicture } from "../../src/rig/ring/scenes.ts";

const SCENES = [
  { kind: "dark" },
  { kind: "attract" },
  { kind: "waiting" },
  { kind: "paused" },
  { kind: "countdown", endsAt: 5000, totalMs: 5000, seat: null },
  { kind: "countdown", endsAt: 5000, totalMs: 5000, seat: 2 },
  { kind: "seat", seat: 1 },
  { kind: "choice", seat: 3, from: 6, squares: [1, 10, 15] },
  { kind: "square", seat: 2, square: 18 },
  { kind: "whammy", seat: 1, square: 3 },
  { kind: "winner", seats: [2] },
  { kind: "winner", seats: [1, 3] },
  { kind: "winner", seats: [] },
  { kind: "joining", seats: [], time: null },
  { kind: "joining", seats: [1, 3], time: { endsAt: 5000, totalMs: 5000 } },
  { kind: "seat", seat: 1, receiver: 2 },
  { kind: "hold", seat: 1, receiver: null, endsAt: 1500, totalMs: 1000 },
  { kind: "pass", seat: 2, passer: 1, receiver: 3 },
  { kind: "choice", seat: 3, from: 6, squares: [1, 10, 15], lit: 10 },
  { kind: "reward", seat: 1, square: 15, reward: "cash" },
  { kind: "reward", seat: 1, square: 15, reward: "lose-whammy" },
  { kind: "square", seat: 2, square: 4, from: 12 },
];
const STEP_MS = 10;

const light = ([red, green, blue]) => red + green + blue;
const litSquares = ({ squares }) =>
  squares.flatMap((colour, index) => (light(colour) > 0 ? [index + 1] : []));
const film = (scene, calm) =>
  Array.from({ length: 1400 }, (_, step) => scenePicture(scene, calm, step * STEP_MS, step * STEP_MS));

/** The most times in any second that one square or lamp brightens and then dims. */
function flashesPerSecond(pictures) {
  const levels = pictures.map(({ squares, lamps }) => [...squares.map(light), ...lamps.map(Number)]);
  const mostOf = levels[0].map((_, which) => {
    const peaks = [];
    let rising = false;
    for (let step = 1; step < levels.length; step++) {
      const change = levels[step][which] - levels[step - 1][which];
      if (change < 0 && rising) peaks.push(step * STEP_MS);
      if (change !== 0) rising = change > 0;
    }
    return Math.max(0, ...peaks.map((from) => peaks.filter((at) => at >= from && at < from + 1000).length));
  });
  return Math.max(...mostOf);
}

describe.each(SCENES)("%j", (scene) => {
  test("flashes no more than three times a second, and in calm mode no more than once", () => {
    expect(flashesPerSecond(film(scene, false))).toBeLessThanOrEqual(3);
    expect(flashesPerSecond(film(scene, true))).toBeLessThanOrEqual(1);
  });
});

test("every scene differs from every other", () => {
  const looks = SCENES.map((scene) => JSON.stringify(scenePicture(scene, false, 1000, 1000)));
  expect(new Set(looks).size).toBe(SCENES.length);
});

test("the countdown's arc gives the time left, in calm mode too", () => {
  const lit = (calm) =>
    [0, 2500, 4800, 5000, 9000].map((now) => litSquares(scenePicture(SCENES[4], calm, now, now)).length);
  expect([lit(false), lit(true)]).toEqual([
    [18, 9, 1, 0, 0],
    [18, 9, 1, 0, 0],
  ]);
});

test.each([SCENES[8], SCENES[9]])(
  "in %j the square is always the brightest, and its seat's lamp is lit",
  (scene) => {
    for (const { squares, lamps } of [...film(scene, false), ...film(scene, true)]) {
      const others = squares.filter((_, index) => index + 1 !== scene.square);
      expect(light(squares[scene.square - 1])).toBeGreaterThan(2 * Math.max(...others.map(light)));
      expect(lamps.indexOf(true) + 1).toBe(scene.seat);
    }
  },
);

test("a choice lights where the light is and where it may go", () => {
  expect(litSquares(scenePicture(SCENES[7], false, 600, 600))).toEqual([1, 6, 10, 15]);
});
