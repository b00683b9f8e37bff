import { mkdirSync } from "node:fs";
import { firefox } from "playwright-core";
import { afterAll, afterEach, expect, test } from "vitest";
import { nextHop } from "../../scripts/screenshots/director.ts";
import { MAX_CREDIT_MS } from "../../src/features/phones/phone-clock.ts";
import { DOUBLE_TAP_MS } from "../../src/features/phones/podiums.ts";
import { shippedFile } from "../../src/system/package-root.ts";
import { clipped, openTheatre, SIZES } from "../support/browser.ts";
import { consoleDriver } from "../support/console-driver.ts";
import { until } from "../support/download.ts";
import { misplaced } from "../web/board/misplaced.ts";
import { button, misfits, showing } from "../web/podium/hands.ts";
import { needDebian } from "./programs.ts";

const PICTURES = shippedFile("reports", "firefox");

needDebian({ "firefox-esr": "/usr/bin/firefox-esr" });
// This channel drives an ordinary Firefox over WebDriver BiDi. With no names looked up, it calls nobody.
const theatre = await openTheatre(undefined, () =>
  firefox.launch({
    channel: "moz-firefox",
    executablePath: "/usr/bin/firefox-esr",
    firefoxUserPrefs: { "network.dns.disabled": true },
  }),
);
afterEach(theatre.clear);
afterAll(theatre.close);

async function joinedPhone(on, page) {
  const phone = await on.open(`/join?code=${on.show.publicView().join.code}`, { size: SIZES.phone });
  await phone.getByLabel("Your name").fill("Ann");
  await button(phone, "Join").click();
  await page.getByRole("link", { name: "Phones", exact: true }).click();
  await button(page, "Approve").click();
  await phone.getByRole("heading", { name: "Ann" }).waitFor();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  return phone;
}

test("the board, the console and a phone go through a whole game", async () => {
  console.log(`Firefox ${theatre.browser.version()}, with pictures in ${PICTURES}`);
  mkdirSync(PICTURES, { recursive: true });
  const on = await theatre.stage({ rules: "quick" });
  const board = await on.open("board", { size: SIZES.projector });
  const page = await on.open("host");
  const host = consoleDriver(on, page);
  const phone = await joinedPhone(on, page);

  const seen = new Set();
  async function look(step) {
    if (seen.has(step)) return;
    seen.add(step);
    const checks = {
      board: [board, () => board.evaluate(misplaced)],
      console: [page, () => clipped(page)],
      phone: [phone, () => phone.evaluate(misfits)],
    };
    for (const [name, [each, faults]] of Object.entries(checks)) {
      await expect.poll(faults, { timeout: 30_000, message: `the ${name} at ${step}` }).toEqual([]);
      await each.screenshot({ path: `${PICTURES}/${name}-${step}.png` });
    }
  }

  async function pressOnPhone(name) {
    const { window } = on.game();
    on.clock.advance(DOUBLE_TAP_MS);
    const heard = new Promise((resolve) => on.runner.pressed.listen(resolve));
    await button(phone, name).click();
    await heard;
    on.clock.advance(MAX_CREDIT_MS);
    await until(() => on.game().window !== window);
  }

  await look("waiting");
  await host.play({ type: "new-game" });
  for (let game = on.game(); game.step !== "over"; game = on.game()) {
    const { step, turn, spin } = game;
    if (step === "spinning") nextHop(on);
    await look(step);
    if (step === "buzzing") await pressOnPhone("Buzz!");
    else if (step === "answering") await host.play({ type: "judge", right: true });
    else if (step === "spinning" && turn === 1) await pressOnPhone("Stop!");
    else if (step === "deciding" && turn === 1)
      await host.step(() => button(phone, "Press your luck").click());
    else if (step === "moving") await host.play({ type: "move", square: spin.offer[0] });
    else if (step === "choosing") await host.play({ type: "choose", reward: "cash" });
    else await host.play("next");
  }
  await look("over");

  expect([...seen]).toEqual(expect.arrayContaining(["buzzing", "deciding", "spinning", "landed"]));
  const score = `$${on.game().players[0].score.toLocaleString("en-US")}`;
  await showing(phone, on.game().winners.includes(1) ? "won" : "over");
  for (const each of [board, page, phone]) await each.getByText(score).first().waitFor();
});
