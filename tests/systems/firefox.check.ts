import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { nextHop } from "../../scripts/screenshots/director.ts";
import { MAX_CREDIT_MS } from "../../src/features/phones/phone-clock.ts";
import { DOUBLE_TAP_MS } from "../../src/features/phones/podiums.ts";
import { startServer } from "../../src/server/server.ts";
import { shippedFile } from "../../src/system/package-root.ts";
import { clipped, SIZES } from "../support/browser.ts";
import { until } from "../support/download.ts";
import { stage } from "../support/stage.ts";
import { misplaced } from "../web/board/misplaced.ts";
import { misfits } from "../web/podium/hands.ts";
import { launchFirefox } from "./firefox.ts";
import { needDebian } from "./programs.ts";

const PICTURES = shippedFile("reports", "firefox");
/** Longer than the pages stay deaf after a step, to guard against a double press. */
const BREATH_MS = 600;

needDebian({ "firefox-esr": "firefox-esr" });

async function showInFirefox() {
  const on = await stage({ rules: "quick" });
  const webRoot = shippedFile("dist", "web");
  const { urls, close } = await startServer({
    words: on.words,
    show: on.show,
    port: 0,
    bind: "127.0.0.1",
    webRoot,
  });
  onTestFinished(() => close().then(on.show.close));
  const firefox = await launchFirefox();
  console.log(`Firefox ${firefox.version}, with pictures in ${PICTURES}`);
  const board = await firefox.open(urls.board, SIZES.projector);
  const host = await firefox.open(urls.host, SIZES.laptop);
  const phone = await firefox.open(urls.join, SIZES.phone);
  return { on, board, host, phone, faults: firefox.faults };
}

test("the board, the console and a phone go through a whole game", async () => {
  const { on, board, host, phone, faults } = await showInFirefox();
  const seen = new Set();
  mkdirSync(PICTURES, { recursive: true });

  async function lookOnceAt(step) {
    if (seen.has(step)) return;
    seen.add(step);
    for (const [name, page, misdrawn] of [
      ["board", board, () => board.evaluate(misplaced)],
      ["console", host, () => clipped(host)],
      ["phone", phone, () => phone.evaluate(misfits)],
    ]) {
      // Text is fitted, and things slide into place, a moment after a view arrives.
      await expect.poll(misdrawn, { timeout: 30_000, message: `the ${name} at ${step}` }).toEqual([]);
      await page.screenshot(join(PICTURES, `${name}-${step}.png`));
    }
  }

  /** Does something on a page, and waits for the game to take a step. */
  async function play(gesture, afterPress = () => {}) {
    const before = on.game()?.window;
    on.clock.advance(DOUBLE_TAP_MS);
    const stopListening = on.runner.pressed.listen(() => setImmediate(afterPress));
    await gesture();
    await until(() => on.clock.advance(0) || on.game()?.window !== before);
    stopListening();
    await host.find(`[data-seq="${on.show.publicView().seq}"]`);
    await sleep(BREATH_MS);
  }
  const onPhone = (text) =>
    play(
      () => phone.click("button", text),
      () => on.clock.advance(MAX_CREDIT_MS),
    );

  await board.click("body");
  await phone.click("label", "Your name");
  await phone.type("Ann");
  await phone.click("button", "Join");
  await host.click("a", "Phones");
  await host.click("button", "Approve");
  await phone.find("h1", "Ann");
  await host.click("a", "Play");
  await lookOnceAt("waiting");
  await play(() => host.click(".next-step"));

  for (let game = on.game(); game.step !== "over"; game = on.game()) {
    const { step, turn } = game;
    if (step === "spinning") nextHop(on);
    await lookOnceAt(step);
    if (step === "buzzing") await onPhone("Buzz!");
    else if (step === "spinning" && turn === 1) await onPhone("Stop!");
    else if (step === "deciding" && turn === 1) await onPhone("Press your luck");
    else if (step === "moving") await play(() => host.click("button", "Square "));
    else if (step === "choosing") await play(() => host.click("button", "Take the cash"));
    else await play(() => host.type(" "));
  }
  await lookOnceAt("over");

  expect([...seen]).toEqual(expect.arrayContaining(["buzzing", "deciding", "spinning", "landed"]));
  const score = `$${on.game().players[0].score.toLocaleString("en-US")}`;
  for (const page of [board, host, phone]) await page.find("main", score);
  expect(faults).toEqual([]);
});
