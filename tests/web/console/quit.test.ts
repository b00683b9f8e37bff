import { afterAll, afterEach, expect, onTestFinished, test } from "vitest";
import { startServer } from "../../../src/server/server.ts";
import { axeFaults, openTheatre } from "../../support/browser.ts";
import { openConsole } from "../../support/console-driver.ts";
import { PLAYERS, stage } from "../../support/stage.ts";

const theatre = await openTheatre(["host"]);
afterEach(theatre.clear);
afterAll(theatre.close);

test("Quit asks first, every console says that the show has stopped, and they come back with it", async () => {
  const { on, page, host } = await openConsole(theatre);
  const second = await on.open("host");
  const told = [];
  on.show.feed.listen(({ topic }) => told.push(topic));
  on.must({ type: "new-game", players: PLAYERS });
  await second.locator("[data-step]").waitFor();

  await page.getByRole("link", { name: "Settings" }).click();
  await host.button("Quit").click();
  await host.shows("A game is in play");
  await host.button("Cancel").click();
  await host.button("Quit").click();
  expect(told).toEqual([]);
  await host.button("Quit", page.getByRole("dialog")).click();
  const stopped = (each) => each.getByRole("heading", { name: "bigboard has stopped" });
  await Promise.all([page, second].map((each) => stopped(each).waitFor()));
  await on.server.close();
  expect(await axeFaults(page)).toEqual([]);
  expect(await stopped(page).count()).toBe(1);

  const { show, words } = await stage({ disk: on.disk });
  const port = Number(new URL(on.urls.host).port);
  const again = await startServer({ words, show, port, bind: "127.0.0.1", webRoot: theatre.webRoot });
  onTestFinished(() => again.close().then(show.close));
  await second.locator("[data-step]").waitFor();
});
