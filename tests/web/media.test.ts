import { zipSync } from "fflate";
import { afterAll, afterEach, expect, test } from "vitest";
import { openLibrary } from "../../src/features/library/library.ts";
import { seededRandom } from "../../src/system/random.ts";
import { program } from "../../src/words/en/program.ts";
import { axeFaults, openTheatre, SIZES } from "../support/browser.ts";
import { png, wav } from "../support/media-files.ts";
import { goTo, PLAYERS } from "../support/stage.ts";
import { misfits, seatedPhone } from "./podium/hands.ts";

const theatre = await openTheatre(["host", "board", "join"]);
afterEach(theatre.clear);
afterAll(theatre.close);

const TABLE = String.raw`Question,Answer,Wrong 1,Wrong 2,Picture,Audio
Whose flag is this?,Italy,Ireland,Mexico,italy.png,
Which note is this?,A,C,E,,sounds/a.wav
What is \(\sqrt{\frac{1}{4}}\) of $1?,\(\frac{1}{2}\),\(\frac{1}{8}\),\(\farc{1}{16}\),,
`;

async function openConsole() {
  const library = await openLibrary({ words: program, dataDir: null, files: [], random: seededRandom(1) });
  const on = await theatre.stage({ library });
  const host = await on.open("host");
  await host.getByRole("link", { name: "Questions", exact: true }).click();
  return { on, host, click: (name) => host.getByRole("button", { name }).first().click() };
}

/** Gives the page a file as a browser does, by a `drop` or a `paste`. */
function hand(page, how, name, type, bytes) {
  return page.evaluate(
    ([how, name, type, base64]) => {
      const carried = new DataTransfer();
      carried.items.add(
        new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name, { type }),
      );
      const init = { dataTransfer: carried, clipboardData: carried, bubbles: true, cancelable: true };
      document.activeElement.dispatchEvent(new (how === "drop" ? DragEvent : ClipboardEvent)(how, init));
    },
    [how, name, type, Buffer.from(bytes).toString("base64")],
  );
}

const hasPicture = (page, width) =>
  page.waitForFunction(
    (wanted) => [...document.images].some((image) => image.naturalWidth === wanted),
    width,
  );
const plays = (page) =>
  page.waitForFunction(() =>
    [...document.querySelectorAll("audio")].some((clip) => !clip.paused && clip.currentTime > 0),
  );
const hasLoadedMaths = (page) =>
  page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => /typeset|math/.test(name)));

test("a dropped zip plays a picture, a clip and a formula on the board and a phone", async () => {
  const { on, host, click } = await openConsole();
  const files = {
    "quiz.csv": Buffer.from(TABLE),
    "italy.png": png({ width: 900, height: 600 }),
    "sounds/a.wav": wav({ seconds: 120 }),
  };
  await hand(host, "drop", "quiz.zip", "application/zip", zipSync(files));
  await host.getByText("3 questions to play").waitFor();
  await host.getByText("A formula on line 4 is not good TeX").waitFor();
  await hasPicture(host, 900);
  await click(/^Save$/);
  await click("In order");
  await host.getByRole("button", { name: "In order", pressed: true }).waitFor();
  await host.getByRole("link", { name: "Play", exact: true }).click();

  const board = await on.open("board", { size: SIZES.projector });
  await board.mouse.click(1, 1);
  const phone = await seatedPhone(on, "Ann", 1);
  on.must({ type: "new-game", players: PLAYERS, topUp: true });
  goTo(on, "ready");
  await board.locator('[data-step="ready"]').waitFor();
  const held = [];
  await board.route("**/picture", (request) => held.push(request), { times: 1 });
  on.must("show-question");
  await expect.poll(() => held.length, { timeout: 60_000 }).toBe(1);
  expect(on.runner.game().held).toBe(true);
  await held[0].continue();
  // The console passes over a click that comes straight after a step.
  await host.getByRole("button", { name: "Open buzzers" }).first().waitFor();
  await host.waitForTimeout(400);
  await click("Open buzzers");
  await board.locator('[data-step="buzzing"]').waitFor();
  const picture = board.getByRole("img", { name: "The question's picture" });
  expect(await picture.evaluate((image) => image.naturalWidth)).toBe(900);
  expect((await picture.boundingBox()).height).toBeGreaterThan(SIZES.projector.height / 3);
  await hasPicture(phone, 900);
  goTo(on, "picking");
  await phone.getByRole("button", { name: "Italy" }).waitFor();
  expect(await phone.evaluate(misfits)).toEqual([]);

  goTo(on, "buzzing");
  await plays(board);
  await phone.getByRole("button", { name: "Play the clip" }).tap();
  await plays(phone);
  on.must({ type: "button", seat: 2, button: "buzzer" });
  on.clock.advance(400);
  await board.waitForFunction(() => document.querySelector("audio").paused);
  const replay = () =>
    click("Play the clip again").then(() => board.locator("audio").evaluate((clip) => clip.paused));
  await expect.poll(replay, { timeout: 60_000, interval: 400 }).toBe(false);
  await plays(board);
  expect([await hasLoadedMaths(board), await hasLoadedMaths(phone)]).toEqual([false, false]);

  on.must("time-up");
  goTo(on, "revealed");
  goTo(on, "picking");
  for (const page of [board, phone, host]) {
    await page.locator("math msqrt mfrac").first().waitFor();
    await page.getByText(String.raw`\(\farc{1}{16}\)`).first().waitFor();
    expect(await page.locator("body").innerText()).toContain("of $1?");
    expect(await hasLoadedMaths(page)).toBe(true);
  }
  expect([await phone.evaluate(misfits), await axeFaults(board)]).toEqual([[], []]);
});

test("the editor keeps its work through Escape, takes a pasted picture and a dropped clip, and the console leaves a near miss to the host", async () => {
  const { on, host, click } = await openConsole();
  await host
    .getByRole("button", { name: "Type them in" })
    .evaluate((button) => [button.click(), button.click()]);
  await click("Add a question");
  await host.getByRole("textbox", { name: "Question", exact: true }).fill("Whose flag is this?");
  await host.keyboard.press("Escape");
  await host.getByText("This question is not saved yet.").waitFor();
  await host.keyboard.press("Escape");
  await hand(host, "drop", "notes.txt", "text/plain", "just words");
  await host
    .getByRole("alert")
    .getByText(/notes\.txt: .* Save it as PNG/)
    .waitFor();
  await hand(host, "paste", "image.png", "image/png", png());
  await hasPicture(host, 90);
  await hand(host, "drop", "anthem.wav", "audio/wav", wav());
  await host.getByRole("button", { name: "Remove the clip" }).waitFor();
  for (const [name, text] of [
    ["Right answer", "Italy"],
    ["Also accepted", "Italia\n"],
    ["Wrong answer 1", "Mexico"],
  ])
    await host.getByRole("textbox", { name }).fill(text);
  expect(await axeFaults(host)).toEqual([]);
  await click(/^Save$/);
  await host.getByText("Also accepted: Italia").waitFor();

  const [{ id: bank }, ...copies] = on.library.view().banks.filter(({ kind }) => kind === "saved");
  expect(copies).toEqual([]);
  on.must({ type: "choose-questions", banks: [bank] });
  on.must({ type: "new-game", players: PLAYERS, topUp: true });
  goTo(on, "buzzing");
  const { picture, audio } = on.game().question;
  const served = await Promise.all(
    [picture, audio].map(async (url) => Buffer.from((await on.show.media.shown(url)).bytes)),
  );
  expect(served).toEqual([png(), wav()]);

  on.must({ type: "button", seat: 2, button: "buzzer" });
  on.clock.advance(400);
  on.must({ type: "answer", seat: 2 });
  await host.getByRole("link", { name: "Play", exact: true }).click();
  await host.locator("#typed-answer").fill("Itely");
  await host.keyboard.press("Enter");
  await host.getByText("Near miss").waitFor();
  await expect
    .poll(async () => on.game().step === "picking" || click("Mark right"), { timeout: 60_000 })
    .toBe(true);
  expect([on.show.hostView().secret.verdict, on.game().question.choices]).toEqual([
    "right",
    ["Italy", "Mexico"],
  ]);
});
