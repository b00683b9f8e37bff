import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { loadRuleset } from "../../../src/formats/rulesets/load.ts";
import { goTo, landOn, stage } from "../../support/stage.ts";
import { mugRules } from "../../support/winning.ts";
import { booth } from "../booth/queue.ts";
import { room } from "../phones/room.ts";

const TITLED = { ...mugRules(9), champions: loadRuleset("tv").champions };
const COMPUTERS = ["Dot", "Sprocket"].map((name) => ({ name, computer: {} }));

const names = (on) => on.game().podiums.map(({ name }) => name);
const reigns = (on) => on.game().podiums.map(({ reign }) => reign?.wins ?? 0);
const champions = (on) => on.show.publicView().champions.map(({ name, wins }) => [name, wins]);
const best = (on) => on.show.publicView().room.leaderboard.map(({ name }) => name);
const owedTo = (on) => on.must("list-prizes").won.map(({ winner }) => winner);
const inPublic = (on) => JSON.stringify(on.show.publicView());

/** The seat takes the game's only spin, wins a mug with it, and so wins the game. */
function win(on, seat) {
  on.clock.advance(0);
  goTo(on, "tally");
  on.must({ type: "correct", seat, earned: 1 });
  on.must("next");
  landOn(on, 2, 3);
  goTo(on, "over");
}

async function withChampion(name, open = room) {
  const on = await open({ rules: TITLED });
  on.must({ type: "new-game", players: [name, "Bo", "Cy"] });
  win(on, 1);
  return on;
}

const toAttract = (on) => on.clock.runUntil(() => on.game() === null);

describe("a phone wins in seat 2 and leaves, and another joins seat 2", () => {
  const ways = {
    "says so": (phone) => phone.send({ type: "leave" }),
    "drops off the network": (phone) => phone.drop(),
    "stays on line in a pocket": () => {},
  };
  const starts = { "a button": (on) => on.push(2), "new-game": (on) => on.must("new-game") };
  const mixes = Object.keys(ways).flatMap((way) => Object.keys(starts).map((start) => [way, start]));

  test.each(mixes)("each wins under their own name (it %s, and %s starts the game)", async (way, start) => {
    const on = await booth({ rules: TITLED });
    const ann = on.phone("ann");
    await ann.join("Ann", 2);
    starts[start](on);
    win(on, 2);
    await ways[way](ann);
    toAttract(on);
    await on.phone("bo").join("Bo", 2);
    starts[start](on);
    win(on, 2);
    expect([names(on)[1], reigns(on)]).toEqual(["Bo", [0, 0, 0]]);
    expect([champions(on), best(on).toSorted(), owedTo(on)]).toEqual([
      [["Bo", 1]],
      ["Ann", "Bo"],
      ["Bo", "Ann"],
    ]);
  });

  async function afterAnnLeft() {
    const on = await booth({ rules: TITLED });
    const ann = on.phone("ann");
    await ann.join("Ann", 2);
    on.push(1);
    win(on, 2);
    await ann.send({ type: "leave" });
    toAttract(on);
    return on;
  }

  test("neither her seat's buttons nor her name on another phone get her title", async () => {
    const on = await afterAnnLeft();
    await on.phone("other").join("ann", 3);
    on.push(2);
    on.clock.advance(0);
    expect([names(on), reigns(on)]).toEqual([
      ["Player 1", "Player 2", "ann"],
      [0, 0, 0],
    ]);
  });

  test.each(["before", "after"])(
    "her own phone does, in any seat, joining %s the start, also after a restart",
    async (when) => {
      const on = await booth({ rules: TITLED, disk: (await afterAnnLeft()).disk, seed: 2 });
      if (when === "after") on.push(1);
      await on.phone("ann").join("Ann", 3);
      if (when === "before") on.push(1);
      expect([names(on)[2], reigns(on)]).toEqual(["Ann", [0, 0, 1]]);
    },
  );

  test("a phone that takes a champion's seat just after the start plays as itself", async () => {
    const on = await withChampion("Ann", booth);
    toAttract(on);
    on.push(1);
    await on.phone("di").join("Di", 1);
    expect([names(on)[0], reigns(on)]).toEqual(["Di", [0, 0, 0]]);
  });
});

describe("seat 1 is played by keys, and a phone joins late", () => {
  test.each([undefined, 1])("in round 2 it waits for the next game (seat wished for: %s)", async (wish) => {
    const on = await booth({ rules: TITLED });
    on.push(1);
    on.must({ type: "correct", seat: 1, score: 500 });
    while (on.game().round < 2) on.must("next");
    const late = on.phone("late");
    await late.join("Di", wish);
    goTo(on, "over");
    on.clock.advance(1);
    expect([late.own().status, names(on)[0]]).toEqual(["waiting", "Player 1"]);
    toAttract(on);
    on.push(1);
    expect(names(on)[late.own().seat - 1]).toBe("Di");
  });

  test("during the first questions it gets a seat that nobody has played", async () => {
    const on = await booth();
    on.push(1);
    goTo(on, "picking");
    on.must({ type: "pick", seat: 1, choice: 1 });
    await on.phone("late").join("Di");
    expect(names(on)).toEqual(["Player 1", "Di", "Player 3"]);
  });

  test("a player who lost their browser gets their own seat back, and a late pupil joins a team", async () => {
    const on = await booth();
    on.must({ type: "new-game", players: ["Ann", { name: "Owls", members: ["Bo"] }] });
    while (on.game().round < 2) on.must("next");
    await on.phone("again").join("ann", 1);
    await on.phone("pupil").join("Cy");
    expect([on.phones().phones.map(({ seat }) => seat), names(on)]).toEqual([
      [1, 2],
      ["Ann", "Owls"],
    ]);
  });

  test("at a stall with one seat, phones queue and play in turn", async () => {
    const on = await booth();
    on.must({ type: "set-up", seats: 1 });
    for (const name of ["Ann", "Bo"]) await on.phone(name).join();
    on.push(1);
    expect([names(on), on.show.publicView().join.seated]).toEqual([["Ann"], [1]]);
    on.must({ type: "next-game", abandon: true });
    expect(names(on)).toEqual(["Bo"]);
  });
});

describe("one person beats two computers: the champion plays on", () => {
  test.each(["a button", "next-game"])("by buttons, when %s starts the game", async (start) => {
    const on = await booth({ rules: TITLED });
    on.must({ type: "new-game", players: ["Ann", ...COMPUTERS] });
    win(on, 1);
    if (start === "next-game") on.must(start);
    else {
      toAttract(on);
      on.push(1);
    }
    expect(on.game().podiums[0]).toMatchObject({ name: "Ann", reign: { wins: 1, total: 800 } });
    expect(names(on)).toEqual(["Ann", "Dot", "Sprocket"]);
  });

  test("by a phone, which keeps its seat for as long as it is there", async () => {
    const on = await booth({ rules: TITLED });
    on.must({ type: "new-game", players: ["Player 1", ...COMPUTERS] });
    const ann = on.phone("ann");
    await ann.join("Ann");
    win(on, 1);
    on.must("next-game");
    expect([ann.own().status, names(on)[0], reigns(on)]).toEqual(["seated", "Ann", [1, 0, 0]]);
    win(on, 1);
    toAttract(on);
    ann.drop();
    on.push(1);
    expect([ann.own().status, names(on)[0], reigns(on)]).toEqual(["freed", "Player 1", [0, 0, 0]]);
  });
});

describe("Edit", () => {
  test.each(["intro", "over"])("a champion's misspelt name, mended at %s, brings the title", async (step) => {
    const on = await withChampion("Ann");
    on.must({ type: "new-game", players: ["Bo", "Nan", "Cy"] });
    if (step === "over") win(on, 2);
    on.must({ type: "rename", seat: 2, name: "Ann" });
    if (step === "intro") win(on, 2);
    expect(on.show.publicView().champions).toEqual([{ seat: 2, name: "Ann", wins: 2, total: 1600 }]);
  });

  test.each([
    ["Zed", undefined, 1],
    ["Jo", undefined, 1],
    ["Anne", "new", 1],
    ["Anne", undefined, 2],
    ["Ann Lee", undefined, 2],
    ["Zed", "same", 2],
  ])("the champion's name changed to %s (person: %s) ends with %i wins", async (name, person, wins) => {
    const on = await withChampion("Ann");
    on.must("new-game");
    on.must("next");
    on.must({ type: "rename", seat: 1, name, person });
    on.must("undo");
    const again = await stage({ rules: TITLED, disk: on.disk });
    again.must("resume");
    win(again, 1);
    const first = wins === 2 ? name : "Ann";
    expect([champions(again), owedTo(again), best(again)]).toEqual([
      [[name, wins]],
      [name, first],
      [first, name],
    ]);
  });

  test("a name that another player has is refused", async () => {
    const on = await withChampion("Ann");
    expect(on.send({ type: "rename", seat: 2, name: " ANN" }).error).toMatch(/seat 1 is already called .Ann/);
    on.must({ type: "rename", seat: 1, name: "ANN" });
    expect(names(on)).toEqual(["ANN", "Bo", "Cy"]);
  });

  test("two phones of one name are told apart", async () => {
    const on = await booth();
    for (const id of ["a", "b"]) await on.phone(id).join("Sam");
    on.push(1);
    await on.phone("c").join("Sam");
    expect(names(on)).toEqual(["Sam", "Sam (2)", "Sam (3)"]);
  });
});

describe("a rude name that the host has corrected", () => {
  const corrections = {
    "in the set-up": (on) => on.must({ type: "new-game", players: ["Nice", "Bo", "Cy"] }),
    "with Edit": (on) => {
      on.must({ type: "new-game", players: ["Rude", "Bo", "Cy"] });
      on.must({ type: "rename", seat: 1, name: "Nice" });
    },
    "on its seated phone": (on) => {
      on.must({ type: "new-game", players: ["Rude", "Bo", "Cy"] });
      on.must({ type: "seat-phone", phone: "Rude", name: "Nice" });
    },
  };

  test.each(Object.keys(corrections))("%s stays corrected", async (how) => {
    const on = await room();
    on.seated("Rude", 1);
    corrections[how](on);
    expect([names(on)[0], on.phones().seatNames[0]]).toEqual(["Nice", "Nice"]);
    on.must({ type: "start-game", abandon: true });
    expect(names(on)[0]).toBe("Nice");
  });

  test("a tablet that stays on a podium does not hand one player's prizes to the next", async () => {
    const on = await room({ rules: TITLED });
    on.seated("Ann", 1);
    on.must("start-game");
    win(on, 1);
    on.must({ type: "set-up-seat", seat: 1, name: "Bo" });
    on.must("start-game");
    win(on, 1);
    on.must({ type: "seat-phone", phone: "Ann", name: "Cy" });
    on.must("start-game");
    win(on, 1);
    expect([owedTo(on), champions(on)]).toEqual([["Cy", "Bo", "Ann"], [["Cy", 1]]]);
  });
});

describe("an unchecked name", () => {
  test("is not shown when the host ticks Auto-host while its phone waits", async () => {
    const on = await room();
    const phone = on.phone("p");
    await phone.join("Rude");
    on.must("new-game");
    on.must({ type: "settings", autoHost: true });
    on.clock.advance(0);
    expect(phone.own()).toMatchObject({ seat: 1, name: "Player 1" });
    expect(inPublic(on)).not.toContain("Rude");
    on.must({ type: "start-game", abandon: true });
    expect(inPublic(on)).not.toContain("Rude");
  });

  test("does not ride in on Approve all", async () => {
    const on = await room();
    const [ann, bo] = [on.phone("a"), on.phone("b")];
    await ann.join("Ann");
    await ann.join("Rude");
    await bo.join("Ruder");
    on.must({ type: "seat-all-phones", phones: [{ phone: "a", name: "Ann" }] });
    expect([ann.own(), bo.own()]).toMatchObject([{ status: "seated", name: "Ann" }, { status: "waiting" }]);
  });
});

describe("champions", () => {
  test("stored with no ids are seated by name or by seat, and go on counting", async () => {
    const stored = readFileSync("tests/saves/games-1/champions.json", "utf8");
    expect(stored).not.toContain("person");
    const on = await stage({ rules: TITLED, disk: memoryDisk(new Map([["champions.json", stored]])) });
    on.must("next-game");
    expect([names(on)[0], reigns(on)]).toEqual(["Ann", [1, 0, 0]]);
    on.must({ type: "new-game", players: ["Bo", "ann"], abandon: true });
    win(on, 2);
    expect(on.show.publicView().champions).toEqual([{ seat: 2, name: "ann", wins: 2, total: 880 }]);
  });

  test("are the host's to tell from a namesake, and to know under a new name", async () => {
    const on = await withChampion("Ann");
    const { person } = on.show.hostView().setUp.players[0].champion;
    on.must({ type: "set-up-seat", seat: 1, name: "Ann", person: "new" });
    on.must("start-game");
    expect(reigns(on)).toEqual([0, 0, 0]);
    on.must({ type: "set-up-seat", seat: 3, name: "Dr Lee", person });
    on.must({ type: "start-game", abandon: true });
    expect([names(on), reigns(on)]).toEqual([
      ["Player 1", "Player 2", "Dr Lee"],
      [0, 0, 1],
    ]);
  });

  test("a game of one seat neither seats nor crowns one, and its 0 is on no leaderboard", async () => {
    const on = await withChampion("Ann");
    on.must({ type: "set-up", seats: 1 });
    on.must("next-game");
    goTo(on, "over");
    expect([names(on), on.game().winners, best(on)]).toEqual([["Player 1"], [1], ["Ann"]]);
    on.must({ type: "new-game", players: ["Di"] });
    win(on, 1);
    expect([champions(on), best(on), owedTo(on)]).toEqual([[["Ann", 1]], ["Ann", "Di"], ["Di", "Ann"]]);
  });
});
