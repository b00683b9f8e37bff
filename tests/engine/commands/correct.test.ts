import { describe, expect, it } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { replaySheet } from "../../../src/exports/readers.ts";
import { loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { writeSheet } from "../../../src/formats/sheets/write.ts";
import { goTo, landOn, PLAYERS, stage, toTheBoard } from "../../support/stage.ts";

/** Seat 1 has taken the only spin of a round's board half. */
async function atLastResult(round, disk = memoryDisk()) {
  const on = await stage({ disk });
  toTheBoard(on, [round === 1 ? 1 : 0, 0, 0]);
  if (round === 2) {
    goTo(on, "tally");
    on.must({ type: "correct", seat: 1, earned: 1 });
    on.must("next");
  }
  landOn(on, 2, 1);
  return on;
}

function replayed(on) {
  const sheet = writeSheet({ rules: "tv", ties: "seat", names: PLAYERS }, on.show.hostView().log);
  const { error, position } = replaySheet(sheet, loadRuleset);
  return error ?? position.players;
}

describe("on a half's last result, give a player spins with Edit", () => {
  it.each([1, 2])("they are taken now, in round %i, and the sheet replays after a restart", async (round) => {
    const disk = memoryDisk();
    const on = await atLastResult(round, disk);
    on.must({ type: "correct", seat: 3, earned: 1 });
    expect(on.game()).toMatchObject({ round, step: "deciding", turn: 3 });
    landOn(on, 2, 1);
    goTo(on, "over");
    await on.show.close();
    expect(replayed(await stage({ disk }))).toEqual(on.position().players);
  });

  it("one undo takes that back", async () => {
    const on = await atLastResult(2);
    on.must({ type: "correct", seat: 3, passed: 2 });
    on.must("undo");
    expect([on.game().step, on.game().podiums[2].passed]).toEqual(["landed", 0]);
  });

  it("spins that are given once round 2 has begun are still round 2's", async () => {
    const on = await atLastResult(1);
    on.must("next");
    on.must({ type: "correct", seat: 3, earned: 1 });
    goTo(on, "deciding");
    landOn(on, 2, 1);
    expect(on.game().round).toBe(2);
    expect(replayed(on)).toEqual(on.position().players);
  });
});
