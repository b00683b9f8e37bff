import { readFileSync } from "node:fs";
import { afterAll, afterEach, expect, test } from "vitest";
import { landOn } from "../../../scripts/screenshots/director.ts";
import { toRulesetFile } from "../../../src/formats/rulesets/schema.ts";
import { PALETTES } from "../../../src/protocol/palettes.ts";
import { galaRules, people } from "../../features/heats/event.ts";
import { partsIn } from "../../features/show-file/shows.ts";
import { axeFaults, clipped, openTheatre, SIZES } from "../../support/browser.ts";
import { openConsole } from "../../support/console-driver.ts";
import { png } from "../../support/media-files.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { goTo, markedQuestions } from "../../support/stage.ts";

const theatre = await openTheatre(["host", "board"]);
afterEach(theatre.clear);
afterAll(theatre.close);

const QUIET = { reducedMotion: "reduce" };
const patiently = (read) => expect.poll(read, { timeout: 60_000 });

async function emptyLaptop() {
  const laptop = await openConsole(theatre, await partsIn(scratchFolder()), QUIET);
  const tab = (name) => laptop.page.getByRole("link", { name, exact: true }).click();
  return { ...laptop, tab, view: () => laptop.on.show.hostView() };
}

const prizesOnTheBoard = (on) =>
  new Set(
    on
      .game()
      .board.flat()
      .flatMap(({ kind, name }) => (kind === "prize" ? name : [])),
  );

/** The seat lands on the prize with the only spin, and wins the game. */
function winWith(on, seat, prize) {
  goTo(on, "tally");
  on.must({ type: "correct", seat, earned: 1 });
  on.must("next");
  const offered = prizesOnTheBoard(on);
  landOn(on, ({ name }) => name === prize);
  goTo(on, "over");
  return { offered, winner: on.game().podiums[seat - 1].name };
}

async function prepare() {
  const { on, page, host, tab, view } = await emptyLaptop();
  const choose = (name, buffer) =>
    page
      .getByRole("group", { name, exact: true })
      .locator("[type=file]")
      .setInputFiles({ name: "a.png", mimeType: "", buffer });
  on.must({ type: "set-up", rules: on.must({ type: "save-ruleset", ruleset: toRulesetFile(galaRules()) }) });
  on.library.choose({ banks: [on.library.add("Company quiz", markedQuestions(28))] });

  await tab("Show");
  await page.getByRole("textbox", { name: "Title", exact: true }).fill("Summer Gala");
  await host.button("Daylight").click();
  await choose("Logo", png({ width: 120 }));
  await choose("Holiday", png({ width: 150 }));
  await patiently(() => view().look).toMatchObject({
    logo: expect.any(String),
    prizePictures: { length: 1 },
  });

  await tab("Heats");
  await page.getByLabel("Names, one on each line").fill(people(12).join("\n"));
  await host.button("Use this list").click();
  await page.getByText("Prizes kept for the final").click();
  await page.getByRole("checkbox", { name: "Holiday" }).click();
  await host.shows("There are enough questions");

  await tab("Play");
  await page.getByRole("checkbox", { name: /^Rehearsal/ }).click();
  await host.shows("No game counts until you end it");
  await host.play("next");
  expect(on.game().rehearsal).toBe(true);
  winWith(on, 1, "Holiday");

  await tab("Show");
  const [download] = await Promise.all([page.waitForEvent("download"), host.button("Export").click()]);
  const file = {
    name: download.suggestedFilename(),
    mimeType: "",
    buffer: readFileSync(await download.path()),
  };
  await page.close();
  return file;
}

test("a show is branded, rehearsed and exported, and twelve play it to a final on another laptop", async () => {
  const file = await prepare();
  expect(file.name).toBe("Summer-Gala.bigboard");
  const { on, page, host, tab, view } = await emptyLaptop();
  const board = await on.open("board", { ...QUIET, size: SIZES.tablet });
  const pictureWidths = () => board.$$eval("img", (images) => images.map(({ naturalWidth }) => naturalWidth));

  await tab("Show");
  const card = page.getByRole("region", { name: "Show file" });
  await card.locator("[type=file]").setInputFiles({ ...file, buffer: file.buffer.subarray(0, 900) });
  await host.shows("Summer-Gala.bigboard: The file is damaged or cut short");
  await card.locator("[type=file]").setInputFiles(file);
  await host.shows("The roster, with 12 names");
  expect(view().look.title).toBe("");
  expect([...(await axeFaults(page)), ...(await clipped(page))]).toEqual([]);
  await host.button("Import it").click();
  await board.getByText("Summer Gala").waitFor();
  await patiently(pictureWidths).toEqual(expect.arrayContaining([120, 150]));
  expect(view().look.palette).toEqual(PALETTES.daylight);

  await tab("Play");
  await host.button("Open Heats").click();
  await host.button("Draw the heats").click();
  await tab("Play");
  const owed = [];
  const played = [];
  for (const [game, prize] of [...Array(6).fill("Mug"), "Holiday"].entries()) {
    await board.locator(".bb-bracket").waitFor();
    await host.play("next");
    played.push(on.game().podiums.map(({ name }) => name));
    const { offered, winner } = winWith(on, 1 + (game % 2), prize);
    expect(offered.has("Holiday")).toBe(prize === "Holiday");
    owed.push({ prize, winner });
    await host.step(() => host.button("Show the bracket").click());
  }
  const winners = owed.map(({ winner }) => winner);
  expect(played.slice(0, 4).flat().sort()).toEqual(people(12).sort());
  expect(played.slice(4).flat()).toEqual(winners.slice(0, 6));
  expect(view().library).toMatchObject({ available: 28, notYetAsked: 0 });

  await tab("Games");
  await host.shows("Tick a prize when you hand it over");
  const listed = await page.locator(".games-prize b").allTextContents();
  expect(listed.sort()).toEqual(owed.map(({ prize, winner }) => `${prize} for ${winner}`).sort());
  expect(await page.getByLabel("Holiday: how many are left").inputValue()).toBe("0");
  expect(await page.getByLabel("Mug: how many are left").inputValue()).toBe("14");
});
