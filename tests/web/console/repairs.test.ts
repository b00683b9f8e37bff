import { afterAll, afterEach, expect, test } from "vitest";
import { seatsUpTo } from "../../../machines/rules/basics.ts";
import { clipped, openTheatre } from "../../support/browser.ts";
import { openConsole } from "../../support/console-driver.ts";
import { goTo, PLAYERS, toTheBoard } from "../../support/stage.ts";

const theatre = await openTheatre(["host"]);
afterEach(theatre.clear);
afterAll(theatre.close);

const ONE_SCREEN = (page) => page.addInitScript(() => localStorage.setItem("bigboard.layout", "one-screen"));

async function atStep(step, { players = PLAYERS, settings = {}, before } = {}) {
  const opened = await openConsole(theatre, { settings }, { reducedMotion: "reduce", before });
  opened.page.setDefaultTimeout(10_000);
  opened.on.must({ type: "new-game", players });
  goTo(opened.on, step);
  await opened.host.ready();
  return opened;
}

test("one screen: a computer's own answer is judged, and Ctrl+Z works while judging a person's", async () => {
  const players = ["Ann", "Bo", { name: "Chip", computer: { accuracy: 1, buzzMs: 100 } }];
  const { on, page, host } = await atStep("buzzing", { players, before: ONE_SCREEN });
  on.clock.advance(3000);
  await host.ready();
  expect([on.game().step, await page.getByLabel("What they said").count()]).toEqual(["judging", 0]);
  await host.key("Space");
  expect(on.game().question.choices[0]).toBe("right r0r");

  goTo(on, "buzzing");
  await host.key("a");
  await host.key("Space");
  await page.locator("#typed-answer:focus").waitFor();
  await host.key("Control+z");
  expect(on.game().step).toBe("answering");
});

test("auto-host on, multiple choice off: a player at the keyboard can answer, and is not shown the answer", async () => {
  const { on, page, host } = await atStep("buzzing", { settings: { autoHost: true } });
  await host.key("g");
  await page.getByLabel("Bo, type your answer").waitFor();
  await page.keyboard.press("g");
  expect(await page.locator("main").innerText()).not.toContain("right r0r");
  await page.keyboard.type("right r0r");
  await host.key("Enter");
  expect(on.position().question.said).toBe("right r0r");
  on.clock.advance(1000);
  expect(on.position().question.verdict).toBe("right");
});

test("four quick Ctrl+Z take four steps, and on the Next game form the host is asked first", async () => {
  const { on, page, host } = await atStep("picked");
  for (let press = 0; press < 4; press++) await page.keyboard.press("Control+z");
  await host.until(() => on.game().step === "ready");

  goTo(on, "over");
  await host.ready();
  await host.button("Next game").click();
  await host.ready();
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press("Control+z");
  await host.button("Cancel", page.getByRole("dialog")).click();
  await page.getByLabel("Seat 1 name").waitFor();
  expect(on.game().step).toBe("over");
  await page.keyboard.press("Control+z");
  await host.step(() => host.button("Undo", page.getByRole("dialog")).click());
  await page.locator(".script-card").waitFor();
  expect(on.game().step).toBe("tally");
});

test("Whammies set to 4 by a slip bring a warning, and Edit is not offered during a spin", async () => {
  const { on, page, host } = await atStep("intro");
  toTheBoard(on);
  await host.ready();
  await host.button("Edit Bo").click();
  await page.getByLabel("Whammies", { exact: true }).fill("4");
  await page.keyboard.press("Enter");
  const agree = page.getByLabel("Bo is out with 4 Whammies, and loses their score, prizes and spins");
  await agree.waitFor();
  expect(on.game().podiums[1]).toMatchObject({ out: false, earned: 3 });
  await agree.check();
  await host.step(() => host.button("Save").click());
  expect(on.game().podiums[1].out).toBe(true);
  await host.play("next");
  expect(await host.button("Edit Ann").isDisabled()).toBe(true);
});

test("Back from Settings stays in the console", async () => {
  const { page, host } = await atStep("intro");
  await page.getByRole("link", { name: "Settings" }).click();
  await page.goBack();
  await page.locator(".script-card").waitFor();
  await host.button("More").click();
  await host.button("One screen").click();
  await host.button("More").click();
  await host.button("Settings").click();
  await page.getByRole("dialog", { name: "Settings" }).waitFor();
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await page.locator(".one-screen").count()).toBe(1);
});

test("six seats buzz, pick and stop by key, and a pass may go to any of five", async () => {
  const players = seatsUpTo(6).map((seat) => `Wolfeschlegelstein ${seat}`);
  const { on, page, host } = await atStep("buzzing", { players });
  expect(await clipped(page)).toEqual([]);
  await host.key(";");
  expect(on.game().question.buzzer).toBe(6);
  await host.play("time-up");
  await host.key("d");
  await host.key("k");
  expect(on.position().question.picks).toEqual([
    { seat: 4, choice: 2 },
    { seat: 5, choice: 3 },
  ]);
  goTo(on, "tally");
  for (const seat of seatsUpTo(6)) on.must({ type: "correct", seat, earned: Number(seat === 1) });
  on.must("next");
  await host.ready();
  expect(await clipped(page)).toEqual([]);
  await host.key("6");
  await host.key("[");
  await host.key(".");
  expect(on.game().spin.seat).toBe(6);
});
