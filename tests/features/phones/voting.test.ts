import { describe, expect, test } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { goTo } from "../../support/stage.ts";
import { classRoom, PUPILS } from "../classroom/lesson.ts";
import { room, startAt } from "./room.ts";

/** Two teams of three, each pupil with a phone, at the first question's choices. */
async function asked(given = {}) {
  const on = await classRoom({ list: PUPILS.slice(0, 6), ...given });
  const teams = on.members().map((members) => members.map((name) => on.pupil(name)));
  on.must("start-game");
  goTo(on, "picking");
  return { ...on, teams, picks: () => on.position().question.picks };
}

describe("with no buzzers", () => {
  test("a majority closes nothing, and of choices that tie, the one voted for first is the pick", async () => {
    const on = await asked();
    const [[a, b, c], [d, e, f]] = on.teams;
    for (const [phone, choice] of [
      [a, 1],
      [b, 1],
      [d, 3],
      [e, 2],
    ])
      await phone.vote(choice);
    expect(on.picks()).toEqual([]);
    expect(on.show.publicView().poll).toEqual({ answered: 4, voters: 6, split: null });
    expect([(await c.vote(2)).ok, (await f.vote(1)).ok]).toEqual([true, true]);
    expect(on.picks()).toEqual([
      { seat: 1, choice: 1 },
      { seat: 2, choice: 3 },
    ]);
    expect([on.game().step, on.show.publicView().poll.split]).toEqual(["picked", null]);
    on.must("reveal");
    expect([on.show.publicView().poll.split, c.own().vote]).toEqual([[3, 2, 1], 2]);
  });

  test("nobody learns how another team voted before the reveal", async () => {
    const seen = async (choice) => {
      const on = await asked();
      for (const phone of on.teams[0]) await phone.vote(choice);
      on.must("time-up");
      return JSON.stringify(on.show.phoneView(on.teams[1][0].id));
    };
    expect(await seen(1)).toBe(await seen(2));
  });

  test("a team does not wait for a phone that has gone, whose pupil may still answer for themselves", async () => {
    const on = await asked();
    const [[a, b, gone]] = on.teams;
    for (const phone of [a, b]) await phone.vote(1);
    gone.drop();
    on.clock.advance(2000);
    expect(on.picks()).toEqual([]);
    on.clock.advance(2000);
    const back = on.phone(gone.id);
    expect(on.show.phoneView(back.id).prompt.options).toHaveLength(3);
    expect([(await back.vote(2)).ok, (await back.vote(3)).ok, (await a.vote(3)).ok]).toEqual([
      true,
      false,
      false,
    ]);
    expect([on.picks(), back.own().vote]).toEqual([[{ seat: 1, choice: 1 }], 2]);
  });

  test("a team with no phone waits for its keys, the host or the clock", async () => {
    const on = await asked();
    on.must({ type: "free-seat", seat: 2 });
    for (const phone of on.teams[0]) await phone.vote(1);
    on.clock.advance(10_000);
    expect(on.game().question.toPick).toEqual([2]);
    on.must({ type: "pick", seat: 2, choice: 2 });
    expect(on.game().step).toBe("picked");
  });

  test("the captain alone takes the team's turn, unless they have no phone", async () => {
    const on = await asked();
    on.must({ type: "correct", seat: 1, earned: 2 });
    goTo(on, "deciding");
    const name = on.game().podiums[0].captain;
    const captain = on.teams[0].find((phone) => phone.own().name === name);
    const other = on.teams[0].find((phone) => phone !== captain);
    const press = { type: "press", seat: 1 };
    expect((await other.send(press)).error).toBe(`${name} is the captain, and plays this turn for the team.`);
    expect(on.show.phoneView(other.id)).toMatchObject({ own: { waitsFor: name }, prompt: { options: [] } });
    expect((await captain.send(press)).ok).toBe(true);
    const stop = { type: "tap", button: "stop" };
    expect((await other.send(stop)).ok).toBe(false);
    captain.drop();
    await other.send(stop);
    on.clock.advance(0);
    expect(on.game().step).not.toBe("spinning");
  });
});

describe("a team's votes", () => {
  async function twoOfFourVoted(files) {
    const on = await room({ disk: memoryDisk(files) });
    const team = ["a", "b", "c", "d"].map((id) => on.seated(id, 1));
    startAt(on, "picking");
    for (const phone of team.slice(0, 2)) await phone.vote(2);
    return { on, team };
  }

  test("outlast closing the picks and undoing that, but not asking the question afresh", async () => {
    const { on, team } = await twoOfFourVoted();
    for (const command of ["time-up", "undo"]) on.must(command);
    expect(team[0].own()).toMatchObject({ vote: 2, votes: [0, 2, 0], pick: null });
    on.must("time-up");
    expect(team[0].own().pick).toBe(2);
    for (let again = 0; again < 12; again++) {
      while (on.position().step !== "ready") on.must("undo");
      goTo(on, "picking");
      expect(team[0].own().vote).toBeNull();
    }
  });

  test("outlast a restart", async () => {
    const files = new Map();
    await twoOfFourVoted(files);
    const on = await room({ disk: memoryDisk(files) });
    for (const command of ["resume", "time-up"]) on.must(command);
    expect(on.position().question.picks).toEqual([{ seat: 1, choice: 2 }]);
  });
});
