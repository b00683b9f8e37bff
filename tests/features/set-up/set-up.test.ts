import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { goTo, stage } from "../../support/stage.ts";
import { booth } from "../booth/queue.ts";
import { room } from "../phones/room.ts";

const PUPILS = ["Ann Lee", "Bo Chen", "Cy Diaz", "Di Egan", "Ed Fox", "Flo Gray"];
const BOLT = { name: "Bolt", computer: { level: "expert", accuracy: 0.9 } };

const seated = (on) => on.game().podiums.map(({ name, computer }) => [name, computer]);
const setUp = (on) => on.show.hostView().setUp;

async function withClass() {
  const on = await booth();
  on.must({ type: "deal-class", className: "7B", list: PUPILS.join("\n") });
  on.must({ type: "set-up", className: "7B", rules: "classroom" });
  return on;
}

describe("what was set up is what plays", () => {
  test("a saved ruleset that is chosen is the one that a buzzer starts, until it is deleted", async () => {
    const on = await booth({ rules: "tv" });
    const ruleset = { ...on.must({ type: "open-ruleset", name: "quick" }), title: "Fair" };
    const name = on.must({ type: "save-ruleset", ruleset });
    on.must({ type: "set-up", rules: name });
    on.push(1);
    expect(on.game().rules.title).toBe("Fair");
    on.must({ type: "delete-ruleset", name });
    on.must({ type: "next-game", abandon: true });
    expect(on.game().rules.name).toBe("tv");
  });

  test("a ruleset and computer seats outlast a restart at the attract screen", async () => {
    const before = await booth({ rules: "tv" });
    before.must({ type: "new-game", rules: "quick", players: ["Ann", BOLT, "Cy", BOLT] });
    before.must("close-game");
    const on = await booth({ rules: "tv", disk: before.disk, seed: 2 });
    on.push(1);
    expect(on.game().rules.name).toBe("quick");
    expect(seated(on)).toEqual([
      ["Player 1", null],
      ["Bolt", "expert"],
      ["Player 3", null],
      ["Bolt (4)", "expert"],
    ]);
    expect(on.runner.game().header.seats[1].computer.accuracy).toBe(0.9);
  });

  test("a class plays in the teams that the Class tab shows, after an absence or a new deal", async () => {
    const on = await withClass();
    const teams = () => on.must({ type: "show-class", className: "7B" }).teams;
    const [absent] = teams()[0].members;
    on.must({ type: "move-pupil", className: "7B", pupil: absent, seat: null });
    for (const start of ["start-game", "next-game"]) {
      on.must({ type: start, abandon: true });
      const { seats, className } = on.runner.game().header;
      expect(on.game().podiums.map(({ name }, index) => ({ name, members: seats[index].members }))).toEqual(
        teams(),
      );
      expect([className, seats.flatMap(({ members }) => members).length]).toEqual(["7B", 5]);
      on.must({ type: "deal-class", className: "7B" });
    }
  });

  test("a deleted class does not come back from the set-up, and leaves nothing in it", async () => {
    const on = await withClass();
    on.must("start-game");
    on.must({ type: "delete-class", className: "7b" });
    expect(on.disk.read("set-up.json")).not.toMatch(/7B|Ann/i);
    on.must("start-game");
    expect([on.show.hostView().rooms.classes, seated(on)[0]]).toEqual([[], ["Player 1", null]]);
  });

  test("typed names play once, and a computer champion stays a computer", async () => {
    const on = await stage();
    on.must({ type: "set-up", players: [{ name: "Ann" }, { computer: {} }] });
    on.must("start-game");
    on.must({ type: "correct", seat: 2, score: 100 });
    goTo(on, "over");
    const again = await stage({ disk: on.disk, seed: 2 });
    expect(setUp(again).players).toMatchObject([
      { name: "Player 1", champion: null },
      { name: "Dot", computer: { level: "casual" }, champion: { wins: 1 } },
    ]);
    again.must({ type: "set-up-seat", seat: 2, computer: null });
    expect(setUp(again).players[1]).toMatchObject({ name: "Player 2", person: null, champion: null });
  });

  test("a game that is not to be remembered, or is refused, leaves the set-up alone", async () => {
    const on = await stage();
    on.must({ type: "set-up", rules: "quick", players: [{ name: "Ann" }] });
    const before = setUp(on);
    on.must({ type: "new-game", rules: "chat", players: ["a", "b"], remember: false });
    expect(on.send({ type: "new-game" }).ok).toBe(false);
    expect(on.send({ type: "start-game" }).ok).toBe(false);
    expect(setUp(on)).toEqual(before);
  });

  test("--rules decides when it is new, and not when it is the same at every start", async () => {
    const disk = memoryDisk();
    const started = (rules, rulesAsked) => stage({ disk, rules, rulesAsked });
    (await started("quick", true)).must({ type: "set-up", rules: "classroom" });
    expect(setUp(await started("quick", true)).rules).toBe("classroom");
    expect(setUp(await started("tv", false)).rules).toBe("classroom");
    expect(setUp(await started("tv", true)).rules).toBe("tv");
  });
});

describe("seats", () => {
  test.each([1, 2, 6])("%i of them are what a button starts and what phones can ask for", async (seats) => {
    const on = await booth();
    on.must({ type: "set-up", seats });
    await on.phone("ann").join("Ann", seats);
    on.push(1);
    expect(seated(on).map(([name]) => name === "Ann")).toEqual(on.show.publicView().join.seated.map(Boolean));
    expect([seated(on).length, seated(on).at(-1)]).toEqual([seats, ["Ann", null]]);
  });

  test("a phone whose seat the game does not have waits again", async () => {
    const on = await room();
    on.must({ type: "set-up", seats: 5 });
    const ann = on.seated("ann", 5);
    on.must({ type: "set-up", seats: 2 });
    on.must("start-game");
    expect(ann.own().status).toBe("waiting");
    expect(on.send({ type: "seat-phone", phone: "ann", seat: 3 }).error).toBe(
      "There is no seat 3: the game has 2 seats.",
    );
  });

  test.each([
    [{ type: "set-up", seats: 7 }, "6"],
    [{ type: "set-up", players: [] }, "1 to 6 seats"],
    [{ type: "set-up", rules: "nope" }, "nope"],
    [{ type: "set-up", className: "9Z" }, "9Z"],
    [{ type: "set-up-seat", seat: 4, name: "Di" }, "no seat 4"],
  ])("%j is refused with the cause", async (command, cause) => {
    const on = await stage();
    expect(on.send(command).error).toContain(cause);
    expect(on.disk.read("set-up.json")).toBeNull();
  });
});

test("a set-up of format 1 opens", async () => {
  const files = new Map([["set-up.json", readFileSync("tests/saves/set-up-1/set-up.json", "utf8")]]);
  const on = await stage({ disk: memoryDisk(files) });
  on.must("start-game");
  expect([on.game().rules.name, seated(on)]).toEqual([
    "quick",
    [
      ["Zoë", null],
      ["Dot", "expert"],
    ],
  ]);
});
