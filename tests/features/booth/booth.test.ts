import { describe, expect, test } from "vitest";
import { playsOf } from "../../../src/engine/runner/history.ts";
import { playDemo } from "../../../src/features/demo/demo.ts";
import { fakeClock } from "../../support/fake-clock.ts";
import { goTo, landOn, PLAYERS, toTheBoard } from "../../support/stage.ts";
import { booth, playByButtons } from "./queue.ts";

const A_MOMENT_MS = 600;
const HOUR_MS = 3_600_000;

function waitFor(on, option) {
  on.clock.advance(A_MOMENT_MS);
  on.clock.runUntil(() => Object.entries(option).every(([key, value]) => on.lit()?.[key] === value), 100);
}

async function atTheBoard(spins, given) {
  const on = await booth(given);
  toTheBoard(on, spins);
  on.clock.advance(A_MOMENT_MS);
  return on;
}

test("a queue plays game after game with its buttons, each in about four minutes", async () => {
  const on = await booth();
  playByButtons(on, 1);
  const [minutes, outcomes] = [[], []];
  for (let game = 0; game < 5; game++) {
    const began = on.clock.now();
    on.push(1 + (game % 3));
    on.until("over");
    minutes.push((on.clock.now() - began) / 60_000);
    for (const play of playsOf(on.runner.game().history)) outcomes.push(...(play.outcomes ?? []));
    on.clock.runUntil(() => on.game() === null);
  }
  expect(new Set(outcomes)).toEqual(new Set(["buzz-right", "buzz-wrong", "right", "wrong"]));
  expect(minutes.sort()[2]).toBeGreaterThan(3);
  expect(minutes[2]).toBeLessThan(5);
  expect(on.must("list-games").total).toBe(5);
  const scores = on.show.publicView().room.leaderboard.map((row) => row.score);
  expect(scores.length).toBeGreaterThan(2);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
});

describe("two buttons", () => {
  test("take the lit answer and the lit pick", async () => {
    const on = await booth();
    on.push(2);
    on.until("buzzing");
    on.clock.advance(A_MOMENT_MS);
    on.push(2);
    on.until("answering");
    const second = on.game().question.choices[1];
    waitFor(on, { choice: 2 });
    on.push(1);
    expect(on.position().step).toBe("answering");
    on.push(2, "stop");
    expect(on.position().question.said).toBe(second);
    on.until("picking");
    waitFor(on, { choice: 2 });
    on.push(3);
    waitFor(on, { choice: 3 });
    on.push(1);
    expect(on.position().question.picks).toEqual([
      { seat: 3, choice: 2 },
      { seat: 1, choice: 3 },
    ]);
    expect(on.lit()).toBeNull();
  });

  test("do not answer for a player who is still hammering the buzzer", async () => {
    const on = await booth();
    on.push(1);
    on.until("buzzing");
    on.clock.advance(A_MOMENT_MS);
    for (let tap = 0; tap < 8; tap++) {
      on.push(1);
      on.clock.advance(200);
    }
    expect(on.position().step).toBe("answering");
  });

  test("press your luck, and a double tap does not stop the spin", async () => {
    const on = await atTheBoard([2, 3, 4]);
    for (let tap = 0; tap < 3; tap++) {
      on.push(1, "stop");
      on.clock.advance(300);
    }
    on.clock.advance(2000);
    expect(on.position().step).toBe("spinning");
  });

  test("do not pass by a press that was meant for the step before", async () => {
    const on = await booth();
    toTheBoard(on);
    on.clock.advance(300);
    on.push(1);
    expect(on.game()).toMatchObject({ step: "deciding", turn: 1 });
  });

  test("pass to the lit one of two tied opponents, who must then spin", async () => {
    const on = await atTheBoard([2, 3, 4]);
    waitFor(on, { kind: "receiver", seat: 3 });
    on.push(1);
    expect(on.game().pass).toMatchObject({ seat: 1, to: 3, spins: 2 });
    on.must({ type: "correct", seat: 2, earned: 0 });
    on.clock.advance(A_MOMENT_MS);
    on.push(3);
    on.clock.advance(A_MOMENT_MS);
    expect(on.game()).toMatchObject({ step: "spinning", turn: 3 });
  });

  test("let the last player stop", async () => {
    const on = await atTheBoard([2, 3, 4]);
    for (const seat of [2, 3]) on.must({ type: "correct", seat, whammies: 4 });
    on.clock.advance(A_MOMENT_MS);
    on.push(1);
    expect(on.game()).toMatchObject({ step: "over", winners: [1] });
  });

  test("take the lit square and the lit reward", async () => {
    const on = await booth();
    toTheBoard(on, [0, 0, 0]);
    goTo(on, "tally");
    on.must({ type: "correct", seat: 1, earned: 2, whammies: 1 });
    on.must("next");
    landOn(on, 14, 3, [{ square: 15, face: 2 }]);
    waitFor(on, { square: 15 });
    on.push(1);
    waitFor(on, { reward: "lose-whammy" });
    on.push(1, "stop");
    expect(on.position().players[0]).toMatchObject({ whammies: 0, score: 0 });
  });

  test("light each choice within the shortest ruleset's time", async () => {
    const on = await booth({ rules: "tv" });
    on.push(1);
    on.until("buzzing");
    on.clock.advance(A_MOMENT_MS);
    on.push(1);
    on.until("answering");
    waitFor(on, { choice: 3 });
    expect(on.game().deadline.leftMs).toBeGreaterThan(1000);
  });
});

describe("when people leave", () => {
  test("a game that nobody touches is closed after two questions, and their seats are freed", async () => {
    const on = await booth();
    const phone = on.phone("Ann");
    await phone.join();
    on.push(1);
    on.clock.runUntil(() => on.game() === null);
    expect(on.clock.now()).toBeGreaterThan(40_000);
    expect(on.clock.now()).toBeLessThan(70_000);
    expect(phone.own().status).toBe("freed");
    expect(on.must("list-games").total).toBe(0);
  });

  test("one player on a phone keeps a game alive", async () => {
    const on = await booth();
    const phone = on.phone("Ann");
    await phone.join("Ann", 1);
    on.push(1);
    for (let question = 0; question < 4; question++) {
      on.until("picking");
      await phone.vote(on.position().question.choices.findIndex((choice) => !choice.right) + 1);
      on.until("revealed");
    }
    on.until("over");
    expect(on.game().podiums[0].name).toBe("Ann");
  });

  test("the spins of one who left are played briskly, and the others play on", async () => {
    const on = await atTheBoard([3, 4, 0]);
    on.must({ type: "correct", seat: 1, score: 1 });
    on.until("landed");
    const left = on.clock.now();
    on.until("deciding");
    on.until("landed");
    expect(on.clock.now() - left).toBeLessThan(13_000);
    on.clock.runUntil(() => on.game().turn === 2);
    on.clock.advance(9000);
    expect(on.game()).toMatchObject({ step: "deciding", turn: 2 });
  });

  test("the board is given up when all have left", async () => {
    const on = await atTheBoard([1, 4, 9]);
    on.clock.runUntil(() => on.game() === null);
    expect(on.clock.now()).toBeLessThan(100_000);
    expect(on.must("list-games").total).toBe(0);
  });

  test("a pause and a class's game never time out", async () => {
    const on = await booth();
    on.push(1);
    on.must("pause");
    on.clock.advance(HOUR_MS);
    expect(on.game().paused).toBe("host");
    on.must({ type: "new-game", className: "7B", abandon: true });
    on.clock.advance(HOUR_MS);
    expect(on.game().step).toBe("over");
  });
});

describe("the next game", () => {
  test("takes the last players' seats, and keeps the rules and the computers", async () => {
    const on = await booth({ rules: "tv" });
    const phone = on.phone("Ann");
    await phone.join();
    on.must({ type: "new-game", rules: "quick", players: ["Ann", "Bo", { name: "Bolt", computer: {} }] });
    expect(on.send({ type: "next-game" })).toMatchObject({ ok: false, reason: "refused" });
    expect(phone.own().status).toBe("seated");
    on.must({ type: "next-game", abandon: true });
    on.clock.advance(1);
    expect(phone.own().status).toBe("freed");
    expect(on.game().rules.name).toBe("quick");
    expect(on.game().podiums.map(({ name, computer }) => [name, computer])).toEqual([
      ["Player 1", null],
      ["Player 2", null],
      ["Bolt", "casual"],
    ]);
  });

  test("keeps the phones that joined at the attract screen, and one of them can start it", async () => {
    const on = await booth();
    const phone = on.phone("Di");
    await phone.join("Di", 2);
    await phone.send({ type: "tap", button: "buzzer" });
    on.clock.advance(1);
    expect(on.game().podiums[1].name).toBe("Di");
  });

  test("is not started by the winner's last presses, or by a practice", async () => {
    const on = await booth();
    on.must({ type: "new-game", players: PLAYERS });
    goTo(on, "over");
    on.push(1);
    expect(on.game().step).toBe("over");
    on.must("close-game");
    on.must("practice-buzz");
    on.push(1);
    expect(on.game()).toBeNull();
  });

  test("tops up an empty bank", async () => {
    const { library } = await booth();
    const deal = (request) => (request.topUp ? library.deal(request) : { short: 1 });
    const on = await booth({ library: { ...library, deal } });
    on.push(3, "stop");
    expect(on.game().step).toBe("intro");
  });
});

describe("elsewhere", () => {
  test("a chat game is not started, scanned or closed", async () => {
    const on = await booth({ settings: { autoHost: true } });
    on.push(1);
    expect(on.game()).toBeNull();
    on.must("new-game");
    on.until("picking");
    expect(on.lit()).toBeNull();
    on.clock.advance(HOUR_MS);
    expect(on.game().step).toBe("over");
  });

  test("the demo plays on, even with the booth's settings, and wins nothing", async () => {
    const on = await booth();
    const done = playDemo(on.show.port, 2);
    on.clock.advance(HOUR_MS);
    await done;
    expect(on.must("list-games").total).toBe(2);
    expect(on.show.publicView().room.leaderboard).toEqual([]);
    expect(on.must("list-prizes").won).toEqual([]);
  });

  test("an idle booth sets no timer", async () => {
    const clock = fakeClock();
    const on = await booth({ clock });
    on.push(1);
    on.clock.runUntil(() => on.game() === null);
    on.clock.advance(HOUR_MS);
    const idleSince = clock.now();
    expect(() => clock.runUntil(() => false, 5)).toThrow();
    expect(clock.now()).toBe(idleSince);
  });
});

test("two players who walk off do not close the game on a third who waits for their turn", async () => {
  const on = await atTheBoard([1, 1, 6]);
  on.clock.runUntil(() => on.game()?.turn !== 1 && on.game()?.turn !== 2);
  on.clock.advance(A_MOMENT_MS);
  expect(on.game()).toMatchObject({ step: "deciding", turn: 3 });
});

describe("the operator's computer players", () => {
  const levels = (on) => on.game().podiums.map(({ computer }) => computer);
  const withComputers = {
    type: "new-game",
    players: ["Ann", { name: "B", computer: {} }, { name: "C", computer: {} }],
  };

  test("give way to a phone that waits in their seat, for that game alone", async () => {
    const on = await booth();
    on.must(withComputers);
    on.must("close-game");
    on.show.phones.reachAt({ port: 8000, consolePath: "/host", addresses: [] });
    const { code } = on.show.publicView().join;
    await on.show.send({ role: "phone", id: "p", seat: null }, { type: "join", code, name: "Dee", seat: 2 });
    on.push(1);
    expect(levels(on)).toEqual([null, null, "casual"]);
    on.must("close-game");
    on.push(1);
    expect(levels(on)).toEqual([null, "casual", "casual"]);
  });

  test("keep their seats through a restart during a game", async () => {
    const before = await booth();
    before.must(withComputers);
    const on = await booth({ disk: before.disk });
    on.must("close-game");
    on.push(1);
    expect(levels(on)).toEqual([null, "casual", "casual"]);
  });
});
