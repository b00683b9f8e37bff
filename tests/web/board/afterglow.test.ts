import { describe, expect, test } from "vitest";
import { dealSpin } from "../../../machines/rules/light.ts";
import { loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { afterglow } from "../../../src/web/board/squares/afterglow.ts";

const THREE_FLASHES = 6;
const random = seededRandom(5);
const spins = Array.from({ length: 60 }, () =>
  dealSpin(loadRuleset("tv"), 1, random).map((hop) => hop.square),
);

/** Draws a spin as the page does: at each hop, and whenever asked to look again. */
function frames(path, hopMs, glow) {
  return path.flatMap((square, hop) => {
    const drawn = [];
    for (let now = hop * hopMs; now !== null && now < (hop + 1) * hopMs; ) {
      const { lit, againAt } = glow(square, now);
      drawn.push({ now, square, lit });
      now = againAt;
    }
    return drawn;
  });
}

function mostChangesInASecond(drawn) {
  const squares = [...new Set(drawn.map((frame) => frame.square))];
  const counts = squares.flatMap((square) => {
    const changes = drawn.filter(
      (frame, index) => frame.lit.has(square) !== (drawn[index - 1]?.lit.has(square) ?? false),
    );
    return changes.map(
      (first) => changes.filter(({ now }) => now >= first.now && now <= first.now + 1000).length,
    );
  });
  return Math.max(...counts);
}

const plainLight = (square) => ({ lit: new Set([square]), againAt: null });
const toAndFro = Array.from({ length: 60 }, (_, hop) => 1 + (hop % 2));

describe("the light on screen", () => {
  test("would flash too fast if it just followed the hops", () => {
    expect(mostChangesInASecond(frames(toAndFro, 150, plainLight))).toBeGreaterThan(THREE_FLASHES);
  });

  test.each([150, 100, 50])("flashes no square over three times a second at %i ms a hop", (hopMs) => {
    for (const path of [toAndFro, ...spins]) {
      expect(mostChangesInASecond(frames(path, hopMs, afterglow()))).toBeLessThanOrEqual(THREE_FLASHES);
    }
  });

  test("is never late, and nearly always on one square alone", () => {
    const drawn = spins.flatMap((path) => frames(path, 150, afterglow()));
    expect(drawn.filter(({ square, lit }) => !lit.has(square))).toEqual([]);
    expect(drawn.filter(({ lit }) => lit.size > 1).length / drawn.length).toBeLessThan(0.03);
  });

  test("goes out once the spin is over", () => {
    const glow = afterglow();
    frames(toAndFro.slice(0, 5), 150, glow);
    const { lit, againAt } = glow(null, 750);
    expect([...lit]).toEqual([1]);
    expect(glow(null, againAt)).toEqual({ lit: new Set(), againAt: null });
  });
});
