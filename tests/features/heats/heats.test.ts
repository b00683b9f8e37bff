import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { goTo, stage } from "../../support/stage.ts";
import { booth } from "../booth/queue.ts";
import { room } from "../phones/room.ts";
import { draw, galaRules, people, playHeat, winAPrize } from "./event.ts";

const rules = galaRules();
const heats = (on) => on.show.hostView().heats;
const upNext = (on) => on.show.hostView().setUp.players.map(({ name }) => name);
const owed = (on) =>
  on
    .must("list-prizes")
    .won.map(({ name, winner }) => `${name} ${winner}`)
    .reverse();
const stock = (on) => on.must("list-prizes").stock.map(({ left }) => left);
const finalists = (on) =>
  heats(on)
    .bracket.heats.at(-1)
    .places.map(({ name, status }) => name && `${name} ${status}`);

async function drawn(count, plan, open = stage) {
  const on = await open({ rules });
  draw(on, count, plan);
  return on;
}

test("twelve people play to a final, through restarts, and only the final shows the prize that was kept for it", async () => {
  let on = await drawn(12, { finalPrizes: ["holiday"] });
  expect(heats(on)).toMatchObject({ gamesLeft: [4, 2, 1], questions: { needed: 28 } });
  for (let game = 1; game <= 6; game++) {
    expect(winAPrize(on, 2)).toEqual(["Mug"]);
    expect([on.game().podiums[1].crown, on.show.publicView().bracket]).toEqual([null, null]);
    if (game % 2 === 0) on.must("close-game");
    on = await stage({ rules, disk: on.disk, clock: on.clock, seed: game + 1 });
  }
  expect(on.show.publicView().bracket.next).toBe(7);
  expect(winAPrize(on, 1, "Holiday")).toEqual(["Holiday", "Mug"]);
  expect(owed(on)).toEqual([
    ...["Bo", "Ed", "Hal", "Kit", "Ed", "Kit"].map((name) => `Mug ${name}`),
    "Holiday Ed",
  ]);
  expect([finalists(on), stock(on), on.show.publicView().champions]).toEqual([
    ["Ed through", "Kit out"],
    [0, 14],
    [],
  ]);
  on.must("close-game");
  expect(on.show.publicView().bracket.next).toBeNull();
  on.must("start-game");
  on.must("close-game");
  expect([on.show.publicView().bracket, upNext(on)[0]]).toEqual([null, "Player 1"]);
});

test("a game between the heats does not show the final's prize either, and one after the final does", async () => {
  const on = await drawn(4, { finalPrizes: ["Holiday"] });
  on.must({ type: "set-up", heats: false });
  expect(winAPrize(on, 1)).toEqual(["Mug"]);
  on.must({ type: "set-up", heats: true });
  for (let game = 1; game <= 3; game++) playHeat(on, 1);
  expect([winAPrize(on, 1), on.game().heat]).toEqual([["Holiday", "Mug"], null]);
});

test("nobody in the heats reigns, is crowned or retires, and the champion plays on after them", async () => {
  const on = await stage({ rules: { ...rules, champions: { wins: 5, cap: 2000, limit: 2000 } } });
  on.must({ type: "new-game", players: ["Bo", "Zed"] });
  on.must({ type: "correct", seat: 1, score: 50 });
  goTo(on, "over");
  const { champions } = on.show.publicView();
  draw(on, 4);
  for (const name of ["Bo", "Di", "Di"]) {
    winAPrize(on, 2, "Mug");
    expect(on.game().podiums[1]).toMatchObject({ name, reign: null, crown: null });
  }
  expect([on.runner.game().header.rules.champions, on.show.publicView().champions]).toEqual([
    null,
    champions,
  ]);
  expect(upNext(on)[0]).toBe("Bo");
});

test("with an odd number in pairs, one has a bye, and plays in the next round", async () => {
  const on = await drawn(5, { seats: 2 });
  expect([1, 2, 3, 4].map(() => playHeat(on, 1))).toEqual([
    ["Ann", "Bo"],
    ["Cy", "Di"],
    ["Cy", "Ed"],
    ["Ann", "Cy"],
  ]);
  expect(heats(on).bracket.heats.map(({ kind }) => kind)).toEqual([
    "heat",
    "heat",
    "bye",
    "bye",
    "semi-final",
    "final",
  ]);
});

describe("a heat that settles nothing", () => {
  test("after a tie, those who tied play again; a tied final has joint winners", async () => {
    const on = await drawn(6);
    playHeat(on, 1, 3);
    expect([upNext(on), heats(on).bracket.heats[0].again]).toEqual([["Ann", "Cy"], "tie"]);
    playHeat(on, 2);
    playHeat(on, 1);
    expect(playHeat(on, 1, 2)).toEqual(["Cy", "Di"]);
    expect([finalists(on), heats(on).bracket.next]).toEqual([["Cy through", "Di through"], null]);
  });

  test("with no winner it is played again, or settled by the host or by lot", async () => {
    const on = await drawn(4);
    on.must("start-game");
    goTo(on, "tally");
    for (const seat of [1, 2]) on.must({ type: "correct", seat, whammies: 3, earned: 1 });
    while (on.game().step !== "over") {
      goTo(on, "deciding");
      for (const command of ["next", "pause", { type: "enter-stop", square: 3, face: 3 }, "resume", "next"])
        on.must(command);
    }
    expect([upNext(on), heats(on).bracket.heats[0].again]).toEqual([["Ann", "Bo"], "no-winner"]);
    expect(on.send({ type: "decide-heat", heat: 1, winner: "Cy" }).error).toContain("not one of those");
    expect(on.send({ type: "decide-heat", heat: 2 }).error).toContain("Only a heat that ended");
    on.must({ type: "decide-heat", heat: 1, winner: "bo" });
    expect(finalists(on)[0]).toBe("Bo in");
    on.must({ type: "undo-heat", heat: 1 });
    expect([finalists(on)[0], on.must("list-games").total]).toEqual([undefined, 1]);
    on.must({ type: "decide-heat", heat: 1 });
    expect(finalists(on)[0]).toMatch(/^(Ann|Bo) in$/);
  });

  test("one that is abandoned is next again, and neither a rehearsal nor another game moves the bracket", async () => {
    const on = await drawn(4);
    const before = heats(on).bracket;
    on.must("start-game");
    on.must("close-game");
    on.must({ type: "set-up", rehearsal: true });
    playHeat(on);
    on.must({ type: "set-up", rehearsal: false });
    on.must({ type: "new-game", rules: "tv" });
    goTo(on, "over");
    expect([heats(on).bracket, on.show.hostView().setUp]).toMatchObject([before, { heat: 1, rules: "gala" }]);
  });
});

describe("no-shows and late entries", () => {
  const absent = (on, contestant, is = true) => on.send({ type: "no-show", contestant, absent: is });

  test("a heat goes on without a no-show, and one who is left alone goes through", async () => {
    const on = await drawn(6);
    absent(on, "Bo");
    expect(upNext(on)).toEqual(["Ann", "Cy"]);
    absent(on, "Ann");
    expect([upNext(on), finalists(on)[0]]).toEqual([["Di", "Ed", "Flo"], "Cy in"]);
    absent(on, "Ann", false);
    on.must("start-game");
    expect(absent(on, "Cy").error).toContain("is running");
  });

  test("one who missed their heat is a late entry, and a winner who misses the final loses it", async () => {
    const on = await drawn(5);
    absent(on, "Bo");
    playHeat(on, 1);
    absent(on, "Bo", false);
    expect(playHeat(on, 3)).toEqual(["Di", "Ed", "Bo"]);
    expect(absent(on, "Cy").error).toContain("no heat left");
    absent(on, "Ann");
    expect(finalists(on)).toEqual(["Ann absent", "Bo through"]);
  });

  test("with no seat to spare a late entry plays a qualifier, and once the final runs it is too late", async () => {
    const on = await drawn(6);
    on.must("start-game");
    on.must({ type: "add-contestant", name: "Zed" });
    on.must({ type: "add-contestant", name: "Yu" });
    on.must({ type: "correct", seat: 1, score: 5 });
    goTo(on, "over");
    expect([playHeat(on, 2), playHeat(on, 1)]).toEqual([
      ["Flo", "Zed", "Yu"],
      ["Zed", "Di", "Ed"],
    ]);
    on.must("start-game");
    expect(on.send({ type: "add-contestant", name: "Xi" }).error).toContain("final has begun");
    expect(heats(on).roster).toEqual([...people(6), "Zed", "Yu"]);
  });

  test("a heat can be played out of its turn", async () => {
    const on = await drawn(9);
    on.must({ type: "choose-heat", heat: 3 });
    expect([playHeat(on, 1), upNext(on)]).toEqual([
      ["Gus", "Hal", "Ivy"],
      ["Ann", "Bo", "Cy"],
    ]);
    expect(on.send({ type: "choose-heat", heat: 4 }).error).toContain("still waits");
  });
});

describe("undoing a result", () => {
  test("Undo at the winner's screen takes the winner out of the next round", async () => {
    const on = await drawn(4);
    playHeat(on, 2);
    on.must("undo");
    expect(finalists(on)).toEqual([undefined, undefined]);
    on.must({ type: "correct", seat: 1, score: 9000 });
    goTo(on, "over");
    expect(finalists(on)).toEqual(["Ann in", undefined]);
  });

  test.each(["over", "running"])(
    "an early heat takes its semi-final and the final (%s) with it, and no other",
    async (final) => {
      const on = await drawn(12);
      for (let game = 1; game <= 6; game++) winAPrize(on, 1);
      if (final === "over") winAPrize(on, 1, "Holiday");
      else on.must("start-game");
      on.must({ type: "undo-heat", heat: 2 });
      const after = await stage({ rules, disk: on.disk, clock: on.clock, seed: 2 });
      expect([after.game(), upNext(after), finalists(after)]).toEqual([
        null,
        ["Di", "Ed", "Flo"],
        [undefined, "Gus in"],
      ]);
      expect([owed(after), stock(after)]).toEqual([
        ["Mug Ann", "Mug Gus", "Mug Jo", "Mug Gus"],
        [1, 16],
      ]);
      expect([after.must("list-games").total, after.show.publicView().room.leaderboard.length]).toEqual([
        4, 4,
      ]);
      winAPrize(after, 3);
      expect(upNext(after)).toEqual(["Ann", "Flo"]);
    },
  );

  test("a game of a cleared draw does not enter the next draw", async () => {
    const on = await drawn(4);
    playHeat(on, 1);
    expect(on.send({ type: "draw-heats" }).error).toContain("has been played");
    on.must("clear-heats");
    on.must("draw-heats");
    on.must({ type: "rename", seat: 1, name: "Old" });
    expect(JSON.stringify(heats(on))).not.toMatch(/Old|through/);
  });
});

describe("the roster", () => {
  test("a corrected name reaches the bracket, the game and the prizes, and a stand-in takes no prize", async () => {
    const on = await drawn(4);
    winAPrize(on, 1);
    on.must({ type: "rename-contestant", contestant: "Ann", name: "Anne" });
    winAPrize(on, 1);
    on.must("start-game");
    on.must({ type: "rename", seat: 2, name: "Zed", person: "new" });
    on.must({ type: "start-game", abandon: true });
    expect([heats(on).roster, owed(on)]).toEqual([
      ["Anne", "Bo", "Zed", "Di"],
      ["Mug Anne", "Mug Cy"],
    ]);
  });

  test("a player who is given the name of somebody in another heat is told apart from them", async () => {
    const on = await drawn(4);
    on.must("start-game");
    on.must({ type: "rename", seat: 2, name: "di" });
    on.must({ type: "add-contestant", name: "Zed" });
    expect(heats(on).roster).toEqual(["Ann", "di (2)", "Cy", "Di", "Zed"]);
  });

  test("is read from a spreadsheet, with its namesakes told apart, and is stored apart from the draw", async () => {
    const on = await stage();
    const list = "Guest list 2031\n\nFirst name\tLast name\tTable\nAnn\tLee\t1\nSam\tRoy\t1\nSam\tRoy\t2\n";
    expect(on.must({ type: "set-roster", list })).toEqual({ leftOut: ["Guest list 2031"] });
    on.must("draw-heats");
    const files = new Map([["roster.json", on.disk.read("roster.json")]]);
    expect(heats(await stage({ disk: memoryDisk(files) }))).toMatchObject({
      roster: ["Ann Lee", "Sam Roy", "Sam Roy (2)"],
      bracket: null,
    });
  });

  test.each([
    [{ type: "set-roster", list: " \n" }, "no names"],
    [{ type: "add-contestant", name: "ANN" }, "on the roster already"],
    [{ type: "rename-contestant", contestant: "Ann", name: "Bo" }, "on the roster already"],
    [{ type: "remove-contestant", contestant: "Zed" }, "not on the roster"],
    [{ type: "plan-heats", finalPrizes: ["Yacht"] }, 'no prize "Yacht"'],
    [{ type: "plan-heats", seats: 1 }, "2"],
    [{ type: "no-show", contestant: "Ann" }, "not been drawn"],
  ])("%j is refused with the cause, and changes nothing", async (command, cause) => {
    const on = await stage({ rules });
    on.must({ type: "set-roster", list: people(4).join("\n") });
    const before = heats(on);
    expect(on.send(command).error).toContain(cause);
    expect(heats(on)).toEqual(before);
  });

  test("before the draw, 100 people are told how many questions they need", async () => {
    const on = await stage();
    on.must({ type: "set-roster", list: people(100).join("\n") });
    expect(heats(on)).toMatchObject({
      gamesLeft: [34, 12, 4, 2, 1],
      questions: { needed: 53 * 8, notYetAsked: 260 },
    });
  });
});

describe("phones", () => {
  test("get their owner's seat, and lose it to the next heat unless their owner plays it", async () => {
    const on = await drawn(6, {}, room);
    const [cy, di] = [on.phone("cy"), on.phone("di")];
    await cy.join("Cy");
    on.must("seat-all-phones");
    playHeat(on, 1, 3);
    playHeat(on, 2);
    expect(cy.own().seat).toBe(2);
    await di.join("Di");
    on.must("seat-all-phones");
    playHeat(on, 1);
    expect([cy.own().status, di.own().seat]).toEqual(["freed", 1]);
  });

  test("with no host, a button starts each heat, and a stranger's phone does not take a contestant's place", async () => {
    const on = await drawn(4, {}, booth);
    playHeat(on, 1);
    on.clock.runUntil(() => on.show.publicView().bracket !== null);
    on.push(1);
    const passer = on.phone("passer");
    await passer.join("Cy", 1);
    await passer.send({ type: "leave" });
    await on.phone("stranger").join("Zed", 1);
    expect(on.game().podiums.map(({ name }) => name)).toEqual(["Cy", "Di"]);
  });
});

test("a roster and a draw of format 1 open where they stood", async () => {
  const files = ["roster.json", "heats.json"].map((name) => [
    name,
    readFileSync(`tests/saves/heats-1/${name}`, "utf8"),
  ]);
  const on = await stage({ rules, disk: memoryDisk(new Map(files)) });
  on.must({ type: "set-up", heats: true });
  expect([on.show.hostView().store.notices, upNext(on), finalists(on)[0]]).toEqual([
    [],
    ["Di", "Zoë"],
    "Cy in",
  ]);
  expect(winAPrize(on, 1)).toEqual(["Mug"]);
});
