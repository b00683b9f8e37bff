import { expect, test } from "vitest";
import { summarize } from "../../machines/rules/summary.ts";
import { loadRuleset, replaySheet } from "../../src/exports/readers.ts";
import { readRigFile } from "../../src/rig/rig-file.ts";
import { pinNumber } from "../../src/rig/wire/pins.ts";
import { program as words } from "../../src/words/en/program.ts";
import { emulatedRig } from "../support/emulated-rig.ts";
import { landOn, stage } from "../support/stage.ts";
import { passersBy } from "./passers-by.ts";

const wired = readRigFile(words, "hardware/wiring/stand-alone.toml");
const rigFile = { ...wired, effects: wired.effects.map((effect) => ({ ...effect, seconds: 0.1 })) };
const BY_BUTTONS = { autoHost: true, multipleChoice: true };
const rules = loadRuleset("prop");

const showOn = ({ rig, clock }, given) =>
  stage({
    rig,
    clock,
    rules,
    settings: BY_BUTTONS,
    prop: { rig: { ...rig, emulated: null }, rigFilePath: "" },
    ...given,
  });

/** What the sheet says that people at these podiums should have seen. */
function byTheSheet(sheet, podiums) {
  const lines = sheet.split("\n");
  const after = (count) =>
    summarize(rules, replaySheet(lines.slice(0, count).join("\n"), loadRuleset).position);
  const scores = ({ players }) =>
    players.map(({ score, earned, passed, whammies }) => ({ score, spins: earned + passed, whammies }));
  const turns = lines.flatMap((line, index) => {
    const [does, seat, ...rest] = line.replace(/\s*#.*/, "").split(" ");
    if (!["spin", "pass", "stop"].includes(does)) return [];
    const turn = { does, podium: podiums[seat - 1], before: scores(after(index)) };
    if (does === "stop") return [turn];
    if (does === "pass") {
      const gains = ({ passed }, at) => passed > after(index).players[at].passed;
      return [
        { ...turn, to: podiums[after(index + 1).players.findIndex(gains)], picked: expect.any(Boolean) },
      ];
    }
    const [[stopped], [square, face]] = [rest[0], rest.at(-1)].map((stop) => stop.split(".").map(Number));
    const whammy = rules.rounds[0].squares[square - 1][face - 1].kind === "whammy";
    return [{ ...turn, stopped, square, whammy, sad: whammy }];
  });
  const end = after(lines.length);
  return { turns, winners: end.winners.map((seat) => podiums[seat - 1]), scores: scores(end) };
}

test("three, then one, then six passers-by play by the prop alone, and see what the score sheets say", async () => {
  const prop = await emulatedRig({ rigFile });
  const on = await showOn(prop, { speed: 3 });
  const people = passersBy(prop, 1);
  let beacons = 0;
  prop.board.onOutput(({ pin, high }) => (beacons += Number(high && pin === pinNumber("D5"))));
  const turns = [];
  for (const [podiums, holds] of [
    [[5, 2, 4], (turn) => turn % 4 === 0],
    [[6], (turn) => turn === 2],
    [[1, 2, 3, 4, 5, 6], (turn) => turn % 6 === 0],
  ]) {
    await people.join(podiums);
    const seen = await people.play(podiums.toSorted(), holds);
    const [{ id }] = on.must("list-games").games;
    expect(seen).toEqual(byTheSheet(on.must({ type: "game-sheet", game: id }).sheet, podiums.toSorted()));
    turns.push(...seen.turns);
  }
  const kindOf = ({ does, picked, whammy, stopped, square }) =>
    picked ? "picked" : whammy ? "whammy" : stopped === square ? does : "move";
  expect(new Set(turns.map(kindOf))).toEqual(new Set(["spin", "whammy", "move", "pass", "picked", "stop"]));
  expect(beacons).toBe(turns.filter(({ whammy }) => whammy).length);
}, 240_000);

test("the prop follows an undo, a kicked cable and a restart, and sounds and fires nothing twice", async () => {
  const prop = await emulatedRig({ rigFile });
  let on = await showOn(prop, { speed: 3 });
  let beacons = 0;
  prop.board.onOutput(({ pin, high }) => (beacons += Number(high && pin === pinNumber("D5"))));
  const shown = async () => {
    await prop.run(150);
    return [prop.digits()[1].trim(), prop.digits()[4].trim(), beacons, prop.tones.splice(0).length > 0];
  };
  const toTheTurn = async () => {
    await prop.until(() => on.game().step === "deciding" && !on.game().paused);
    await prop.run(300);
  };
  await passersBy(prop, 1).join([2, 5]);
  await prop.until(() => on.game() !== null);
  await toTheTurn();
  landOn(on, 4, 1);
  await toTheTurn();
  prop.tones.length = 0;
  landOn(on, 1, 3);
  expect(await shown()).toEqual(["0. 0.1", "0. 2.0", 1, true]);
  on.must("pause");
  await prop.run(1700);
  prop.tones.length = 0;
  on.must("undo");
  expect(await shown()).toEqual(["3000. 1.0", "0. 2.0", 1, false]);
  on.must("redo");
  expect(await shown()).toEqual(["0. 0.1", "0. 2.0", 1, false]);
  on.must("resume");
  await toTheTurn();

  // The line dies under a finger that only tapped.
  prop.hold(5, "buzzer");
  await prop.run(30);
  prop.cable.cut();
  prop.letGo(5, "buzzer");
  await prop.until(() => on.game().paused === "rig");
  prop.cable.mend();
  prop.tones.length = 0;
  await toTheTurn();
  expect([await shown(), prop.lamps()]).toEqual([["0. 0.1", "0. 2.0", 1, false], [5]]);

  await on.show.close();
  prop.cable.unplug();
  prop.cable.plug();
  await prop.connected();
  on = await showOn(prop, { speed: 3, disk: on.disk });
  await toTheTurn();
  expect([await shown(), prop.lamps()]).toEqual([["0. 0.1", "0. 2.0", 1, false], [5]]);
  prop.tap(5, "buzzer");
  await prop.until(() => on.game().step === "spinning", 1000);
});
