import { join } from "node:path";
import { afterAll, afterEach, expect, test } from "vitest";
import { openLibrary } from "../../../src/features/library/library.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { amountText } from "../../../src/words/amounts.ts";
import { consolePage } from "../../../src/words/en/console-page.ts";
import { program } from "../../../src/words/en/program.ts";
import { openTheatre } from "../../support/browser.ts";
import { consoleDriver, openConsole } from "../../support/console-driver.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { goTo, landOn, PLAYERS, toTheBoard } from "../../support/stage.ts";

const theatre = await openTheatre(["host"]);
afterEach(theatre.clear);
afterAll(theatre.close);

const STOP_KEYS = ["z", "b", "m"];

async function atStep(step) {
  const opened = await openConsole(theatre, {}, { reducedMotion: "reduce" });
  opened.on.must({ type: "new-game", players: PLAYERS });
  goTo(opened.on, step);
  return opened;
}

test("a whole game is played by keyboard alone, and its winner is filled in for the next", async () => {
  const { on, page, host } = await openConsole(theatre);
  const { keyboard } = page;
  const spins = () => on.game().podiums.map(({ earned }) => earned);
  const spaceTo = async (step) => {
    while (on.game().step !== step) await host.key("Space");
  };
  const rightChoice = () => on.position().question.choices.findIndex(({ right }) => right);

  await host.ready();
  while (!(await page.getByLabel("Seat 1 name").evaluate((field) => field.matches(":focus"))))
    await keyboard.press("Tab");
  await keyboard.type("Ann Lee\nBo\nCy");
  await host.key("Enter");
  expect(on.game().podiums.map(({ name }) => name)).toEqual(["Ann Lee", "Bo", "Cy"]);

  await spaceTo("buzzing");
  await host.key("g");
  await host.key("Space");
  await host.key("Space");
  await host.key("q");
  await host.key("o");
  await host.key("Space");
  expect(spins()).toEqual([1, 3, 0]);
  await host.shows("It's right r0r! That's 1 spin for Ann Lee and 3 spins for Bo.");

  await spaceTo("buzzing");
  await host.key("a");
  await host.key("Space");
  await keyboard.type("/a big guess");
  await host.key("Enter");
  expect(on.game().question.choices[0]).toBe("a big guess");
  await host.key("iop"[rightChoice()]);
  await spaceTo("revealed");
  expect(spins()).toEqual([1, 3, 1]);

  await spaceTo("buzzing");
  await host.key("l");
  await host.key("Space");
  await host.key("3");
  expect(on.position().question).toMatchObject({
    verdict: "wrong",
    choices: [{ text: "wrong y2y" }, {}, {}],
  });

  await spaceTo("deciding");
  await host.key("2");
  expect(on.game().podiums[1].passed).toBe(1);
  while (on.game().step !== "over") {
    const { step, turn } = on.game();
    if (step === "spinning") on.clock.advance(500);
    await host.key({ spinning: STOP_KEYS[turn - 1], moving: "1" }[step] ?? "Space");
  }

  const { winners, podiums } = on.game();
  expect(winners).toHaveLength(1);
  const { name, score, seat } = podiums[winners[0] - 1];
  await host.shows(`Our winner, with ${amountText(consolePage, score, "$")}, is ${name}!`);
  await host.shows("Ann Lee passed 1 spin to Bo");
  await host.ready();
  await keyboard.press("Space");
  await host.shows("Champion, 1 win");
  const filledIn = await Promise.all(
    [1, 2, 3].map((each) => page.getByLabel(`Seat ${each} name`).inputValue()),
  );
  expect(filledIn).toEqual(["", "", ""].with(seat - 1, name));
  await host.key("Space");
  expect(on.game().podiums[seat - 1].reign).toEqual({ wins: 1, total: score });
});

test("a double press, a double click and a held key each take one step", async () => {
  const { on, page, host } = await atStep("intro");
  /** A pause is never held back, so once it lands every press before it has been dealt with. */
  const restingStep = async () => {
    await page.keyboard.press("0");
    await host.until(() => on.game().paused);
    on.must("resume");
    return on.game().step;
  };

  await host.key("Space");
  await page.keyboard.press("Space");
  expect(await restingStep()).toBe("ready");

  await host.step(() => host.button("Show question").dblclick());
  await host.button("Open buzzers").click();
  expect(await restingStep()).toBe("reading");

  await host.step(() => page.keyboard.down("Space"));
  await host.ready();
  await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  expect(await restingStep()).toBe("buzzing");

  // The host was already reaching for "Nobody buzzed".
  await host.key("a");
  await page.keyboard.press("Space");
  expect(await restingStep()).toBe("answering");
});

test("the space bar stays the next step after a click, but presses a control reached with Tab", async () => {
  const { on, page, host } = await atStep("reading");
  await host.play("undo");
  expect(on.game().step).toBe("ready");
  await host.key("Space");
  expect(on.game().step).toBe("reading");
  await page.keyboard.press("Tab");
  await host.key("Space");
  expect(on.game().paused).toBe("host");
  await host.key("Control+z");
  expect(on.game().step).toBe("ready");
  await host.key("Control+Shift+z");
  expect(on.game().step).toBe("reading");
});

test("the host replaces a question, overrules, renames and corrects", async () => {
  const { on, page, host } = await atStep("buzzing");
  await host.play("replace-question");
  await host.shows("Question q1q?");
  goTo(on, "buzzing");
  await host.play({ type: "button", seat: 1, button: "buzzer" });
  await host.play({ type: "judge", text: "a synonym" });
  await host.shows("Ann is wrong");
  await host.play({ type: "judge", text: "a synonym", right: true });
  await host.shows("Ann is right");
  await host.play({ type: "pick", seat: 3, choice: 2 });
  await host.shows("Picked 2");

  await host.play({ type: "correct", seat: 2, score: 900, whammies: 2, name: "<b>Bea</b>" });
  expect(on.game().podiums[1]).toMatchObject({ name: "<b>Bea</b>", score: 900, whammies: 2, earned: 0 });
  await host.shows("Correction for <b>Bea</b>: Score set to 900, Whammies set to 2");

  await host.button("Edit Cy").click();
  await page.getByLabel("Passed spins").fill("3");
  await host.button("Save").click();
  await host.shows("Passed spins exist only during a board half.");
  expect(await page.getByLabel("Passed spins").inputValue()).toBe("3");
});

test("after a spin is cut short the host enters what the room saw, move and all", async () => {
  const { on, host } = await openConsole(theatre);
  toTheBoard(on);
  await host.play("press");
  await host.play("pause");
  await host.play({ type: "enter-stop", square: 1, face: 3, others: [{ square: 2, face: 2 }] });
  await host.play("resume");
  await host.play({ type: "move", square: 2 });
  await host.shows("Move One: $750! Ann now has $750.");
  on.must("next");
  landOn(on, 3, 3);
  await host.shows("That's number 1 for Ann.");
});

test("set-up seats a computer and tops up a small bank, and the space bar leaves the computer its turn", async () => {
  const folder = scratchFolder({
    "two.csv": "question,answer,wrong,wrong\nTwo and two?,4,3,5\nTen less one?,9,8,7\n",
  });
  const library = await openLibrary({
    words: program,
    dataDir: null,
    files: [join(folder, "two.csv")],
    random: seededRandom(1),
  });
  const { on, page, host } = await openConsole(theatre, { library });
  await host.shows("These rules ask 8 questions, and 2 are in play.");
  await page.getByLabel("Ruleset").selectOption("classroom");
  await host.shows("These rules ask 12 questions");
  await page.getByLabel("Seat 1 is played by").selectOption("expert");
  await page.getByLabel("Right answers").fill("0.9");
  await page.getByLabel("Buzzes after").fill("4000");
  await page.getByLabel("Top up to").click();
  await host.step(() => host.button("Top up and start").click());
  const { header } = on.runner.game();
  expect(header.rules.name).toBe("classroom");
  expect(header.seats.map(({ computer }) => computer)).toEqual([
    { level: "expert", accuracy: 0.9, buzzMs: 4000 },
    null,
    null,
  ]);

  goTo(on, "tally");
  on.must({ type: "correct", seat: 1, earned: 1 });
  on.must("next");
  expect(await host.button("Waiting for Bolt").isDisabled()).toBe(true);
});

test("practice uses the players' keys, gives the margin, and starts no game", async () => {
  const { on, page, host } = await openConsole(theatre);
  await host.ready();
  await host.button("Practice buzz").click();
  await host.shows("Let's try the buzzers");
  on.runner.press({ seat: 3, button: "buzzer", at: on.clock.now() + 1 });
  on.runner.press({ seat: 1, button: "buzzer", at: on.clock.now() + 13 });
  on.clock.advance(1000);
  await host.shows("Seat 3 beat Seat 1 by 12 ms.");
  await host.ready();
  await host.button("Practice spin for Seat 2").click();
  await host.shows("stop it when you like");
  await page.keyboard.press("b");
  await host.until(() => on.show.publicView().practice.stop);
  await host.shows("That would have been");
  expect(on.game()).toBeNull();
});

test("with auto-host on, one key starts the next game", async () => {
  const { on, page, host } = await atStep("over");
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByLabel("Auto-host").click();
  await host.until(() => on.show.publicView().settings.autoHost);
  await page.getByRole("link", { name: "Play" }).click();
  await host.shows("Auto-host is on");
  await host.key("Space");
  expect(on.game().step).toBe("intro");
});

test("one-screen mode never holds an answer, a verdict, a pick or the key before its time", async () => {
  const { on, page, host } = await atStep("ready");
  /** Everything that has been in the page since the last call, however briefly. */
  const seen = () => page.evaluate(() => window.drawn.splice(0).join() + document.body.innerHTML);
  const record = () => {
    window.drawn = [];
    const watched = { subtree: true, childList: true, attributes: true, characterData: true };
    const textOf = (node) => node.outerHTML ?? node.textContent;
    const newIn = ({ type, target, addedNodes, attributeName }) =>
      type === "childList"
        ? [...addedNodes].map(textOf)
        : (target.getAttribute?.(attributeName) ?? target.data);
    new MutationObserver((changes) => window.drawn.push(changes.map(newIn).join())).observe(
      document,
      watched,
    );
  };
  const SECRETS = /r\d+r|[xyz]\d+[xyz]|is right|is wrong|Right answer|Picked \d/;
  await host.shows("right r0r");
  await host.button("More").click();
  await host.button("One screen").click();
  await page.addInitScript(record);
  await page.reload();

  await host.caughtUp();
  expect(await seen()).not.toMatch(/q0q/);
  for (const key of ["Space", "Space", "a", "Space"]) await host.key(key);
  expect(await seen()).toMatch(/q0q/);
  await page.reload();
  await host.caughtUp();
  expect(await seen()).not.toMatch(SECRETS);

  /** The page while the others pick, but for the words of the choices and the order of attributes. */
  async function afterJudging(typed, pickKey) {
    await page.keyboard.type(typed);
    await host.key("Enter");
    await host.key(pickKey);
    const markup = await page.locator(".one-screen").innerHTML();
    const tags = markup.replace(/(right|wrong) \w0\w| style="[^"]*"|data-seq="\d+"/g, "").split("><");
    return [on.position().question.verdict, tags.map((tag) => tag.split(" ").sort().join(" "))];
  }
  const [right, whenRight] = await afterJudging("Right R0R", "r");
  while (on.game().step !== "judging") await host.key("Control+z");
  const [wrong, whenWrong] = await afterJudging("wrong x0x", "y");
  expect([right, wrong]).toEqual(["right", "wrong"]);
  expect(whenRight).toEqual(whenWrong);

  await host.button("More").click();
  await host.button("Settings").click();
  await host.shows("Keys and gamepads");
  expect(await host.button("Show the code").count()).toBe(0);
  expect(page.url() + (await seen())).not.toContain(on.key);
  await page.keyboard.press("Escape");

  await host.button("More").click();
  await host.button("Leave one-screen mode").click();
  await host.shows("Is this screen off the projector?");
  expect(await seen()).not.toMatch(/is wrong|Picked \d/);
  await host.button("Show the full console").click();
  await host.shows("Ann is wrong");
  expect(await seen()).toMatch(SECRETS);
});

/** One gamepad that the test can press, in place of the browser's own. */
function plugInGamepad() {
  const pad = {
    index: 0,
    timestamp: 0,
    axes: [0, -1],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  };
  let sampled = () => {};
  navigator.getGamepads = () => {
    sampled();
    return [pad, null];
  };
  const sample = () =>
    new Promise((resolve) => {
      sampled = resolve;
    });
  window.tapPad = async (number) => {
    for (const pressed of [true, true, false]) {
      pad.buttons[number].pressed = pressed;
      await sample();
    }
  };
}

test("remapped keys outlast a reload, and one gamepad button is a seat's buzzer and stop", async () => {
  const on = await theatre.stage();
  const page = await on.open("host", { before: (opening) => opening.addInitScript(plugInGamepad) });
  const host = consoleDriver(on, page);
  const tap = (number) => page.evaluate((which) => window.tapPad(which), number);
  const box = (name) => page.getByRole("button", { name });
  await page.getByRole("link", { name: "Settings" }).click();
  await host.shows("1 gamepad connected.");
  await box("Host next step").click();
  await page.keyboard.press("PageDown");
  await box("Seat 2 buzzer").click();
  await page.keyboard.press("a");
  await host.shows("A was in use. Choose something else for: Seat 1, Buzzer.");
  for (const name of ["Seat 3 buzzer", "Seat 3 stop"]) {
    await box(name).click();
    await tap(7);
  }
  await host.button("Seat 3 Stop M Pad 1 button 8").waitFor();
  await page.getByRole("link", { name: "Play" }).click();
  await page.reload();

  await host.key("PageDown");
  goTo(on, "buzzing");
  await host.key("a");
  expect(on.game().question.buzzer).toBe(2);
  on.must("time-up");
  await host.step(() => tap(15));
  expect(on.position().question.picks).toEqual([{ seat: 1, choice: 3 }]);
  goTo(on, "buzzing");
  const presses = [];
  on.runner.pressed.listen(({ seat, button }) => presses.push([seat, button]));
  await host.step(() => tap(7));
  toTheBoard(on, [0, 0, 1]);
  on.must("next");
  await host.step(() => tap(7));
  expect(presses).toEqual([
    [3, "buzzer"],
    [3, "stop"],
  ]);
});
