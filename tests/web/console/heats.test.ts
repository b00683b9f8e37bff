import { afterAll, afterEach, expect, test } from "vitest";
import { CASTS } from "../../../scripts/screenshots/casts.ts";
import { draw, galaRules, people, playHeat } from "../../features/heats/event.ts";
import { axeFaults, clipped, openTheatre, SIZES } from "../../support/browser.ts";
import { openConsole } from "../../support/console-driver.ts";
import { misplaced } from "../board/misplaced.ts";

const theatre = await openTheatre(["host", "board"]);
afterEach(theatre.clear);
afterAll(theatre.close);

test("a host draws the heats, and mends a no-show, a late entry, a tie and a wrong result", async () => {
  const { on, page, host } = await openConsole(theatre, { rules: galaRules() });
  const bracket = () => on.show.hostView().heats.bracket;
  const upNext = () => on.show.hostView().setUp.players.map(({ name }) => name);
  page.on("dialog", (dialog) => dialog.accept());
  await page.getByRole("link", { name: "Heats" }).click();
  await page.getByLabel("Names, one on each line").fill(people(6).join("\n"));
  await host.button("Use this list").click();
  await host.shows("the games to come need 12,");
  await page.getByText("Prizes kept for the final").click();
  await page.getByLabel("Holiday").click();
  await host.shows("Prizes kept for the final (1)");
  await host.button("Draw the heats").click();
  await host.until(bracket);

  const [missing, ...present] = upNext();
  await page.getByRole("button", { name: new RegExp(`^Mark absent: .${missing}`) }).click();
  await page.getByLabel("Another name").fill("<b>Zed</b>");
  await host.button("Add").click();
  await host.until(() => upNext().includes("<b>Zed</b>"));
  expect(playHeat(on, 1, 3)).toEqual([...present, "<b>Zed</b>"]);
  await host.shows("It was a tie");
  await page.setViewportSize(SIZES.phone);
  expect([await clipped(page), await axeFaults(page)]).toEqual([[], []]);

  await page.getByRole("button", { name: /Zed<\/b>. wins$/ }).click();
  await page.getByRole("region", { name: "The final" }).getByText("<b>Zed</b>").waitFor();
  await host.button("Take back").click();
  await host.shows("Winner of heat 1");
  await host.button("Set it up").click();
  await host.step(() => host.button("Start game").click());
  expect(on.game().podiums.map(({ name }) => name)).toEqual([present[0], "<b>Zed</b>"]);
  await page.locator(".script-card").getByText("Heat 1").waitFor();
});

test("the board's bracket holds its names, for 4 people or 100, and for the longest in six seats", async () => {
  const on = await theatre.stage({ rules: galaRules() });
  const board = await on.open("board", { size: SIZES.tablet, reducedMotion: "reduce" });
  async function fits(text) {
    await board.getByText(text).waitFor();
    await expect.poll(() => board.evaluate(misplaced), { timeout: 20_000 }).toEqual([]);
  }
  draw(on, 4);
  await fits("Winner of heat 2");
  await fits("Click anywhere for sound");
  on.must("clear-heats");
  draw(on, 100, { seats: 6 });
  for (const [index, name] of CASTS.hard.names.entries())
    on.must({ type: "rename-contestant", contestant: people(12)[6 + index], name });
  playHeat(on, 2);
  on.must("close-game");
  await fits("Heats: 1 of 17 played");
  on.must("start-game");
  await board.locator('[data-card="round"]').getByText("Heat 2").waitFor();
});
