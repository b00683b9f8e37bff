import { afterAll, afterEach, expect, test } from "vitest";
import { CASTS } from "../../../scripts/screenshots/casts.ts";
import { seatAPhone } from "../../../scripts/screenshots/director.ts";
import { tour } from "../../../scripts/screenshots/tour.ts";
import { followViews } from "../../../scripts/screenshots/viewer.ts";
import { memoryDisk } from "../../../src/engine/store/disk.ts";
import { screenRig } from "../../../src/rig/screen-rig.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { signal } from "../../../src/system/signal.ts";
import { TABS } from "../../../src/web/console/tab-props.ts";
import { program as words } from "../../../src/words/en/program.ts";
import { axeFaults, clipped, openTheatre, SIZES } from "../../support/browser.ts";
import { consoleDriver, openConsole } from "../../support/console-driver.ts";
import { fakeClock } from "../../support/fake-clock.ts";
import { goTo, PLAYERS, toTheBoard } from "../../support/stage.ts";

const theatre = await openTheatre(["host"]);
afterEach(theatre.clear);
afterAll(theatre.close);

const onAPhone = { size: SIZES.phone, hasTouch: true };
const faultsOf = async (page) => [...(await clipped(page)), ...(await axeFaults(page))];

test("on a phone, with the longest texts, no state is clipped and the next step is in reach", async () => {
  const on = await theatre.stage({ questions: CASTS.hard.questions });
  await seatAPhone(on, CASTS.hard.names[0]);
  let drawn = async () => {};
  const page = await on.open("host", {
    ...onAPhone,
    before(opening) {
      drawn = followViews(opening, on.show);
    },
  });
  const withAxe = new Set(["judging", "picking", "spin-cut-short", "teams-and-a-computer"]);
  for (const state of tour(on, CASTS.hard)) {
    if (/^whammy-[2-9]/.test(state)) continue;
    await drawn();
    expect(await (withAxe.delete(state) ? faultsOf(page) : clipped(page)), state).toEqual([]);
    const { top, bottom } = await page.evaluate(() =>
      document.querySelector(".next-step").getBoundingClientRect().toJSON(),
    );
    expect(top > SIZES.phone.height / 2 && bottom <= SIZES.phone.height, state).toBe(true);
  }
  expect([...withAxe]).toEqual([]);
});

test("every tab and dialog fits a phone and passes axe", async () => {
  const { on, page, host } = await openConsole(theatre, {}, onAPhone);
  await page.getByLabel("Seat 2 is played by").selectOption("casual");
  expect(await page.getByLabel("Ruleset").locator("option").first().getAttribute("value")).toBe("tv");
  const tabs = await page.getByRole("navigation").getByRole("link").all();
  expect(tabs).toHaveLength(TABS.length);
  for (const tab of tabs.reverse()) {
    await tab.click();
    await page.locator("main :is(h2, button)").first().waitFor();
    expect(await faultsOf(page), await tab.innerText()).toEqual([]);
  }

  async function inDialog(name) {
    await host.ready();
    await host.button(name).click();
    await page.getByRole("dialog").waitFor();
    expect(await faultsOf(page), name).toEqual([]);
    await host.button("Close").click();
  }
  on.must({ type: "new-game", players: [...CASTS.hard.names] });
  goTo(on, "buzzing");
  await host.key("a");
  on.must({ type: "judge", right: true });
  for (const name of ["Overrule", "More", `Edit ${CASTS.hard.names[0]}`]) await inDialog(name);
  toTheBoard(on);
  for (const command of ["next", "pause"]) on.must(command);
  await inDialog("Enter the square");

  await host.button("More").click();
  await host.button("One screen").click();
  await page.locator(".bb-board").waitFor();
  expect(await axeFaults(page)).toEqual([]);
});

test("a lost Arduino, a stuck button, a full disk and a lost connection are each explained", async () => {
  const clock = fakeClock();
  const changed = signal();
  const screen = screenRig({ words, clock, random: seededRandom(1) });
  let status = { ...screen.status(), link: "connected", seen: true };
  const becomes = (change) => {
    status = { ...status, ...change };
    changed.send(status);
  };
  const disk = memoryDisk();
  const rig = { ...screen, status: () => status, onStatus: changed.listen };
  const { on, page, host } = await openConsole(theatre, { clock, rig, disk });
  on.must({ type: "new-game", players: PLAYERS });
  await host.shows("Arduino ready");

  for (const _ of ["the first time", "again"]) {
    becomes({ stuck: [{ seat: 2, button: "stop" }] });
    await host.shows("Seat 2's stop button is stuck down.");
    await host.button("Dismiss").click();
    await page.getByText("stuck down").waitFor({ state: "detached" });
    becomes({ stuck: [], link: "searching", seen: false, message: "No Arduino found." });
    await page.getByText("Arduino").waitFor({ state: "detached" });
    becomes({ link: "connected", seen: true });
  }

  becomes({ link: "lost", message: "The Arduino on ttyACM0 is gone." });
  await host.shows("The Arduino on ttyACM0 is gone.");
  await host.step(() => host.button("Carry on by keyboard").click());
  expect(on.game().paused).toBeNull();

  const full = () => {
    throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
  };
  Object.assign(disk, { append: full, write: full });
  await host.play("next");
  await host.shows("the promise that no game is lost is off");

  await on.server.close();
  await host.shows("The console has lost bigboard");
  expect(await faultsOf(page)).toEqual([]);
});

test("without the key the console asks for it, and its own code stays hidden until asked for", async () => {
  const on = await theatre.stage();
  const page = await on.open("/host", onAPhone);
  const host = consoleDriver(on, page);
  const field = page.getByLabel("Host key or address");
  await field.fill("not the key");
  await field.press("Enter");
  await host.shows("That key is not this show's.");
  expect(await faultsOf(page)).toEqual([]);
  await field.fill(` ${on.urls.host} `);
  await field.press("Enter");

  await page.getByRole("link", { name: "Settings" }).click();
  await host.button("Show the code").waitFor();
  expect(page.url() + (await page.content())).not.toContain(on.key);
  await host.button("Show the code").click();
  await page.getByRole("img", { name: "QR code that opens this console" }).waitFor();
  await host.shows(on.key);
});

test("the console prints black on white, without its frame", async () => {
  const { page } = await openConsole(theatre, {}, onAPhone);
  await page.getByRole("navigation").waitFor();
  await page.emulateMedia({ media: "print" });
  const inks = await page.evaluate(() => {
    const { color, backgroundColor } = getComputedStyle(document.body);
    return [color, backgroundColor];
  });
  expect(inks).toEqual(["rgb(0, 0, 0)", "rgb(255, 255, 255)"]);
  expect(await page.getByRole("navigation").isVisible()).toBe(false);
});
