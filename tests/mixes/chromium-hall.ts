import { phoneIdFor } from "../../src/server/key.ts";
import { DEFAULT_BINDINGS, idOf } from "../../src/web/console/buttons/bindings.ts";
import { consoleDriver } from "../support/console-driver.ts";
import { PHONE, showing } from "../web/podium/hands.ts";
import { Hall } from "./hall.ts";

const STILL = { size: { width: 1280, height: 720 }, reducedMotion: "reduce" };
const tokenOf = (name) => Buffer.from(name).toString("hex").padEnd(32, "0").slice(0, 32);
const keeping = (name, text) => (page) => page.addInitScript(`localStorage.setItem("${name}", "${text}")`);

/** The same hall with real pages: every gesture is a key, a tap or typing, and what is on show is read from them. */
export class ChromiumHall extends Hall {
  #pages = new Map();
  #commands = 0;
  /** The phones' screens that were used. */
  used = new Set();

  constructor(theatre, mix, seed) {
    super(mix, seed);
    this.theatre = theatre;
  }

  async stage(options) {
    await Promise.all(this.theatre.browser.contexts().map((context) => context.close()));
    const on = await this.theatre.stage(options);
    const { send } = on.show;
    on.show.send = async (sender, command) => {
      const reply = await send(sender, command);
      this.note(command, reply);
      this.#commands++;
      return reply;
    };
    return on;
  }

  async openScreens() {
    const oneScreen = this.mix.screen === "one screen";
    const before = keeping("bigboard.layout", oneScreen ? "one-screen" : "console");
    this.console = await this.on.open("host", { ...STILL, before });
    this.board = oneScreen ? this.console : await this.on.open("/board?mute", STILL);
    this.driver = consoleDriver(this.on, this.console);
    await this.console.locator(oneScreen ? ".strip" : ".next-step").waitFor();
    for (const name of this.#pages.keys()) await this.#openPhone(name);
  }

  async #openPhone(name) {
    const before = keeping("bigboard-phone-token", tokenOf(name));
    const page = await this.on.open(this.on.show.publicView().join.url, {
      ...PHONE,
      reducedMotion: "reduce",
      before,
    });
    await page.locator("main[data-screen]:not([data-screen=reconnecting])").waitFor();
    this.#pages.set(name, page);
  }

  idOf = (name) => phoneIdFor(tokenOf(name));

  /** Makes a gesture, and waits until the show has had its command. */
  async #sent(gesture) {
    const before = this.#commands;
    await gesture();
    await this.driver.until(() => this.#commands > before);
  }

  async join(name, seat) {
    if (!this.#pages.has(name)) await this.#openPhone(name);
    const page = this.#pages.get(name);
    await page.getByRole("textbox").fill(name);
    const wish = page.locator(".wish", { has: page.locator(`[data-seat="${seat}"]`) });
    if ((await wish.count()) > 0) await wish.click();
    await this.#sent(() => page.getByRole("textbox").press("Enter"));
  }

  async leave(name) {
    await this.fromPhone(name, { type: "leave" });
    await this.#pages.get(name).context().close();
    this.#pages.delete(name);
  }

  async onPhone({ phone, option, text, big }) {
    const page = this.#pages.get(phone);
    const { name } = this.phoneScreen(phone);
    this.used.add(name);
    await showing(page, name);
    if (text) await page.getByRole("textbox").fill(text);
    const control = text
      ? page.locator(".go")
      : big
        ? page.locator(".big")
        : page.locator(".option").nth(option);
    await this.#sent(() => control.tap());
  }

  async onConsole({ control, text }) {
    await this.driver.ready();
    const { keyboard } = this.console;
    if (text) await this.console.locator("#typed-answer").fill(text);
    const key = text ? "Enter" : DEFAULT_BINDINGS.keys[idOf(control)].replace("Ctrl+Z", "Control+z");
    // In the answer's field the keys type, so the host leaves it first.
    if (!text) await this.console.evaluate(() => document.activeElement.blur());
    await this.#sent(() => keyboard.press(key));
  }

  async start() {
    await this.driver.ready();
    while (this.on.game() === null) {
      const label = await this.console.locator(".next-step").textContent();
      await this.console.locator(".next-step").click();
      const changed = this.console.locator(".next-step", { hasNotText: label });
      await changed.waitFor();
      await this.driver.ready();
    }
  }

  async onShow(phones) {
    await this.driver.caughtUp();
    const seq = this.on.show.publicView().seq;
    await this.board.locator(`[data-seq="${seq}"]`).first().waitFor({ state: "attached" });
    const pages = [this.board, ...phones.map((name) => this.#pages.get(name))];
    return (await Promise.all(pages.map((page) => page.locator("body").innerText()))).join("\n");
  }
}
