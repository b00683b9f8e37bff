import { realDisk } from "../../src/engine/store/disk.ts";
import { work } from "../../src/web/console/buttons/work.ts";
import { hostScript } from "../../src/web/console/play/host-script.ts";
import { startAction } from "../../src/web/console/set-up/draft.ts";
import { forTheRoom } from "../../src/web/console/shell/for-the-room.ts";
import { screenOf } from "../../src/web/podium/screen-of.ts";
import { consolePage } from "../../src/words/en/console-page.ts";
import { podiumPage } from "../../src/words/en/podium-page.ts";
import { ADDRESSES } from "../features/phones/room.ts";
import { emulatedRig } from "../support/emulated-rig.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { scratchFolder } from "../support/scratch.ts";
import { stage } from "../support/stage.ts";

/** The emulator is slow, so a show with pins is sped up until a tap is still shorter than every wait. */
const SPEED_WITH_PINS = 12;

/**
 * The show and its screens, with no browser: the console's and the phones' own code says what each shows and what
 * a key does. `chromium-hall.ts` has the same methods.
 */
export class Hall {
  #disk = realDisk(scratchFolder());
  #phones = new Map();
  cues = [];
  refusals = [];

  constructor(mix, seed) {
    Object.assign(this, { mix, seed });
  }

  async stage(options) {
    const on = await stage(options);
    on.show.phones.reachAt({ port: 8000, consolePath: "/host#key=secret-key", addresses: ADDRESSES });
    return on;
  }

  /** Also after a kill: the last show is not closed, and its clock never moves again. */
  async switchOn() {
    const clock = fakeClock(this.on?.clock.date());
    this.prop = Object.values(this.mix).includes("pins") ? await emulatedRig({ clock }) : null;
    const speed = this.prop ? SPEED_WITH_PINS : 1;
    this.on = await this.stage({ clock, speed, disk: this.#disk, rig: this.prop?.rig, seed: this.seed++ });
    this.on.show.cued.listen((cues) => this.cues.push(...cues));
    await this.openScreens();
  }

  openScreens() {
    for (const name of this.#phones.keys()) this.#connect(name);
  }

  #connect(name) {
    const { clock, show } = this.on;
    const line = show.phones.connect(name, (id) => clock.after(0, () => line.pong(id, clock.now())));
    this.#phones.set(name, line);
  }

  idOf = (name) => name;
  phoneView = (name) => this.on.show.phoneView(this.idOf(name));

  phoneScreen(name) {
    const view = this.phoneView(name);
    return screenOf(podiumPage, view, view.own.seat);
  }

  consoleScreen() {
    const view =
      this.mix.screen === "one screen" ? forTheRoom(this.on.show.hostView()) : this.on.show.hostView();
    return { view, script: hostScript(consolePage, view) };
  }

  note(command, reply) {
    if (!reply.ok) this.refusals.push(`${JSON.stringify(command)}: ${reply.error}`);
  }

  async fromPhone(name, command) {
    const { show } = this.on;
    const id = this.idOf(name);
    this.note(command, await show.send({ role: "phone", id, seat: show.phones.seatOf(id) }, command));
  }

  async join(name, seat) {
    if (!this.#phones.has(name)) this.#connect(name);
    await this.fromPhone(name, { type: "join", code: this.on.show.publicView().join.code, name, seat });
  }

  async leave(name) {
    await this.fromPhone(name, { type: "leave" });
    this.#phones.get(name).close();
    this.#phones.delete(name);
  }

  onPhone({ phone, option, text, big }) {
    const { body } = this.phoneScreen(phone);
    if (big) return this.fromPhone(phone, { type: "tap", button: big === "stop" ? "stop" : "buzzer" });
    return this.fromPhone(
      phone,
      text ? { type: "answer", seat: body.seat, text } : body.options[option].command,
    );
  }

  onConsole({ control, text }) {
    const screen = this.consoleScreen();
    const act = (command) => this.note(command, this.on.send(command));
    const { prompt } = screen.view;
    if (text)
      return act(prompt.typed ? { type: "answer", seat: prompt.awaited[0], text } : { type: "judge", text });
    const run = ({ does }) => act(does.send);
    work({ ...screen, act, run, runAgain: run, forThisStep: (command) => command }, control);
  }

  /** The set-up form's button, or with no host the strip's. */
  start() {
    const { view, script } = this.consoleScreen();
    const byStrip = this.mix.screen === "one screen" && script.next.does.send;
    this.on.must(byStrip || startAction(consolePage, view).does.send);
  }

  async make(gesture) {
    if (gesture.pins) this.prop.tap(gesture.pins, gesture.button);
    else await (gesture.phone ? this.onPhone(gesture) : this.onConsole(gesture));
  }

  wait(ms) {
    this.on.clock.advance(ms / this.on.speed);
  }

  /** All that the room can read. */
  onShow(phones) {
    const { view, script } = this.consoleScreen();
    const mirrored = this.mix.screen === "one screen" && [script, view.setUp, view.log];
    return JSON.stringify([
      this.on.show.publicView(),
      this.cues.splice(0),
      phones.map(this.phoneView),
      mirrored,
    ]);
  }
}
