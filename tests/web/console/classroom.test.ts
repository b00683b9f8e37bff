import { readFileSync } from "node:fs";
import { afterAll, afterEach, expect, test } from "vitest";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { PUPILS, playLesson } from "../../features/classroom/lesson.ts";
import { axeFaults, clipped, openTheatre, SIZES } from "../../support/browser.ts";

const theatre = await openTheatre(["host"]);
afterEach(theatre.clear);
afterAll(theatre.close);

test("a teacher deals teams, plays to a finishing time, takes the report and deletes the class", async () => {
  const files = new Map();
  const on = await theatre.stage({ disk: memoryDisk(files) });
  const page = await on.open("host");
  const button = (name) => page.getByRole("button", { name });
  const openTab = (name) => page.getByRole("link", { name, exact: true }).click();

  await openTab("Class");
  await page.getByLabel("Class name").fill("7B <i>");
  await page.getByLabel("Class list").fill("Ada Quill");
  await button("Deal the teams").click();
  await page.getByText("this list has 1").waitFor();
  await page.getByLabel("Class list").fill(PUPILS.map((name, index) => `${index + 1}. ${name}`).join("\n"));
  await button("Deal the teams").click();
  await button("Edit Gus Wren").click();
  const gusIsIn = () =>
    on
      .must({ type: "show-class", className: "7B <i>" })
      .teams.findIndex(({ members }) => members.includes("Gus Wren"));
  const team = gusIsIn();
  await page.getByLabel("Team of Gus Wren").press("End");
  await page.getByLabel("A new pupil’s name").fill("Hal");
  await button("Add").click();
  await button("Edit Hal").waitFor();
  expect(gusIsIn()).toBe(team);
  await button("Save").click();
  await page.getByRole("heading", { name: "Absent" }).waitFor();
  await button("Edit Hal").click();
  await button("Remove from the class").click();
  await page.getByLabel("Kind of game").selectOption("Teams buzz");
  await button("In 10 min").click();
  await page.getByText("Ending by").waitFor();
  expect(await axeFaults(page)).toEqual([]);

  await button("Set up their game").click();
  await expect
    .poll(async () => on.game() ?? (await page.keyboard.press("Space")), { timeout: 60_000, interval: 500 })
    .toBeTruthy();
  const { className, rules, seats } = on.runner.game().header;
  expect([className, rules.name]).toEqual(["7B <i>", "classroom"]);
  expect(seats.flatMap((seat) => seat.members).sort()).toEqual(PUPILS.slice(0, -1));
  await openTab("Class");
  await page.getByText(/time for \d of 12 questions/).waitFor();
  playLesson(on);
  expect(on.clock.now()).toBeLessThanOrEqual(10 * 60_000);

  await page.getByText("Won by").waitFor();
  await button("Report of").click();
  await page.getByRole("heading", { name: "7B <i>: game report" }).waitFor();
  const asked = on.position().quota[0] + on.position().quota[1];
  expect(await page.locator("tbody tr").count()).toBe(asked);
  const [download] = await Promise.all([page.waitForEvent("download"), button("Download CSV").click()]);
  expect(
    readFileSync(await download.path(), "utf8")
      .trim()
      .split("\r\n"),
  ).toHaveLength(asked + 1);
  await page.emulateMedia({ media: "print" });
  expect(await page.getByRole("button").count()).toBe(0);
  const ink = await page
    .locator("tbody td")
    .first()
    .evaluate((cell) => getComputedStyle(cell).color);
  expect(ink).toBe("rgb(0, 0, 0)");
  await page.emulateMedia({ media: "screen" });

  await page.setViewportSize(SIZES.phone);
  await button("Back").click();
  await button("Delete this class").click();
  expect(await clipped(page)).toEqual([]);
  await button("Delete names and games").click();
  await page.getByText("The class is deleted").waitFor();
  await openTab("Play");
  await page.getByPlaceholder("Player 1").waitFor();
  const inBrowser = await page.evaluate(() =>
    JSON.stringify([
      { ...localStorage },
      { ...sessionStorage },
      document.body.textContent,
      [...document.querySelectorAll("input")].map((input) => input.value),
    ]),
  );
  expect([inBrowser, ...files.values()].join()).not.toMatch(/7B <|Quill|Wren|Comets/);
});
