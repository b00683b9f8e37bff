import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { memoryDisk, realDisk } from "../../../src/engine/store/disk.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { goTo, landOn, PLAYERS, stage } from "../../support/stage.ts";
import { mugRules } from "../../support/winning.ts";

const left = (on, rules) => on.must({ type: "list-prizes", rules }).stock.map((count) => count.left);

function save(on, [first, second], replaces) {
  const quick = on.must({ type: "open-ruleset", name: "quick" });
  const round = (own, stock) => ({ ...own, prizes: [{ name: "Mug", value: 800, stock }] });
  const ruleset = {
    ...quick,
    title: "Stall",
    round1: round(quick.round1, first),
    round2: round(quick.round2, second),
  };
  return on.must({ type: "save-ruleset", ruleset, replaces });
}

function winAMug(on, rules) {
  on.must({ type: "new-game", players: PLAYERS, rules });
  goTo(on, "tally");
  on.must({ type: "correct", seat: 1, earned: 1 });
  on.must("next");
  landOn(on, 2, 3);
  goTo(on, "over");
}

async function soldOut() {
  const on = await stage({ disk: realDisk(scratchFolder()) });
  const name = save(on, [2, 2]);
  winAMug(on, name);
  winAMug(on, name);
  expect(left(on, name)).toEqual([0]);
  return { on, name };
}

test.each([
  [[2, 7], 7],
  [[7, 2], 7],
  [[2, undefined], undefined],
])("a prize in both rounds has one stock: 2 saved as %j is %s in both", async (stocks, stock) => {
  const on = await stage();
  const name = save(on, [2, 2]);
  save(on, stocks, name);
  const { round1, round2 } = on.must({ type: "open-ruleset", name });
  expect([round1.prizes[0].stock, round2.prizes[0].stock, left(on, name)[0]]).toEqual([stock, stock, stock]);
});

test("a stock of 2 that ran out, saved as 5 and then as 2, has 2 left; saved as it was, none", async () => {
  const { on, name } = await soldOut();
  save(on, [2, 2], name);
  expect(left(on, name)).toEqual([0]);
  save(on, [5, 5], name);
  save(on, [2, 2], name);
  expect(left(on, name)).toEqual([2]);
  expect(left(await stage({ disk: on.disk }), name)).toEqual([2]);
});

test("a new ruleset with a prize of the same name has a stock of its own, even under the old one's name", async () => {
  const { on, name } = await soldOut();
  expect([left(on, save(on, [2, 2])), left(on, name)]).toEqual([[2], [0]]);
  on.must({ type: "delete-ruleset", name });
  expect([save(on, [2, 2]), left(on, name)]).toEqual([name, [2]]);
});

test("a ruleset's file, changed to another stock and back between runs, counts afresh", async () => {
  const disk = memoryDisk();
  winAMug(await stage({ rules: mugRules(1), disk }));
  await stage({ rules: mugRules(5), disk });
  expect(left(await stage({ rules: mugRules(1), disk }))).toEqual([1]);
});

test("a count that was stored with no ruleset goes on, and a new ruleset does not get it", async () => {
  const files = new Map([["prizes.json", readFileSync("tests/saves/rooms-1/prizes.json", "utf8")]]);
  const on = await stage({ rules: mugRules(3), disk: memoryDisk(files), seed: 2 });
  winAMug(on);
  expect([left(on, "fair"), left(on, save(on, [3, 3]))]).toEqual([[1], [3]]);
});
