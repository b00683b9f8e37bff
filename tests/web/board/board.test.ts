import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { afterAll, afterEach, expect, test } from "vitest";
import { CASTS } from "../../../scripts/screenshots/casts.ts";
import { landOn, nextHop, push, seatAPhone } from "../../../scripts/screenshots/director.ts";
import { tour } from "../../../scripts/screenshots/tour.ts";
import { followViews } from "../../../scripts/screenshots/viewer.ts";
import { axeFaults, openTheatre, SIZES } from "../../support/browser.ts";
import { goTo, toTheBoard } from "../../support/stage.ts";
import { misplaced } from "./misplaced.ts";

const theatre = await openTheatre(["board"]);
afterEach(theatre.clear);
afterAll(theatre.close);

/** With no graphics card, painting is most of the cost. Layout and animation go on without it. */
const paint = (page, painted) =>
  page.evaluate((opacity) => Object.assign(document.body.style, { opacity }).opacity, Number(painted));

async function watch(on, { where = "/board?mute", before, ...options } = {}) {
  let drawn = async () => {};
  const page = await on.open(where, {
    ...options,
    before(opening) {
      drawn = followViews(opening, on.show);
      return before?.(opening);
    },
  });
  await paint(page, false);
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

test("the light follows a spin within three flashes a second, and a move travels before its result", async () => {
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

  await page.evaluate(() => {
    window.seen = new Set();
    const find = (selector) => document.querySelector(selector);
    const note = () =>
      window.seen.add(
        `${find(".bb-card").dataset.card} ${find("[data-stopped].bb-square")?.dataset.square} ${find(".bb-score").textContent}${find(".bb-traveller") ? " travelling" : ""}`,
      );
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });
  for (let hop = nextHop(on); hop.square !== 12 || hop.faces[11] !== 3; ) hop = nextHop(on);
  push(on, "stop", 1);
  await page.waitForSelector('[data-step="landed"]');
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

test("the page is under 150 KB gzipped, lets a stream through as an overlay, and tells of a lost connection", async () => {
  const on = await atTheBoard();
  const responses = [];
  const before = (page) => page.on("response", (response) => responses.push(response));
  const { page } = await watch(on, { where: "/board?overlay&mute", before });
  await page.evaluate(() => document.fonts.load('1em "Lilita One"'));
  const bodies = await Promise.all(responses.map((response) => response.body()));
  expect(responses.map((response) => response.url()).join()).toMatch(/\.js.*\.woff2/);
  expect([...new Set(responses.map((response) => new URL(response.url()).origin))]).toEqual([
    new URL(on.urls.board).origin,
  ]);
  expect(bodies.reduce((bytes, body) => bytes + gzipSync(body).length, 0)).toBeLessThan(150_000);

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

const { hard } = CASTS;
const [longName, arabic, japanese] = hard.names;

/** What the centre must say. */
const SAYS = {
  attract: ["Scan to play"],
  "practice-buzzed": ["Practice", "Seat 2"],
  reading: [hard.questions[0].question],
  "answering-close-buzz": [longName, "12 ms", arabic],
  "answering-tie": ["dead heat", hard.questions[2].question],
  "picking-with-the-join-code": [hard.questions[0].answer],
  picking: [hard.questions[0].answer],
  paused: ["Paused"],
  "no-host-answering": [hard.questions[3].question, "<script>alert(2)</script>", "<u>HTML</u>", "&amp;"],
  spinning: ["$1,234,567 at stake"],
  "move-one": ["Move One"],
  "no-host-deciding": ["Stop button", "Buzzer"],
  passed: [longName, "passes", arabic],
  "round-over": ["End of round 1", "$9,876,543", japanese],
  "big-win": ["Big win!", "$5,000"],
  out: ["Four Whammies"],
  "last-player": ["stop and win"],
  "champion-retires": ["Retires", "$75,000"],
  "teams-and-a-computer": ["Captain"],
  "whammy-1": ["loses 1,234,567 points"],
  "chat-payout": ["98.76 mBTC"],
  "no-winner": ["No winner"],
  "joint-champions": ["Joint champions", longName, arabic, japanese],
  "no-host-attract": ["Press any button"],
};
const AXE_STATES = ["no-host-attract", "revealed", "out"];

test("every state fits three screens with the longest text, says what it should, and passes axe", async () => {
  expect([longName.length, hard.questions[0].question.length]).toEqual([40, 400]);
  const on = await theatre.stage({ questions: hard.questions });
  await seatAPhone(on, longName);
  const sizes = [SIZES.projector, SIZES.tablet, SIZES.phone];
  const screens = await Promise.all(
    sizes.map(async (size) => ({ size, ...(await watch(on, { size, reducedMotion: "reduce" })) })),
  );
  const { page } = screens[1];
  const faults = [];
  const states = [];
  for (const state of tour(on, hard)) {
    if (/^whammy-[^15]/.test(state)) continue;
    states.push(state);
    await Promise.all(
      screens.map(async ({ page, size, drawn }) => {
        await drawn();
        faults.push(
          ...(await page.evaluate(misplaced)).map((fault) => `${state} at ${size.width}: ${fault}`),
        );
      }),
    );
    for (const words of SAYS[state] ?? [])
      expect.soft(await page.textContent(".bb-card"), state).toContain(words);
    if (state === "no-host-answering")
      expect(await page.locator("body :is(img, script, u, i)").count()).toBe(0);
    if (AXE_STATES.includes(state)) {
      await paint(page, true);
      faults.push(...(await axeFaults(page)));
      await paint(page, false);
    }
  }
  expect(faults).toEqual([]);
  expect(states).toEqual(expect.arrayContaining([...Object.keys(SAYS), ...AXE_STATES]));
}, 600_000);

test("one, two and six seats fit beside the board, under it and on a stream's strips", async () => {
  const faults = [];
  const before = (page) =>
    page.addInitScript(() => {
      navigator.wakeLock.request = async () => Object.assign(window, { locks: (window.locks ?? 0) + 1 });
    });
  const on = await theatre.stage({ questions: CASTS.six.questions });
  const screens = await Promise.all(
    [
      { size: SIZES.projector, before },
      { size: SIZES.tablet },
      { size: SIZES.projector, where: "/board?overlay=scores,question" },
    ].map((options) => watch(on, { ...options, reducedMotion: "reduce" })),
  );
  const [{ page: board }, , { page: strips }] = screens;
  for (const cast of [CASTS.one, CASTS.two, CASTS.six]) {
    for (const state of tour(on, cast)) {
      if (!(cast === CASTS.six ? /^(revealed|round-over|winners|defending)$/ : /revealed/).test(state))
        continue;
      const where = `${cast.names.length} seats, ${state}`;
      for (const { page, drawn } of screens) {
        await drawn();
        faults.push(...(await page.evaluate(misplaced)).map((fault) => `${where}: ${fault}`));
      }
      if (state === "defending")
        expect(await board.textContent(".bb-podium-billing")).toMatch(/Champion.*\$\d,\d{3}/);
      if (state !== "revealed") continue;
      expect(await board.locator(".bb-panel").count(), where).toBe(
        cast === CASTS.one ? 3 : cast.names.length,
      );
      for (const text of [...cast.names, cast.questions[0].question])
        expect(await strips.textContent("main")).toContain(text);
      expect((await strips.locator(".bb-question-strip").boundingBox()).y).toBeGreaterThan(1080 * 0.6);
      if (cast !== CASTS.six) continue;
      const marks = await board.$$eval(".bb-podium-head", (heads) =>
        heads.flatMap((head) => [
          getComputedStyle(head).backgroundColor,
          head.querySelector("path").getAttribute("d"),
        ]),
      );
      expect(new Set(marks).size).toBe(12);
    }
  }
  expect(faults).toEqual([]);
  expect(await strips.$eval(".bb-board", (root) => getComputedStyle(root).backgroundColor)).toBe(
    "rgba(0, 0, 0, 0)",
  );

  // A browser drops the wake lock when the page is hidden.
  await board.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  expect(await board.evaluate(() => window.locks)).toBe(2);
});
