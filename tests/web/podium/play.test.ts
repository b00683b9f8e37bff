import { afterAll, afterEach, expect, test, vi } from "vitest";
import { CASTS } from "../../../scripts/screenshots/casts.ts";
import { nextHop } from "../../../scripts/screenshots/director.ts";
import { tour } from "../../../scripts/screenshots/tour.ts";
import { MAX_CREDIT_MS } from "../../../src/features/phones/phone-clock.ts";
import { DOUBLE_TAP_MS } from "../../../src/features/phones/podiums.ts";
import { screenOf } from "../../../src/web/podium/screen-of.ts";
import { SETTLE_MS } from "../../../src/web/podium/touch.ts";
import { podiumPage } from "../../../src/words/en/podium-page.ts";
import { axeFaults, openTheatre } from "../../support/browser.ts";
import { goTo, landOn, PLAYERS, toTheBoard } from "../../support/stage.ts";
import { button, misfits, seatedPhone, showing } from "./hands.ts";

const theatre = await openTheatre(["join"]);
afterEach(theatre.clear);
afterAll(theatre.close);

const LATER_THAN_ANY_LOAD_MS = 600_000;

const until = (done) => vi.waitUntil(done, { timeout: 60_000, interval: 10 });
const stepIs = (on, step) => until(() => on.game().step === step);

/** Taps, and waits for the game to take a step. */
async function play(on, page, name) {
  const { window } = on.game();
  await button(page, name).first().tap();
  await until(() => on.game().window !== window);
}

async function buzz(on, page, press = () => button(page, "Buzz!").tap()) {
  goTo(on, "buzzing");
  const heard = new Promise((resolve) => on.runner.pressed.listen(resolve));
  await showing(page, "buzzing");
  await press();
  await heard;
  on.clock.advance(MAX_CREDIT_MS + DOUBLE_TAP_MS);
}

async function stopTheLight(on, page) {
  on.clock.advance(DOUBLE_TAP_MS);
  const { square } = nextHop(on);
  const heard = new Promise((resolve) => on.runner.pressed.listen(resolve));
  await button(page, "Stop!").tap();
  await heard;
  on.clock.runUntil(() => on.game().step !== "spinning");
  expect(on.game().spin.stopped).toBe(square);
}

async function playTheBoard(on, phones) {
  while (on.game().phase === "board") {
    const { step, turn, spin } = on.game();
    const page = phones[(spin?.seat ?? turn) - 1];
    if (step === "deciding") await play(on, page, "Press your luck");
    else if (step === "spinning") await stopTheLight(on, page);
    else if (step === "landed") on.must("next");
    else await showing(page, step === "moving" ? "move" : "choose").then(() => play(on, page, /\d/));
  }
}

test("three phones play a whole game", async () => {
  const on = await theatre.stage();
  const phones = await Promise.all(PLAYERS.map((name, index) => seatedPhone(on, name, index + 1)));
  const [ann, bo, cy] = phones;
  on.must({ type: "new-game", players: PLAYERS });
  on.must("next");
  on.must({ type: "trim", questions: [1, 1] });

  await buzz(on, bo);
  await Promise.all([showing(bo, "say-it"), ann.getByText(/Bo.* buzzed first/).waitFor()]);
  on.must({ type: "judge", text: "right r0r" });
  await Promise.all([button(ann, /Bo.* said.*right r0r/).tap(), button(cy, /wrong/).first().tap()]);
  await stepIs(on, "picked");
  on.must("reveal");
  await Promise.all([ann.getByText("Right! +1 spin").waitFor(), showing(cy, "wrong")]);
  expect(on.game().players.map(({ earned }) => earned)).toEqual([1, 3, 0]);

  goTo(on, "deciding");
  await button(ann, /Pass 1 spin to .Bo/).waitFor();
  await play(on, ann, /Pass 1 spin to .Cy/);
  expect(on.game().players[2].passed).toBe(1);
  await cy.getByText("Passed spins must be played!").waitFor();
  expect(await cy.getByRole("button").count()).toBe(1);
  await playTheBoard(on, phones);

  on.must({ type: "settings", multipleChoice: true });
  await buzz(on, cy);
  await play(on, cy, /wrong/);
  on.must("judge");
  await Promise.all([ann, bo].map((page) => button(page, /right/).tap()));
  await stepIs(on, "picked");
  goTo(on, "deciding");
  await playTheBoard(on, phones);

  const { winners, players } = on.game();
  for (const [index, page] of phones.entries()) {
    await showing(page, winners.includes(index + 1) ? "won" : "over");
    expect(await page.locator(".score").textContent()).toBe(
      `$${players[index].score.toLocaleString("en-US")}`,
    );
  }
});

test("a phone picks a corner, loses a Whammy, and stops as the last player", async () => {
  const on = await theatre.stage();
  const page = await seatedPhone(on, "Ann", 1);
  toTheBoard(on, [0, 0, 0]);
  goTo(on, "tally");
  on.must({ type: "correct", seat: 1, earned: 3, whammies: 2 });
  on.must("next");
  const corners = [1, 10, 15].map((square) => ({ square, face: 2 }));
  landOn(on, 6, 2, corners);
  await button(page, "1 $1,750").waitFor();
  await play(on, page, "15 $2,000 or Lose One Whammy");
  await play(on, page, "Lose a Whammy");
  await page.getByRole("img", { name: "1 Whammy" }).waitFor();
  on.must("next");
  for (const seat of [2, 3]) on.must({ type: "correct", seat, whammies: 4 });
  await play(on, page, "Stop and win");
  expect(on.game().winners).toEqual([1]);
});

test("a team sees its votes, and the majority picks", async () => {
  const on = await theatre.stage();
  const [first, second, third] = await Promise.all(PLAYERS.map((name) => seatedPhone(on, name, 2)));
  on.must({ type: "new-game", players: ["Reds", "Blues", "Greens"] });
  goTo(on, "picking");
  const { choices } = on.game().question;
  await Promise.all([button(first, choices[0]).tap(), button(second, choices[2]).tap()]);
  await button(first, `${choices[0]} 1 vote Your vote`).waitFor();
  await button(third, `${choices[2]} 1 vote`).waitFor();
  expect(on.game().question.picked).toEqual([]);
  expect(await first.evaluate(misfits)).toEqual([]);
  await button(third, choices[2]).tap();
  await showing(first, "picked");
  expect(await first.getByRole("status").textContent()).toContain(choices[2]);
  expect(on.position().question.picks).toEqual([{ seat: 2, choice: 3 }]);
});

test("a button acts as the finger lands, once, and a tap meant for one screen misses the next", async () => {
  const on = await theatre.stage();
  const page = await seatedPhone(on, "Ann", 1, { before: (opening) => opening.clock.install({ time: 0 }) });
  await page.clock.pauseAt(LATER_THAN_ANY_LOAD_MS);
  await showing(page, "seated");
  const screen = await page.context().newCDPSession(page);
  const spot = { x: 180, y: 360 };
  const tap = () => page.touchscreen.tap(spot.x, spot.y);
  on.must({ type: "settings", multipleChoice: true });
  on.must({ type: "new-game", players: PLAYERS });

  await buzz(on, page, () =>
    screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [spot] }),
  );
  await showing(page, "answer");
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  for (let drums = 0; drums < 3; drums++) {
    await page.clock.runFor(SETTLE_MS - 50);
    await tap();
  }

  toTheBoard(on);
  await showing(page, "decide");
  await page.clock.runFor(SETTLE_MS);
  await Promise.all([tap(), tap()]);
  await showing(page, "spin");
  await tap();
  await page.clock.runFor(SETTLE_MS);
  await stopTheLight(on, page);
  expect(page.sent.map(({ type, button }) => button ?? type)).toEqual(["buzzer", "press", "stop"]);
});

test("a reload or a dropped connection comes back to the same seat and step", async () => {
  const on = await theatre.stage();
  const line = { cut: false, socket: null };
  const route = (socket) => {
    line.socket = socket;
    return line.cut ? socket.close() : socket.connectToServer();
  };
  const page = await seatedPhone(on, "Bo", 2, { before: (opening) => opening.routeWebSocket(/./, route) });
  toTheBoard(on, [0, 2, 0]);
  await page.reload();
  await play(on, page, "Press your luck");

  line.cut = true;
  await line.socket.close();
  await showing(page, "reconnecting");
  expect(await page.getByRole("button").count()).toBe(0);
  line.cut = false;
  await stopTheLight(on, page);
  expect(on.game().spin.seat).toBe(2);
});

test("with no host a phone starts the game, and can buzz and answer by keyboard", async () => {
  const on = await theatre.stage({ settings: { autoHost: true, multipleChoice: true } });
  const page = await seatedPhone(on, "Ann", 1);
  await button(page, "Start").tap();
  await until(on.game);
  on.must({ type: "settings", multipleChoice: false });
  on.clock.advance(DOUBLE_TAP_MS);
  await buzz(on, page, () => button(page, "Buzz!").press("Space"));
  await page.getByLabel("Your answer").fill("my own words");
  await page.keyboard.press("Enter");
  await stepIs(on, "judging");
  expect(on.position().question.said).toBe("my own words");
});

test("every screen fits 360×640 with the hardest text, which stays text, and axe passes it", async () => {
  const { hard } = CASTS;
  const on = await theatre.stage({ questions: hard.questions });
  const page = await seatedPhone(on, hard.names[0], 1);
  const [seen, audited] = [new Set(), new Set()];
  let everything = "";
  for (const state of tour(on, hard)) {
    const game = on.game();
    const seat = game?.spin?.seat ?? game?.turn ?? game?.winners[0] ?? (state === "picking" ? 3 : 1);
    on.must({ type: "seat-phone", phone: page.id, seat });
    const { name, heading, body } = screenOf(podiumPage, on.show.phoneView(page.id), seat);
    const sight = JSON.stringify([name, heading, body.art, body.options?.length]);
    if (seen.has(sight)) continue;
    seen.add(sight);
    const drawn = page.locator(`main[data-screen="${name}"][data-seat="${seat}"]`);
    await drawn.filter({ hasText: heading }).filter({ hasText: body.title }).waitFor();
    await page.evaluate(async () => {
      for (const animation of document.getAnimations()) animation.finish();
      await document.fonts.ready.then(() => new Promise(requestAnimationFrame));
    });
    expect(await page.evaluate(misfits), state).toEqual([]);
    everything += await drawn.textContent();
    if (!audited.has(body.kind)) expect(await axeFaults(page), state).toEqual([]);
    audited.add(body.kind);
  }
  const { question, answer, wrong } = hard.questions[3];
  for (const text of [question, answer, ...wrong, hard.questions[0].question, ...hard.names, "$1,234,567"])
    expect(everything).toContain(text);
});
