import { DEFAULT_BINDINGS } from "../../src/web/console/buttons/bindings.ts";

const FIELD_LABELS = { score: "Score", earned: "Earned spins", passed: "Passed spins", whammies: "Whammies" };
const POLL_MS = 8;
const GIVE_UP_MS = 60_000;

/** Longer than the console stays deaf after a step, to guard against a double press. */
const PAUSE_FOR_BREATH_MS = 1000;

/** Runs in the page. It stops the page's clock and moves it on, so that no test sleeps through the guard. */
async function catchUp({ wanted, skipMs }) {
  await new Promise((resolve) => {
    const look = () => {
      if (!(Number(document.querySelector("[data-seq]")?.dataset.seq) >= wanted)) return;
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ["data-seq"] });
    look();
  });
  const now = performance.now() + skipMs;
  if (skipMs > 0) performance.now = () => now;
}

/**
 * Works the console as a host does, by its controls' accessible names and its default keys.
 * `on` is a show from `theatre.stage()`, and `page` its console.
 */
export function consoleDriver(on, page) {
  const seq = () => on.show.publicView().seq;
  const nameOf = (seat) => on.game().podiums[seat - 1].name;
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  const dialog = page.getByRole("dialog");
  const nextStep = page.locator(".next-step");

  /** Waits until the page shows the game as it stands. */
  const caughtUp = () => page.evaluate(catchUp, { wanted: seq(), skipMs: 0 });
  /** As `caughtUp`, and the console is listening again. */
  const ready = () => page.evaluate(catchUp, { wanted: seq(), skipMs: PAUSE_FOR_BREATH_MS });

  /** On a fake clock, a press is ruled on by a timer that is due at once. */
  async function until(done) {
    for (const start = Date.now(); !done(); on.clock.advance?.(0)) {
      if (Date.now() - start > GIVE_UP_MS) {
        throw new Error(`The console did nothing. It shows:\n${await page.locator("body").innerText()}`);
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  /** Does something on the page that must change the game, and waits until the page shows the change. */
  async function step(gesture) {
    await ready();
    const before = seq();
    await gesture();
    await until(() => seq() > before);
    await caughtUp();
  }

  async function edit({ seat, name, ...fields }) {
    await button(`Edit ${nameOf(seat)}`).click();
    if (name) await dialog.getByLabel("Name").fill(name);
    for (const [field, value] of Object.entries(fields))
      await dialog.getByLabel(FIELD_LABELS[field]).fill(`${value}`);
    await button("Save").click();
    await dialog.waitFor({ state: "detached" });
  }

  async function judge({ text, right }) {
    if (on.game().step === "answering") await step(() => nextStep.click());
    await ready();
    const overruling = on.game().step !== "judging";
    if (overruling) await button("Overrule").click();
    await page.getByLabel("What they said").fill(text ?? on.show.hostView().secret.question.answer);
    await button(right === undefined ? "Judge it" : right ? "Mark right" : "Mark wrong").click();
    if (overruling) await dialog.waitFor({ state: "detached" });
  }

  const click = (name) => () => button(name).click();
  const next = () => nextStep.click();

  /** How a host gives each command. */
  const gestures = {
    async "new-game"({ players = [], rules }) {
      if (on.game()) await click("Next game")();
      for (const [index, name] of players.entries())
        await page.getByLabel(`Seat ${index + 1} name`).fill(name);
      if (rules) await page.getByLabel("Ruleset").selectOption(rules);
      await ready();
      await next();
    },
    next,
    "show-question": click("Show question"),
    "open-buzzers": click("Open buzzers"),
    async "replace-question"() {
      await click("More")();
      await button("Replace question", dialog).click();
      await dialog.waitFor({ state: "detached" });
    },
    button: ({ seat, button: which }) => page.keyboard.press(DEFAULT_BINDINGS.keys[`seat${seat}-${which}`]),
    answer: click("Answer given"),
    judge: ({ text, right }) => judge({ text, right }),
    pick: ({ seat, choice }) => button(`${nameOf(seat)} picks ${choice}`).click(),
    "time-up": () => (on.game().step === "answering" ? click("No answer")() : next()),
    reveal: click("Reveal answer"),
    press: click("Press your luck"),
    pass: ({ to = on.game().decision.passTo[0] }) => button(`Pass to ${nameOf(to)}`).click(),
    "walk-away": click("Stop and win"),
    move: ({ square }) => page.getByRole("button", { name: new RegExp(`^Square ${square}\\b`) }).click(),
    choose: ({ reward }) => button(reward === "cash" ? "Take the cash" : "Lose a Whammy").click(),
    async "enter-stop"({ square, face, others = [] }) {
      await click("Enter the square")();
      await dialog.getByRole("combobox", { name: /^Square/ }).selectOption(`${square}`);
      await dialog.getByRole("combobox", { name: "Face shown" }).selectOption(`${face}`);
      for (const other of others) {
        const field = dialog.getByRole("combobox", {
          name: new RegExp(`^Face on square ${other.square}\\b`),
        });
        if ((await field.count()) > 0) await field.selectOption(`${other.face}`);
      }
      await click("Enter it")();
    },
    pause: click("Pause"),
    resume: next,
    undo: click("Undo"),
    redo: click("Redo"),
    rename: edit,
    correct: edit,
  };

  return {
    button,
    caughtUp,
    ready,
    until,
    step,
    /** Waits for a text to be on the page. */
    shows: (text) => page.getByText(text).first().waitFor(),
    /** Presses a key that must change the game. */
    key: (key) => step(() => page.keyboard.press(key)),
    /** Gives a game command through the full console's controls: `play("next")`, `play({type: "pass", to: 2})`. */
    play(command) {
      const { type, ...args } = typeof command === "string" ? { type: command } : command;
      if (!gestures[type]) throw new Error(`the driver has no gesture for "${type}"`);
      return step(() => gestures[type](args));
    },
  };
}

/** A show, its console in a new page, and a driver for it. */
export async function openConsole(theatre, stageOptions, pageOptions) {
  const on = await theatre.stage(stageOptions);
  const page = await on.open("host", pageOptions);
  return { on, page, host: consoleDriver(on, page) };
}
