import { readFileSync } from "node:fs";
import { afterAll, afterEach, expect, test } from "vitest";
import { BOOTH } from "../../features/booth/queue.ts";
import { axeFaults, clipped, openTheatre, SIZES } from "../../support/browser.ts";
import { mugRules, winAPrize } from "../../support/winning.ts";

const theatre = await openTheatre(["host", "board"]);
afterEach(theatre.clear);
afterAll(theatre.close);

test("a win reaches the attract screen and the Games tab, and a button starts the next game", async () => {
  const on = await theatre.stage({ rules: mugRules(1), settings: BOOTH });
  winAPrize(on);
  on.clock.runUntil(() => on.game() === null);
  const board = await on.open("board", { reducedMotion: "reduce" });
  await board.getByText("Ann", { exact: true }).waitFor();
  await board.close();

  const page = await on.open("host", { size: SIZES.phone });
  await page.getByRole("link", { name: "Games" }).click();
  await page.getByText("Out of stock").waitFor();
  await page.getByLabel("Mug for Ann").click();
  await page.getByText("No prize is owed").waitFor();
  await page.getByRole("button", { name: "Score sheet" }).click();
  await page.getByText('spin 1 2.3=800 "Mug"').waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download sheet" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toBe(
    on.disk.read(`games/${download.suggestedFilename()}`),
  );
  expect([...(await axeFaults(page)), ...(await clipped(page))]).toEqual([]);

  await page.getByLabel("Mug: how many are left").fill("4");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("Mug: 4 left").waitFor();
  on.must({ type: "button", seat: 2, button: "buzzer" });
  expect(on.runner.game().header.rules.rounds[0].prizes).toEqual([{ name: "Mug", value: 800, stock: 4 }]);
});
