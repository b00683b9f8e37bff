import { expect, onTestFinished, test } from "vitest";
import { openBuzzers } from "../../rig/windows.ts";
import { coverage, paths } from "./paths.ts";
import { obedientWorld } from "./socket.ts";

const atStart = coverage.goalsOfStart();
const wanted = Object.values(coverage.goals).flat();
const lastMove = ({ steps }) =>
  JSON.stringify([steps.at(-2).state.value, steps.at(-1).event, steps.at(-1).state.value]);
// The last path of each kind is the longest, and so has the most behind it.
const oneOfEachMove = new Map(paths.map((path) => [lastMove(path), path])).values();
const played = [...new Set([...coverage.coveringPaths(paths, wanted), ...oneOfEachMove])];

test("the paths that are played reach every state, transition and guard outcome", () => {
  const { missed, counts } = coverage.tally(played, atStart);
  console.log(`The link: ${paths.length} paths found. Played: ${counts}`);
  expect(missed).toEqual([]);
});

/** What the host, the port and the prop show in each state. */
async function expectShown(world, state) {
  const { rig, cable } = world;
  const { link, message } = rig.status();
  expect(cable.isOpen()).toBe(state.matches("greeting") || state.matches("connected"));
  if (state.matches({ connected: "ready" })) expect(link).toBe("connected");
  else if (!state.matches({ connected: "settingUp" }) && !state.matches("closed")) {
    expect(link).not.toBe("connected");
  }
  if (state.matches({ connected: "miswired" })) expect(message).toMatch(/cannot use pin D22/);
  if (state.matches("setAside")) expect(message).toMatch(/Nothing answers.*plug it in again/);
  if (state.matches("lost") && link === "lost") expect(message).toMatch(/was unplugged/);
  if (state.matches("flashing")) {
    const opened = cable.opened;
    await world.run(1500);
    expect([world.lent.at(-1), cable.opened]).toEqual([{ path: state.context.ours, open: false }, opened]);
    expect(rig.status().message).toMatch(/being flashed/);
  }
  if (state.matches({ connected: "ready" })) {
    rig.show({ kind: "square", seat: 3, square: 7 }, true);
    await world.run(100);
    expect([world.brightest(), world.lamps()]).toEqual([[7], [3]]);
    const { rulings } = openBuzzers(rig);
    world.tap(2, "buzzer", { inMs: 20 });
    await world.run(100);
    expect(rulings).toMatchObject([{ seat: 2 }]);
  }
}

const titleOf = ({ steps }) =>
  steps
    .slice(1)
    .map(({ event }) => Object.values(event).join(" ").trim())
    .join(", ");

test.each(played.map((path) => [titleOf(path), path]))("%s", async (_title, { steps }) => {
  const world = obedientWorld();
  onTestFinished(world.close);
  for (const { event, state } of steps.slice(1)) {
    await world.play(event);
    const { value, context } = world.rig.linkActor.getSnapshot();
    expect({ event, value, context }).toEqual({ event, value: state.value, context: state.context });
    await expectShown(world, state);
  }
});
