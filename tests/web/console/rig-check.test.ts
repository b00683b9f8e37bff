import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, onTestFinished, test } from "vitest";
import { scoreLine } from "../../../src/protocol/score-line.ts";
import { openRig } from "../../../src/rig/open-rig.ts";
import { DEFAULT_RIG_FILE, readRigFile } from "../../../src/rig/rig-file.ts";
import { systemClock } from "../../../src/system/clock.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { program as words } from "../../../src/words/en/program.ts";
import { axeFaults, clipped, openTheatre, SIZES } from "../../support/browser.ts";
import { eventually } from "../../support/pty-board.ts";
import { PLAYERS } from "../../support/stage.ts";

const theatre = await openTheatre(["host", "rig"]);
const scratch = mkdtempSync(join(tmpdir(), "bigboard-bench-page-"));
afterEach(theatre.clear);
afterAll(() => theatre.close().finally(() => rmSync(scratch, { recursive: true })));

/** A buzz for each seat, and no time limit that a busy computer could run out. */
const SHORT_GAME = `format = 1
extends = "classroom"
seconds = { buzz = 60, answer = 60, pick = 60, spin = 60 }
round1.questions = 2
round2.questions = 1
`;

const COLOURS = { "#ff0000": "Red", "#00ff00": "Green", "#0000ff": "Blue" };

/** A person with the console in one window and the prop in another, who knows only what those two show. */
function builder(page, prop) {
  const lit = async () => {
    const colours = await prop
      .locator(".prop-led")
      .evaluateAll((leds) => leds.map((led) => led.dataset.colour));
    return colours.flatMap((colour, index) =>
      colour === "#000000" ? [] : [{ position: index + 1, colour }],
    );
  };
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  const asked = (name) => page.getByRole("heading", { name }).waitFor();
  return {
    asked,
    click,
    answer: (question, name) => asked(question).then(() => click(name)),
    async type(question, number) {
      await asked(question);
      await page.getByRole("spinbutton").fill(`${number}`);
      await page.keyboard.press("Enter");
    },
    sees: (wanted) => eventually(() => lit().then((leds) => wanted(leds) && leds)),
    press: (seat, button) => prop.getByRole("button", { name: `Seat ${seat}: ${button}` }).click(),
    async looksOver(page, name) {
      expect([name, await axeFaults(page), await clipped(page)]).toEqual([name, [], []]);
      if (process.env.BIGBOARD_PICTURES)
        await page.screenshot({ path: join(process.env.BIGBOARD_PICTURES, `${name}.png`), fullPage: true });
    },
  };
}

async function learnLeds(me, page) {
  const [{ colour }] = await me.sees(
    (leds) => leds.length === 18 && leds.every((led) => led.colour in COLOURS),
  );
  await me.answer("What colour are the LEDs?", COLOURS[colour]);
  const [next] = await me.sees((leds) => leds.length === 18 && leds.every((led) => led.colour !== colour));
  await me.answer("what colour are they now?", COLOURS[next.colour]);

  await me.type("How many LEDs", 24);
  await me.sees((leds) => leds.length === 2);
  await me.answer("first and the last", "Yes");
  const [first] = await me.sees((leds) => leds.length === 1);
  await me.asked("Which LED is lit?");
  await me.looksOver(page, "bench");
  await me.click(`Position ${first.position}`);
  const [second] = await me.sees((leds) => leds.length === 1 && leds[0].position !== first.position);
  await me.type("Which LED is lit now?", second.position);
  await me.answer("Does the light go clockwise", "Yes");

  await me.answer("each LED in turn", "Yes");
  await me.type("How bright", 25);
}

async function learnPodiums(me, page, prop) {
  for (const seat of [1, 2, 3]) {
    await prop.getByRole("img", { name: `Seat ${seat}'s lamp is lit` }).waitFor();
    await me.answer("Whose lamp is lit", `Seat ${seat}`);
  }
  await page.getByText("D10, seat 3's stop button, is stuck").waitFor();
  await me.press(1, "Buzzer");
  await page.getByRole("row", { name: /^Seat 2: Buzzer D3 Up 1 [\d.]+ ms/ }).waitFor();
  await me.looksOver(page, "bench-buttons");
  await page.setViewportSize(SIZES.phone);
  await me.looksOver(page, "bench-phone");
  await page.setViewportSize(SIZES.laptop);

  await me.click("Learn the pins");
  for (const seat of [1, 2, 3]) {
    for (const button of ["Buzzer", "Stop"]) {
      await me.asked(`Press seat ${seat}'s ${button}`);
      await me.press(seat, button);
    }
  }
  await me.click("Nothing happens");
  await page.getByText(/may be stuck.*D10/).waitFor();
  await me.click("Use the buzzer for both");
  await me.answer("Try each button", "They are all right");
}

/** Plays to the end on the prop's buttons. Gives who buzzed, and for each spin what was lit and what was awarded. */
async function playGame(on, me) {
  const [buzzes, spins] = [[], []];
  let [step, hops] = [null, 0];
  on.runner.hopped.listen(() => hops++);
  // As the ruling arrives, the ring still shows what the board latched.
  on.runner.changed.listen(() => {
    if (step === "spinning" && on.position().spin) {
      const { leds } = on.show.hostView().workshop.prop;
      const glow = ({ colour }) => Buffer.from(colour.slice(1), "hex").reduce((sum, level) => sum + level);
      const lit = leds.filter((led) => glow(led) === Math.max(...leds.map(glow))).map((led) => led.square);
      spins.push({ lit, awarded: [on.position().spin.stopped] });
    }
    step = on.position().step;
  });

  on.must({ type: "new-game", players: PLAYERS });
  while (step !== "over") {
    const { turn, spin, paused } = on.game();
    if (paused) on.must("resume");
    else if (step === "buzzing") {
      await eventually(() => step !== "buzzing" || me.press(buzzes.length + 1, "Buzzer"));
      buzzes.push(on.position().question.buzzer);
    } else if (step === "spinning") {
      hops = 0;
      await eventually(() => hops > 0);
      await me.press(turn, turn === 3 ? "Buzzer" : "Stop");
      await eventually(() => step !== "spinning");
    } else if (step === "answering") on.must({ type: "judge", text: "so they say", right: true });
    else if (step === "moving") on.must({ type: "move", seat: turn, square: spin.offer[0] });
    else if (step === "choosing") on.must({ type: "choose", seat: turn, reward: "cash" });
    else on.must("next");
  }
  return { buzzes, spins };
}

test("a miswired emulated rig goes through the bench page to a correct game", async () => {
  const [rules, rigFilePath] = [join(scratch, "short.toml"), join(scratch, "rig.toml")];
  writeFileSync(rules, SHORT_GAME);
  const clock = systemClock;
  const rig = await openRig({
    words,
    choice: "emulated",
    rigFile: DEFAULT_RIG_FILE,
    clock,
    random: seededRandom(1),
  });
  onTestFinished(rig.close);
  const on = await theatre.stage({ rig, clock, rules, prop: { rig, rigFilePath } });
  const [page, prop] = [await on.open("host"), await on.open("rig", { size: SIZES.tablet })];
  const me = builder(page, prop);

  await me.sees((leds) => leds.length > 0);
  await me.looksOver(prop, "emulated-rig");
  await prop.getByLabel("Miswire it").click();
  await page.getByRole("link", { name: "Bench" }).click();
  await me.click("Open the bench");
  await page.getByText("runs bigboard's firmware").waitFor();
  await me.click("Check the LEDs");
  await learnLeds(me, page);
  await learnPodiums(me, page, prop);
  await me.asked("Save this");
  await me.looksOver(page, "bench-save");
  await page.getByRole("button", { name: "Save", exact: true }).last().click();
  await me.answer("is saved", "Leave the bench");
  await me.asked("Check the prop");

  expect(readRigFile(words, rigFilePath)).toMatchObject({
    ring: { leds: 24, firstLed: 6, direction: "anticlockwise", colourOrder: "RGB", brightness: 25 },
    buzzers: ["D3", "D2", "D4"],
    stops: ["D8", "D9", "D4"],
  });
  await page.close();
  const { buzzes, spins } = await playGame(on, me);
  expect(buzzes).toEqual([1, 2, 3]);
  expect(spins.length).toBeGreaterThanOrEqual(9);
  expect(spins.map(({ lit }) => lit)).toEqual(spins.map(({ awarded }) => awarded));
});

test("the rig page shows six seats' scores, the piezo and an effect, and its buttons play", async () => {
  const rigFile = readRigFile(words, "hardware/wiring/stand-alone.toml");
  rigFile.effects = [{ ...rigFile.effects[0], cue: "spin", seconds: 600 }];
  const clock = systemClock;
  const rig = await openRig({ words, choice: "emulated", rigFile, clock, random: seededRandom(1) });
  onTestFinished(rig.close);
  const rules = join(scratch, "slow-prop.toml");
  writeFileSync(rules, 'format = 1\nextends = "prop"\nseconds.spin = 120');
  const on = await theatre.stage({
    rig,
    clock,
    rules,
    prop: { rig, rigFilePath: join(scratch, "six.toml") },
  });
  const prop = await on.open("rig");
  const me = builder(prop, prop);
  on.must({ type: "new-game", players: [..."ABCDEF"].map((name) => ({ name })) });
  while (on.game().step !== "spinning") on.must("next");
  await prop.getByText("The effect for spin is on").waitFor();
  await me.sees((leds) => leds.length >= 3);
  await me.looksOver(prop, "emulated-six");
  await me.press(on.game().turn, "Button");
  await eventually(() => on.game().step !== "spinning");
  // Not during the spin, whose next tick would cut the tune short.
  const fanfare = setInterval(() => rig.cue({ name: "winner", seat: 1 }), 400);
  await prop
    .getByText(/The piezo sounds \d+ Hz/)
    .waitFor()
    .finally(() => clearInterval(fanfare));
  const lines = on.position().players.map((player) => `The score display reads: ${scoreLine(player)}`);
  const read = () =>
    prop.locator(".prop-display").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  await eventually(async () => (await read()).join() === lines.join());
  expect(lines[5]).toMatch(/ 0\. 2\.0$/);
  const page = await on.open("host");
  await page.getByRole("link", { name: "Bench" }).click();
  on.must({ type: "bench-step", step: "extras" });
  await builder(page, prop).answer("Do you hear", "Yes");
  await page.getByRole("img", { name: "6-345678" }).waitFor();
  await me.looksOver(page, "bench-extras");
});
