import { afterAll, afterEach, expect, test } from "vitest";
import { axeFaults, clipped, openTheatre, SIZES } from "../../support/browser.ts";
import { consoleDriver, openConsole } from "../../support/console-driver.ts";
import { goTo } from "../../support/stage.ts";
import { winWith } from "../../support/winning.ts";

const theatre = await openTheatre(["host"]);
afterEach(theatre.clear);
afterAll(theatre.close);

const names = (on) => on.game().podiums.map(({ name }) => name);
const field = (page, seat) => page.getByLabel(`Seat ${seat} name`);
const join = (on, id, name) =>
  on.show.send(
    { role: "phone", id, seat: null },
    { type: "join", code: on.show.publicView().join.code, name },
  );

test("a name with a space is typed at once, Enter selects a filled name, and a reload or a second console changes nothing", async () => {
  const { on, page, host } = await openConsole(theatre);
  on.must({ type: "new-game", players: ["Al", "Bo", { name: "Bolt", computer: {} }] });
  on.must({ type: "correct", seat: 2, score: 900 });
  goTo(on, "over");
  await host.ready();
  await page.keyboard.press("Space");
  await host.shows("Champion, 1 win, 900 so far");
  await host.ready();
  await page.keyboard.type("Ann Lee\nDi Egan");
  await page.getByLabel("Ruleset").selectOption("tv-1983");
  await page.getByLabel("Number of seats").selectOption("6");
  await field(page, 6).fill("Wolfeschlegelsteinhausenbergerdorff III");
  await host.until(() => on.show.hostView().setUp.seats[5].name !== null);

  const second = await on.open("host", { size: SIZES.phone });
  await consoleDriver(on, second).ready();
  await second.getByRole("button", { name: "Next game" }).click();
  await field(second, 1).fill("Anne Lee");
  await expect.poll(() => field(page, 1).inputValue()).toBe("Anne Lee");
  await second.getByLabel(/same person as the champion/).click();
  await host.shows("Champion, 1 win");
  expect([await clipped(second), await axeFaults(second)]).toEqual([[], []]);

  on.must("close-game");
  await page.reload();
  expect(await page.getByLabel("Seat 3 is played by").inputValue()).toBe("casual");
  await host.key("Space");
  expect(names(on).slice(0, 5)).toEqual(["Anne Lee", "Di Egan", "Bolt", "Player 4", "Player 5"]);
  expect(on.game()).toMatchObject({
    rules: { name: "tv-1983" },
    podiums: { 1: { reign: { wins: 1 } }, length: 6 },
  });
});

test("Edit asks whether a champion with another name is the same person, and refuses a name that is taken", async () => {
  const { on, page, host } = await openConsole(theatre);
  winWith(on, "Ann", 500);
  on.must({ type: "new-game", players: ["Ann", "Bo", "Cy"] });
  await host.ready();
  await host.button("Edit Ann").click();
  await page.getByLabel("Name", { exact: true }).fill("Bo");
  await page.getByLabel("No: somebody else").check();
  await host.button("Save").click();
  await host.shows("Add an initial");
  await page.keyboard.press("Escape");

  await host.button("Edit Ann").click();
  await page.getByLabel("Name", { exact: true }).fill("Anna");
  await host.button("Save").click();
  await host.shows(/Is this the same person as .Ann.\?/);
  await page.getByLabel("No: somebody else").check();
  await host.step(() => host.button("Save").click());
  expect(on.game().podiums[0]).toMatchObject({ name: "Anna", reign: null });
});

test("a phone's new name does not replace the one that the host is correcting, a seated phone is renamed, and one screen refuses a name unseen", async () => {
  const { on, page, host } = await openConsole(theatre);
  const phones = () => on.show.hostView().phones.phones.map(({ name, seat }) => [name, seat]);
  await join(on, "a", "Anx");
  await page.getByRole("link", { name: "Phones" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Ann");
  await join(on, "a", "Rude");
  await host.shows("It now asks for");
  await host.button("Approve").click();
  await page.getByRole("button", { name: /^Rename .Ann/ }).click();
  await page.keyboard.type("Ann Lee\n");
  await host.until(() => phones()[0][0] === "Ann Lee");

  await page.evaluate(() => localStorage.setItem("bigboard.layout", "one-screen"));
  await page.reload();
  for (const id of ["b", "c"]) await join(on, id, `Rude ${id}`);
  await host.shows("2 phones");
  await host.button("See phones").click();
  const first = page.getByRole("group", { name: "Phone 1 in the queue" });
  await first.waitFor();
  expect(await page.content()).not.toContain("Rude");
  await host.button("Refuse", first).click();
  await page.getByRole("group", { name: "Phone 2 in the queue" }).waitFor({ state: "detached" });
  await host.button("Seat it with no name").click();
  await host.until(() => phones()[1][1] !== null);
  expect(phones()).toEqual([
    ["Ann Lee", 1],
    ["Player 2", 2],
  ]);
});

test("with Auto-host, Play with it and then a buzzer plays the saved ruleset, whose prize shows one stock in both rounds", async () => {
  const { on, page, host } = await openConsole(theatre, {
    settings: { autoHost: true, multipleChoice: true },
  });
  await page.getByRole("link", { name: "Boards" }).click();
  const prize = (what) => page.getByLabel(`${what} of prize 1`, { exact: true });
  await prize("Name").fill("Mug");
  await host.button("Round 2").click();
  await prize("Name").fill("Mug");
  await prize("In stock").fill("7");
  await host.button("Round 1").click();
  expect(await prize("In stock").inputValue()).toBe("7");
  await host.button("Save").click();
  await host.button("Play with it").click();
  await field(page, 1).waitFor();
  await host.key("a");
  expect(on.runner.game().header.rules.rounds.map(({ prizes }) => prizes[0].stock)).toEqual([7, 7]);
});
