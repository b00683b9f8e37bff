import { expect, test } from "vitest";
import { emulatedRig } from "../../support/emulated-rig.ts";
import { coveringPaths, GOALS } from "./coverage.ts";
import { spinFor } from "./examples.ts";
import { modelOf } from "./paths.ts";
import { production } from "./production.ts";
import { checkRoom, turnAt, winnersAt } from "./shown.ts";

/** Time for a scene to cross the serial line and reach the LEDs. */
const PAINT_MS = 150;
/** How long the ring shows where the light stopped, before a move takes it on. */
const MOVE_MS = 700;
const BUTTON_GOALS = /BUZZ|buzzing TIME_UP|STOP/;
/** No one ruleset has every transition: `prop` has no questions, and `whole-class` no buzzers. */
const RULESETS = ["tv", "prop", "whole-class"];

const squaresLit = (leds) => leds.flatMap((colour, led) => (colour.some(Boolean) ? [led + 1] : []));

function checkProp(prop, position, { deadline, spin: shownSpin }) {
  const { step, spin, question } = position;
  const lamps =
    {
      answering: [question?.buzzer],
      judging: [question?.buzzer],
      over: winnersAt(position),
    }[step] ?? [turnAt(position)].filter(Boolean);
  expect(prop.lamps(), `the lamps at ${step}`).toEqual(lamps);
  const lit = squaresLit(prop.leds());
  if (step === "moving") expect(lit).toEqual([spin.square, ...shownSpin.offer].sort((a, b) => a - b));
  else if (spin) expect(prop.brightest()).toEqual([spin.square]);
  else if (step === "spinning") expect(lit).toHaveLength(1);
  else {
    const share = deadline ? deadline.leftMs / deadline.totalMs : 1;
    expect(Math.abs(lit.length - 18 * share), `the ring shows the time left at ${step}`).toBeLessThan(1.5);
  }
  if (!spin?.won) return;
  const [, green, blue] = prop.leds()[spin.square - 1];
  expect(green + blue === 0, "the square is red for a Whammy alone").toBe(spin.won.kind === "whammy");
}

test("every transition, through johnny-five and the emulated firmware", async () => {
  const edgePaths = RULESETS.flatMap((name) => modelOf(name).edgePaths);
  const goals = [...GOALS.transitions, ...GOALS.guards.filter((goal) => BUTTON_GOALS.test(goal))];
  const onEachFace = (path) => path.steps[1]?.event.type === "STOP" && path.steps[0].state;
  const firstSpin = edgePaths.map(onEachFace).find(Boolean);
  const paths = new Set([
    ...coveringPaths(edgePaths, goals),
    ...edgePaths.filter((path) => onEachFace(path) === firstSpin),
  ]);

  const prop = await emulatedRig();
  const { clock } = prop;
  const on = await production({ clock, rig: prop.rig });
  const handsFor = (rules) => ({
    press: (seat, button) => prop.tap(seat, button, { bounce: true }),
    /** Follows the light on the LEDs alone, as a player does. */
    awaitHop({ hop }) {
      const squares = spinFor(rules, on.position().round)
        .hops.slice(0, hop + 1)
        .map(({ square }) => square);
      const seen = [];
      while (seen.length < squares.length && on.position().step === "spinning") {
        const lit = squaresLit(prop.leds());
        if (lit.length === 1 && lit[0] !== seen.at(-1)) seen.push(lit[0]);
        clock.advance(10);
      }
      expect(seen).toEqual(squares);
    },
  });
  let stepShown = null;
  const check = (position, rules) => {
    const { step, spin } = position;
    clock.advance(PAINT_MS);
    if (step !== stepShown && spin && spin.stopped !== spin.square && !spin.reward && step !== "moving") {
      expect(prop.brightest(), "a move starts where the light stopped").toEqual([spin.stopped]);
      clock.advance(MOVE_MS);
    }
    stepShown = step;
    checkRoom(on.show.publicView(), position, rules);
    checkProp(prop, position, on.game());
  };
  const waitsOut = ({ kind }) => kind === "buzz";
  for (const path of paths) {
    stepShown = null;
    await on.play(path, { hands: handsFor(path.rules), check, waitsOut });
  }

  console.log(
    `${paths.size} paths on the emulated board, ${Math.round(clock.now() / 1000)} emulated seconds`,
  );
  expect(prop.statuses.filter(({ link }) => link === "lost")).toEqual([]);
  await on.show.close();
});
