import { afterAll, expect, test } from "vitest";
import { toPosition } from "../../../machines/game/advance.ts";
import { STEPS } from "../../../machines/rules/position.ts";
import { screenOf } from "../../../src/web/podium/screen-of.ts";
import { podiumPage } from "../../../src/words/en/podium-page.ts";
import { openTheatre, SIZES } from "../../support/browser.ts";
import { consoleDriver } from "../../support/console-driver.ts";
import { coveringPaths, GOALS, goalsOf } from "./coverage.ts";
import { QUESTIONS } from "./examples.ts";
import { isRefused, modelOf } from "./paths.ts";
import { production, SETTLE_MS } from "./production.ts";
import { leakedMarks } from "./shown.ts";

const theatre = await openTheatre(["board", "host", "join"]);
afterAll(theatre.close);

const SMALL = { size: { width: 960, height: 540 }, reducedMotion: "reduce" };
const HUNG_MS = 600_000;
const PATIENTLY = { timeout: 60_000, interval: 20 };
const textOf = (page, selector = "body") => page.locator(selector).textContent();

const caughtUp = (page, on, step) =>
  page.locator(`[data-seq="${on.runner.seq}"][data-step="${step}"]`).first().waitFor({ state: "attached" });

/** Waits for a page to follow the show, and checks what it draws. */
const DRAWN = {
  async board(page, { step, players, spin, question, questionIndex }, on) {
    await caughtUp(page, on, step);
    for (const { seat, name, score } of players) {
      const podium = () => textOf(page, `.bb-panel[data-seat="${seat}"]`);
      await expect.poll(podium, PATIENTLY).toContain(name);
      if (score > 0) await expect.poll(podium, PATIENTLY).toContain(score.toLocaleString("en"));
    }
    const text = await textOf(page);
    if (question) expect(text).toContain(QUESTIONS[questionIndex].question);
    if (["picking", "picked", "revealed"].includes(step)) {
      for (const choice of question.choices) expect(text).toContain(choice.text);
    }
    if (spin) {
      const face = spin.faces[spin.square - 1];
      await page.locator(`[data-square="${spin.square}"][data-face="${face}"][data-lit]`).waitFor();
    }
  },
  async console(page, { step, players, question, questionIndex }, on) {
    await caughtUp(page, on, step);
    for (const { seat, name, score } of players) {
      const podium = await textOf(page, `.console-podium[data-seat="${seat}"]`);
      for (const part of [name, score.toLocaleString("en")]) expect(podium).toContain(part);
    }
    if (step === "ready" || question) expect(await textOf(page)).toContain(QUESTIONS[questionIndex].answer);
  },
  async phone(page, { players: [{ name, score }] }, on) {
    const [{ id }] = on.show.hostView().phones.phones;
    const screen = screenOf(podiumPage, on.show.phoneView(id), 1);
    await page.locator(`main[data-seat="1"][data-screen="${screen.name}"]`).waitFor();
    for (const part of [name, score.toLocaleString("en")]) {
      await expect.poll(() => textOf(page, ".standing"), PATIENTLY).toContain(part);
    }
  },
};

async function takeSeatOne(on, page) {
  await page.getByRole("textbox").fill("Ann");
  await page.locator('button[type="submit"]').click();
  await page.locator('[data-screen="waiting"]').waitFor();
  on.must({ type: "seat-phone", phone: on.show.hostView().phones.phones[0].id, seat: 1 });
  // With a phone seated, a buzz is ruled on only after a wait.
  on.runner.pressed.listen(() => queueMicrotask(() => on.clock.advance(SETTLE_MS)));
}

test(
  "every state, through the console, the board and a phone in Chromium, with each page reloaded in each",
  async () => {
    const { edgePaths } = modelOf("tv");
    const isPlay = (path) =>
      path.steps.length === 2 &&
      !isRefused(path, path.steps[1]) &&
      !/CORRECT|TRIM/.test(path.steps[1].event.type);
    const restsIn = (path) => `rest in ${toPosition(path.state).step}`;
    const goals = [...GOALS.states, ...STEPS.map((step) => `rest in ${step}`)];
    const paths = coveringPaths(edgePaths.filter(isPlay), goals, (path) => [...goalsOf(path), restsIn(path)]);

    const on = await production({ build: theatre.stage });
    const received = [];
    const listen = (page) =>
      page.on("websocket", (socket) =>
        socket.on("framereceived", ({ payload }) => received.push(`${payload}`)),
      );
    const pages = {
      console: await on.open("host", SMALL),
      board: await on.open("/board?mute", { ...SMALL, before: listen }),
      phone: await on.open(on.show.publicView().join.url, { ...SMALL, size: SIZES.phone, before: listen }),
    };
    await takeSeatOne(on, pages.phone);
    const host = consoleDriver(on, pages.console);
    const hands = {
      awaitHop: ({ hop }) => on.clock.runUntil(() => on.lights.length > hop),
      press: (seat, button) => host.play({ type: "button", seat, button }),
    };

    async function look(position) {
      for (const [kind, page] of Object.entries(pages)) await DRAWN[kind](page, position, on);
      const answered = await (await fetch(new URL("/api/state", on.urls.board))).text();
      const markup = await Promise.all([pages.board.content(), pages.phone.content()]);
      const open = [...received.splice(0), answered, ...markup].join("\n");
      expect(open).not.toContain(on.key);
      return open;
    }

    const reloaded = new Set();
    async function check(position) {
      await look(position);
      if (reloaded.has(position.step)) return;
      reloaded.add(position.step);
      const { seq } = on.runner;
      await Promise.all(Object.values(pages).map((page) => page.reload()));
      expect(leakedMarks(await look(position), position)).toEqual([]);
      expect(on.runner.seq, "a reload changes nothing").toBe(seq);
    }

    const send = ({ window: _, ...command }) => host.play(command);
    for (const path of paths) await on.play(path, { hands, send, check });
    console.log(
      `${paths.length} paths in Chromium, with ${Object.keys(pages).join(", ")} reloaded in ${reloaded.size} steps`,
    );
    expect([...reloaded].sort()).toEqual([...STEPS].sort());
  },
  HUNG_MS,
);
