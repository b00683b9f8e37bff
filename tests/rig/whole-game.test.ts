import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { openRig } from "../../src/rig/open-rig.ts";
import { DEFAULT_RIG_FILE } from "../../src/rig/rig-file.ts";
import { systemClock } from "../../src/system/clock.ts";
import { shippedFile } from "../../src/system/package-root.ts";
import { seededRandom } from "../../src/system/random.ts";
import { program as words } from "../../src/words/en/program.ts";
import { emulatedRig } from "../support/emulated-rig.ts";
import { eventually, ptyBoard } from "../support/pty-board.ts";
import { goTo, PLAYERS, stage, toTheBoard } from "../support/stage.ts";

/** Hosts a game from start to finish. `players` works the buttons, and returns once the press has been ruled on. */
async function playGame(on, players) {
  on.must({ type: "new-game", players: PLAYERS });
  for (let buzzes = 0; on.game().step !== "over"; ) {
    const { step, turn, spin, paused } = on.game();
    const seatsIn = on.position().players.flatMap(({ seat, out }) => (out ? [] : [seat]));
    if (paused) on.must("resume");
    else if (step === "buzzing") await players.buzz(seatsIn[buzzes++ % seatsIn.length]);
    else if (step === "answering") on.must({ type: "judge", text: "so they say", right: true });
    else if (step === "spinning") await players.stop(turn);
    else if (step === "moving") on.must({ type: "move", seat: turn, square: spin.offer[0] });
    else if (step === "choosing") on.must({ type: "choose", seat: turn, reward: "cash" });
    else on.must("next");
  }
}

function countHops(on) {
  const seen = { hops: 0 };
  on.runner.hopped.listen(() => seen.hops++);
  return seen;
}

test("through serialport and a pseudo-terminal, the lit LED is the square awarded on every spin", async () => {
  const pty = await ptyBoard();
  onTestFinished(pty.stop);
  const clock = systemClock;
  const rig = await openRig({
    words,
    choice: pty.path,
    rigFile: DEFAULT_RIG_FILE,
    clock,
    random: seededRandom(1),
  });
  onTestFinished(rig.close);
  await eventually(() => rig.status().link === "connected");
  const on = await stage({ rig, clock, speed: 5 });
  onTestFinished(on.show.close);
  const seen = countHops(on);
  const spins = [];
  let step = null;
  // The ring is read as the ruling arrives, when it shows what the board latched and the host has painted nothing.
  on.runner.changed.listen(() => {
    const { spin } = on.position();
    if (step === "spinning" && spin) spins.push({ lit: pty.brightest(), awarded: [spin.stopped] });
    step = on.position().step;
  });

  await playGame(on, {
    buzz: (seat) => eventually(() => step !== "buzzing" || on.game().paused || pty.tap(seat, "buzzer")),
    async stop(seat) {
      seen.hops = 0;
      await eventually(() => seen.hops > 1 || step !== "spinning");
      pty.tap(seat, "stop");
      await eventually(() => step !== "spinning");
    },
  });
  expect(spins.length).toBeGreaterThan(10);
  expect(spins.map(({ lit }) => lit)).toEqual(spins.map(({ awarded }) => awarded));
});

test("a whole game works on stock firmware, and a stop takes the square that the player saw", async () => {
  const prop = await emulatedRig({ firmware: "node-pixel" });
  const on = await stage({ rig: prop.rig, clock: prop.clock, speed: 5 });
  const seen = countHops(on);
  let spins = 0;
  await playGame(on, {
    async buzz(seat) {
      prop.tap(seat, "buzzer", { inMs: 5, bounce: true });
      await prop.run(60);
      expect(on.position().question.buzzer).toBe(seat);
    },
    async stop(seat) {
      seen.hops = 0;
      await prop.until(() => seen.hops > 2);
      // Every other stop comes when the host has moved on a hop and the ring has not.
      await prop.run(spins++ % 2 === 0 ? 0 : 15);
      const lit = prop.brightest();
      prop.tap(seat, "stop");
      await prop.until(() => on.game().step !== "spinning");
      expect([on.position().spin.stopped]).toEqual(lit);
    },
  });
  expect(spins).toBeGreaterThan(10);
  expect(on.show.hostView().rig).toMatchObject({ link: "connected", firmware: "node-pixel" });
});

test("a board with the first release's hex plays a whole game of three, with no word of flashing", async () => {
  const prop = await emulatedRig({ firmware: "first" });
  const on = await stage({ rig: prop.rig, clock: prop.clock, rules: "quick" });
  let spins = 0;
  await playGame(on, {
    async buzz(seat) {
      prop.tap(seat, "buzzer", { inMs: 20, bounce: true });
      await prop.run(60);
      expect([on.position().question.buzzer, prop.lamps()]).toEqual([seat, [seat]]);
    },
    async stop(seat) {
      await prop.run(100 + 37 * (spins++ % 7));
      const lit = prop.brightest();
      prop.tap(seat, "stop", { bounce: true });
      await prop.until(() => on.game().step !== "spinning");
      expect([on.position().spin.stopped]).toEqual(lit);
      await prop.run(40);
    },
  });
  expect(spins).toBeGreaterThan(5);
  expect(prop.rig.status()).toMatchObject({ link: "connected", message: expect.not.stringMatching(/flash/) });
});

describe.each([
  ["unplugged", ({ cable }) => cable.unplug(), ({ cable }) => cable.plug("/dev/ttyACM1"), /unplugged/],
  ["reset", ({ board }) => board.reset(), () => {}, /restarted/],
  ["silent", ({ cable }) => cable.cut(), ({ cable }) => cable.mend(), /stopped answering/],
])("a board that is %s pauses the game, which resumes", (_name, harm, cure, says) => {
  async function setScene() {
    const prop = await emulatedRig();
    const on = await stage({ rig: prop.rig, clock: prop.clock });
    async function mishap() {
      await prop.run(200);
      harm(prop);
      await prop.until(() => on.game().paused === "rig", 2000);
      expect(on.show.hostView().rig.message).toMatch(says);
      cure(prop);
      await prop.until(() => on.game().paused === null);
      await prop.run(100);
    }
    return { prop, on, mishap };
  }

  test("at each step of a question, with the time that was left", async () => {
    const { prop, on, mishap } = await setScene();
    on.must({ type: "new-game", players: PLAYERS });
    goTo(on, "reading");
    await mishap();
    expect([on.game().step, prop.brightest()]).toEqual(["reading", [1, 6, 10, 15]]);
    on.must("next");
    await mishap();
    expect([on.game().step, on.game().deadline.leftMs > 3000]).toEqual(["buzzing", true]);
    prop.tap(2, "buzzer");
    await mishap();
    expect([on.game().step, on.position().question.buzzer, prop.lamps()]).toEqual(["answering", 2, [2]]);
  });

  test("before, during and after a spin, with no spin lost or counted twice", async () => {
    const { prop, on, mishap } = await setScene();
    const seat1 = () => [on.game().step, on.position().players[0].earned];
    toTheBoard(on, [2, 3, 4]);
    await mishap();
    expect(seat1()).toEqual(["deciding", 2]);
    on.must("next");
    await mishap();
    expect([...seat1(), prop.brightest().length, prop.lamps()]).toEqual(["deciding", 2, 18, [1]]);

    on.must("next");
    await prop.run(400);
    const lit = prop.brightest();
    prop.tap(1, "stop");
    await prop.until(() => on.game().step !== "spinning");
    const landed = on.position();
    await mishap();
    expect(on.position()).toEqual(landed);
    expect([landed.spin.stopped]).toEqual(lit);
  });
});

test("the host carries on by keyboard, and the board joins in when it returns", async () => {
  const prop = await emulatedRig();
  const on = await stage({ rig: prop.rig, clock: prop.clock });
  toTheBoard(on);
  prop.cable.unplug();
  for (const command of ["resume", "next"]) on.must(command);
  await prop.run(500);
  prop.cable.plug();
  await prop.connected();
  await prop.run(1000);
  const lit = prop.brightest();
  prop.tap(1, "stop");
  await prop.until(() => on.game().step !== "spinning");
  expect([on.position().spin.stopped]).toEqual(lit);
});

test("Ctrl+C darkens the ring and ends the program", async () => {
  const pty = await ptyBoard();
  const folder = mkdtempSync(join(tmpdir(), "bigboard-ctrl-c-"));
  const command = ["play", "--rig", pty.path, "--port", "0", "--no-open", "--json", "--data", folder];
  const cli = spawn(process.execPath, ["--import", "tsx", shippedFile("src", "cli", "main.ts"), ...command], {
    stdio: ["ignore", "pipe", "pipe"],
  });
  onTestFinished(async () => {
    cli.kill("SIGKILL");
    await pty.stop();
    rmSync(folder, { recursive: true });
  });
  const complaints = text(cli.stderr);
  const address = await Promise.race([once(cli.stdout, "data"), complaints]);
  expect(String(address)).toMatch(/^\{"board"/);
  await eventually(() => pty.brightest().length > 0);

  cli.kill("SIGINT");
  expect(await once(cli, "exit")).toEqual([0, null]);
  // Left to itself the board would go dark too, five of its seconds after the last heartbeat.
  const exitMs = pty.board.emulatedMs();
  await eventually(() => pty.brightest().length === 0 || pty.board.emulatedMs() > exitMs + 3000);
  expect(pty.brightest()).toEqual([]);
});
