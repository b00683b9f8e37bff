import { expect, test } from "vitest";
import { goTo, PLAYERS, stage, toTheBoard } from "../../support/stage.ts";

async function buzzedBy(seat, given) {
  const on = await stage(given);
  on.must({ type: "new-game", players: PLAYERS });
  goTo(on, "buzzing");
  on.must({ type: "button", seat, button: "buzzer" });
  on.clock.advance(1);
  return on;
}

test("press, stop and pass need no seat", async () => {
  const on = await stage();
  toTheBoard(on);
  on.must({ type: "correct", seat: 3, score: 500 });
  expect(on.send({ type: "stop" }).error).toContain("no spin to stop");
  on.must("pass");
  expect(on.game().pass).toMatchObject({ seat: 1, to: 3 });
  const { turn } = on.game();
  on.must("press");
  expect(on.send({ type: "stop", seat: (turn % 3) + 1 }).ok).toBe(false);
  on.must("stop");
  on.clock.advance(1);
  expect(on.game().spin.seat).toBe(turn);
});

test("a verdict needs no words, and picks with no seat go down the line", async () => {
  const on = await buzzedBy(1);
  on.must({ type: "judge", right: true });
  expect(on.show.flatView()).toMatchObject({ awaitedName: "Bo", option1: "right r0r", option4: "" });
  on.must({ type: "pick", choice: 2 });
  on.must({ type: "option", number: 3 });
  expect(on.position().question).toMatchObject({
    verdict: "right",
    picks: [
      { seat: 2, choice: 2 },
      { seat: 3, choice: 3 },
    ],
  });
  expect(on.send({ type: "pick", choice: 1 }).error).toContain("No person is awaited");
});

test("a fixed button makes no choice for a computer player, and a phone must name its seat", async () => {
  const on = await stage();
  on.must({ type: "new-game", players: [{ name: "Bolt", computer: {} }, "Bo"] });
  goTo(on, "picking");
  on.must({ type: "pick", choice: 1 });
  expect(on.position().question.picks).toEqual([{ seat: 2, choice: 1 }]);
  expect(await on.show.send({ role: "phone", id: "p", seat: 2 }, { type: "press" })).toMatchObject({
    reason: "forbidden",
  });
});

test("the flat document has the same keys at every step of a game that its buttons alone can finish", async () => {
  const on = await stage({ rules: "quick" });
  const keys = Object.keys(on.show.flatView());
  on.must({ type: "new-game", players: PLAYERS });
  for (let flat = on.show.flatView(); flat.step !== "over"; flat = on.show.flatView()) {
    expect(Object.keys(flat)).toEqual(keys);
    expect(Object.values(flat).filter((value) => typeof value === "object" || value === undefined)).toEqual(
      [],
    );
    on.must(flat.option1 ? { type: "option", number: 1 } : "next");
    on.clock.advance(1);
  }
  expect(on.show.flatView()).toMatchObject({
    name1: "Ann",
    score2: on.game().podiums[1].score,
    name4: "",
    next: "",
  });
});

test("the flat document labels the next step, counts down, and holds no answer before it is shown", async () => {
  const on = await buzzedBy(2);
  const { secondsLeft } = on.show.flatView();
  on.clock.advance(1000);
  expect(on.show.flatView()).toMatchObject({
    next: "Answer given",
    awaitedSeat: 2,
    secondsLeft: secondsLeft - 1,
  });
  expect(JSON.stringify(on.show.flatView())).not.toMatch(/r0r|x0x/);
  on.must("next");
  expect(JSON.stringify(on.show.flatView())).not.toMatch(/r0r|x0x/);

  toTheBoard(on);
  on.must({ type: "correct", seat: 3, score: 1500 });
  expect(on.show.flatView()).toMatchObject({
    next: "Press your luck",
    option2: "Pass to Cy",
    scoreText3: "$1,500",
    spins3: 4,
  });
});
