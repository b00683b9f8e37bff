import { afterAll, afterEach, expect, test } from "vitest";
import { samplePictures } from "../../../scripts/screenshots/sample-look.ts";
import { axeFaults, clipped, openTheatre, SIZES } from "../../support/browser.ts";
import { silence } from "../../support/silence.ts";
import { toTheBoard } from "../../support/stage.ts";
import { misplaced } from "../board/misplaced.ts";

const theatre = await openTheatre(["host", "board", "join"]);
afterEach(theatre.clear);
afterAll(theatre.close);

const patiently = (read) => expect.poll(read, { timeout: 60_000 });

/** Lists the lengths of the clips that a page is playing, which tell the files apart. */
const listen = (page) =>
  page.addInitScript(() => {
    const clips = new Set();
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      clips.add(this);
      return play.call(this);
    };
    window.playing = () => [...clips].filter(({ paused }) => !paused).map(({ duration }) => duration);
  });
const playing = (page) => patiently(() => page.evaluate(() => window.playing()));

test("an operator dresses a show in its tab, and the board, a phone and the speakers follow", async () => {
  const on = await theatre.stage();
  const pictures = await samplePictures(theatre.browser);
  const quiet = { reducedMotion: "reduce", before: listen };
  const [page, board] = await Promise.all([
    on.open("host", quiet),
    on.open("board", { ...quiet, size: SIZES.tablet }),
  ]);
  const look = () => on.show.publicView().look;
  const field = (name) => page.getByRole("textbox", { name, exact: true });
  const button = (name) => page.getByRole("button", { name, exact: true });
  const group = (name) => page.getByRole("group", { name, exact: true, includeHidden: true });
  const choose = (name, buffer) =>
    group(name).locator("[type=file]").setInputFiles({ name: "mine.bin", mimeType: "", buffer });

  await page.getByRole("link", { name: "Show", exact: true }).click();
  await field("Title").fill("<b>Summer</b> Party");
  await page.locator(".look-preview").getByText("<b>Summer</b> Party").waitFor();
  expect(look().title).toBe("");
  await field("Name").fill("Auditor");
  await button("Daylight").click();
  await field("Accent").fill("teal-ish");
  await field("Square colour 1").fill("0A5");
  await page.getByLabel("Hide the join code").check();
  await page.getByText("“teal-ish” is not a colour").waitFor();
  await patiently(look).toMatchObject({ hideJoinCode: true, palette: { accent: "#d61f5c" } });
  expect(look().palette.squares[0]).toBe("#00aa55");

  await choose("Logo", Buffer.from("not a picture"));
  await group("Logo").getByText("mine.bin: That file cannot be used").waitFor();
  await choose("Logo", pictures.logo.subarray(0, 200));
  await group("Logo").getByText("It may be damaged").waitFor();
  expect(look().logo).toBe(null);
  const prize = on.show.hostView().showcase.prizes[0].name;
  await choose("Logo", pictures.logo);
  await choose("Background", pictures.background);
  await choose("Picture", pictures.whammyPicture);
  await choose(prize, pictures.prize);
  await choose("Between games", silence(30));
  await choose("A Whammy", silence(40));
  await patiently(() => Object.keys(look().sounds).length).toBe(2);

  await button("Test: Between games").click();
  await playing(page).toEqual([30]);
  await button("Stop: Between games").click();
  await playing(page).toEqual([]);
  expect(await axeFaults(page)).toEqual([]);
  await page.setViewportSize(SIZES.phone);
  await page.$eval(".look-preview", (preview) => preview.remove());
  expect(await clipped(page)).toEqual([]);

  await board.mouse.click(5, 5);
  await playing(board).toEqual([30]);
  const drawn = (selector) =>
    patiently(() => board.$eval(selector, (image) => image.naturalWidth).catch(() => 0));
  await drawn(".bb-masthead-logo").toBe(900);
  await drawn(".bb-face > img").toBe(800);
  expect(await board.textContent(".bb-stage")).toMatch(/<b>Summer<\/b> Party.*The Auditor takes it all/);
  expect(await board.locator(".bb-ticket").count()).toBe(0);
  expect([...(await board.evaluate(misplaced)), ...(await axeFaults(board))]).toEqual([]);

  const phone = await on.open("join", { size: SIZES.phone });
  await phone.getByText("<b>Summer</b> Party").waitFor();
  expect(await phone.$eval("html", (root) => getComputedStyle(root).backgroundColor)).toBe(
    "rgb(227, 240, 251)",
  );

  await page.getByRole("link", { name: "Play", exact: true }).click();
  toTheBoard(on);
  await playing(board).toEqual([]);
  const faces = on.game().board.map((shown) => shown.findIndex(({ kind }) => kind === "whammy") + 1);
  const [square, face] = [faces.findIndex(Boolean) + 1, faces.find(Boolean)];
  for (const command of ["next", "pause", { type: "enter-stop", square, face }]) on.must(command);
  // A tune goes by the view that came before its cue, so the board must see the pause.
  await board.getByText("Paused").waitFor();
  on.must("resume");
  await playing(board).toEqual([40]);
  await page.getByText("Oh no, an Auditor!").waitFor();
  await board.locator(".bb-skit .bb-own-whammy").waitFor();

  await page.keyboard.press("7");
  await board.getByText(`Code ${on.show.publicView().join.code}`).waitFor();
  await page.getByRole("link", { name: "Games", exact: true }).click();
  await page.keyboard.press("8");
  await board.locator('[data-card="holding"]').waitFor();
  await playing(board).toEqual([30]);
  await page.keyboard.press("9");
  await patiently(() => board.locator("main").innerText()).toBe("");
  await playing(board).toEqual([]);
  await button("Show the board").click();
  await board.getByText("Paused").waitFor();
});
