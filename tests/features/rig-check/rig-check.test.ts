import { expect, test } from "vitest";
import { DEFAULT_RIG_FILE } from "../../../src/rig/rig-file.ts";
import { emulatedRig } from "../../support/emulated-rig.ts";
import { PLAYERS, stage } from "../../support/stage.ts";

async function withBoard(settings = {}) {
  const emulated = await emulatedRig();
  const { rig, clock } = emulated;
  const on = await stage({
    settings,
    rig,
    clock,
    prop: { rig: { ...rig, emulated: null }, rigFilePath: "unused.toml" },
  });
  const bench = () => on.show.hostView().workshop.bench;
  const answer = (answer) => on.must({ type: "bench-answer", prompt: bench().prompt.id, answer });
  return { ...on, emulated, bench, answer };
}

test("the bench pauses a game, and gives the rig back as it was when the game resumes", async () => {
  const on = await withBoard();
  on.must({ type: "new-game", players: PLAYERS });
  on.must({ type: "bench-step", step: "ring" });
  on.answer("24");
  expect([on.game().paused, on.rig.rigFile().ring.leds]).toEqual(["host", 24]);
  on.must("resume");
  expect([on.bench(), on.rig.rigFile()]).toEqual([null, DEFAULT_RIG_FILE]);
  expect(on.send({ type: "bench-answer", prompt: 3, answer: "yes" }).error).toContain("bench is closed");
});

test("a board that is plugged back in does not close the bench", async () => {
  const on = await withBoard();
  on.must({ type: "new-game", players: PLAYERS });
  on.emulated.cable.unplug();
  on.must({ type: "bench-step", step: "board" });
  expect(on.bench().findings[0]).toMatchObject({
    verdict: "fault",
    text: expect.stringContaining("unplugged"),
  });
  on.emulated.cable.plug();
  await on.emulated.connected();
  on.answer("next");
  expect([on.bench().step, on.game().paused]).toEqual(["colours", "host"]);
});

test("a show with no host leaves the bench alone", async () => {
  const on = await withBoard({ autoHost: true });
  on.must({ type: "new-game", players: PLAYERS });
  on.must({ type: "bench-step", step: "board" });
  await on.emulated.run(6000);
  expect(on.bench()?.step).toBe("board");
});

test("a press at the bench is no press in the show", async () => {
  const on = await withBoard();
  const pressed = [];
  on.runner.pressed.listen((press) => pressed.push(press));
  on.must({ type: "bench-step", step: "buttons" });
  await on.emulated.until(() => on.bench().buttons[0].state === "up");
  on.emulated.tap(1, "buzzer");
  await on.emulated.until(() => on.bench().buttons[0].presses === 1);
  await on.emulated.run(200);
  expect(pressed).toEqual([]);
});

test("a show with no rig says how to get one", async () => {
  const on = await stage();
  expect(on.send({ type: "bench-step", step: "board" }).error).toContain("--rig auto");
  expect(on.send({ type: "emulated-tap", seat: 1, button: "stop" }).error).toContain("--rig emulated");
});
