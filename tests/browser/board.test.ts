import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { afterAll, afterEach, expect, test } from "vitest";
import { landOn, nextHop, push } from "../../scripts/screenshots/director.ts";
import { followViews } from "../../scripts/screenshots/viewer.ts";
import { openTheatre } from "../support/browser.ts";
import { goTo, toTheBoard } from "../support/stage.ts";

const theatre = await openTheatre(["board"]);
afterEach(theatre.clear);
afterAll(theatre.close);

/** Small, because the tests draw without a graphics card. */
const SIZE = { width: 480, height: 270 };

async function watch(on, { where = "/board?mute", before, ...options } = {}) {
  let drawn = async () => {};
  const page = await on.open(where, {
    size: SIZE,
    ...options,
    before(opening) {
      drawn = followViews(opening, on.show);
      return before?.(opening);
    },
  });
  await drawn();
  return { page, drawn };
}

async function atTheBoard() {
  const on = await theatre.stage();
  toTheBoard(on, [5, 6, 7]);
  return on;
}

const lit = (page) =>
  page.$$eval(".bb-square[data-lit]", (squares) => squares.map((one) => Number(one.dataset.square)));
const moving = (page) =>
  page.evaluate(() => document.getAnimations().filter((one) => one.playState === "running").length);
const isWhammy = (face) => face.kind === "whammy";

test("the page loads under 150 KB gzipped, all of it from the show", async () => {
  const on = await theatre.stage();
  const responses = [];
  const before = (page) => page.on("response", (response) => responses.push(response));
  const { page } = await watch(on, { before, reducedMotion: "reduce" });
  await page.evaluate(() => document.fonts.load('1em "Lilita One"'));
  const bodies = await Promise.all(responses.map((response) => response.body()));
  expect(responses.map((response) => response.url()).join()).toMatch(/\.js.*\.woff2/);
  expect([...new Set(responses.map((response) => new URL(response.url()).origin))]).toEqual([
    new URL(on.urls.board).origin,
  ]);
  expect(bodies.reduce((bytes, body) => bytes + gzipSync(body).length, 0)).toBeLessThan(150_000);
});

test("the light and the faces follow the spin, and no square flashes over three times a second", async () => {
  const on = await atTheBoard();
  const { page, drawn } = await watch(on);
  goTo(on, "spinning");
  await drawn();
  const { square, faces } = nextHop(on);
  await expect.poll(() => lit(page), { timeout: 60_000 }).toEqual([square]);
  expect(await page.$$eval(".bb-square", (all) => all.map((one) => Number(one.dataset.face)))).toEqual(faces);

  await page.evaluate(() => {
    window.changes = [];
    const note = () => window.changes.push(performance.now());
    new MutationObserver(note).observe(document.querySelector('[data-square="3"]'), {
      attributeFilter: ["data-lit"],
    });
  });
  for (let hop = 0; hop < 12 || (await page.evaluate(() => window.changes.length)) < 7; hop++) {
    on.show.hopped.send({ square: 3 + (hop % 2), faces });
    await sleep(100);
  }
  const changes = await page.evaluate(() => window.changes);
  const inASecond = changes.map((first) => changes.filter((at) => at >= first && at <= first + 1000).length);
  expect(Math.max(...inASecond)).toBeLessThanOrEqual(6);

  push(on, "stop", 1);
  await drawn();
  expect(await lit(page)).toEqual([on.game().spin.square]);
});

test("a move travels before its result is shown, and a reload goes straight to the result", async () => {
  const on = await atTheBoard();
  const { page, drawn } = await watch(on, { reducedMotion: "reduce" });
  goTo(on, "spinning");
  await drawn();
  await page.evaluate(() => {
    window.seen = new Set();
    const find = (selector) => document.querySelector(selector);
    const note = () =>
      window.seen.add(
        `${find(".bb-card").dataset.card} ${find("[data-stopped].bb-square")?.dataset.square} ${find(".bb-score").textContent}${find(".bb-traveller") ? " travelling" : ""}`,
      );
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });
  landOn(on, (face) => face.move === "big-bucks");
  await drawn();
  const score = `$${on.game().podiums[0].score.toLocaleString("en-US")}`;
  const seen = await page.evaluate(() => [...window.seen].filter((moment) => !moment.startsWith("spinning")));
  expect(seen).toEqual([
    "moving 12 $0",
    "moving 12 $0 travelling",
    expect.stringContaining(`win 4 ${score}`),
  ]);
  await page.reload();
  await page.waitForSelector('[data-step="landed"]');
  expect(await lit(page)).toEqual([4]);
});

test("Escape skips a Whammy's skit, and calm mode or reduced motion leaves its last picture", async () => {
  const on = await atTheBoard();
  const { page, drawn } = await watch(on);
  landOn(on, isWhammy);
  await drawn();
  const skit = () => page.$eval(".bb-skit", (root) => root.getAnimations({ subtree: true }).length);
  // Held at its start, the skit cannot end by itself, however slow the machine.
  await page.$eval(".bb-skit", (root) => {
    root.replaceChildren(...root.children);
    for (const animation of root.getAnimations({ subtree: true })) animation.pause();
  });
  expect(await skit()).toBeGreaterThan(2);
  await page.keyboard.press("Escape");
  expect(await skit()).toBe(0);

  expect(await moving(page)).toBeGreaterThan(0);
  on.must({ type: "settings", calm: true });
  await drawn();
  expect(await moving(page)).toBe(0);
  expect(await page.isVisible(".bb-skit .bb-whammy")).toBe(true);
  on.must({ type: "settings", calm: false });
  await drawn();
  expect(await moving(page)).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(() => moving(page), { timeout: 60_000 }).toBe(0);
});

test("sound starts at a click, follows the game, and stops when muted", async () => {
  const on = await atTheBoard();
  const before = (page) =>
    page.addInitScript(() => {
      window.notes = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        window.notes++;
        start.call(this, when);
      };
      // The test's own scripts count as clicks, so the page is made to start blocked, as on a projector.
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          this.suspend();
        }
      };
    });
  const { page, drawn } = await watch(on, { where: "board", before, reducedMotion: "reduce" });
  const notesAfter = async (command) => {
    await page.evaluate(() => Object.assign(window, { notes: 0 }).notes);
    on.must(command);
    await drawn();
    return page.evaluate(() => window.notes);
  };
  const hint = page.getByText("Click anywhere for sound");
  await hint.waitFor();
  expect(await notesAfter("pause")).toBe(0);
  await page.mouse.click(5, 5);
  await hint.waitFor({ state: "detached" });
  expect(await notesAfter("resume")).toBeGreaterThan(0);
  expect(await notesAfter({ type: "settings", muted: true })).toBe(0);
  expect(await notesAfter("pause")).toBe(0);
});

test("the overlay lets the stream through, and a lost connection is said", async () => {
  const on = await atTheBoard();
  const { page } = await watch(on, { where: "/board?overlay&mute", reducedMotion: "reduce" });
  const behindTheHost = await page.evaluate(() =>
    document.elementsFromPoint(innerWidth * 0.4, innerHeight * 0.3).map((element) => {
      const { backgroundColor, backgroundImage } = getComputedStyle(element);
      return `${backgroundColor} ${backgroundImage}`;
    }),
  );
  expect([...new Set(behindTheHost)]).toEqual(["rgba(0, 0, 0, 0) none"]);
  await on.server.close();
  await page.getByText("Connection lost").waitFor();
  expect(await page.textContent(".bb-side")).toContain("Ann");
});
