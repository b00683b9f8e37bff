import { decode, encode } from "node-osc";
import { expect } from "vitest";
import { realDisk } from "../../src/engine/store/disk.ts";
import { work } from "../../src/web/console/buttons/work.ts";
import { hostScript } from "../../src/web/console/play/host-script.ts";
import { startAction } from "../../src/web/console/set-up/draft.ts";
import { forTheRoom } from "../../src/web/console/shell/for-the-room.ts";
import { screenOf } from "../../src/web/podium/screen-of.ts";
import { consolePage } from "../../src/words/en/console-page.ts";
import { podiumPage } from "../../src/words/en/podium-page.ts";
import { ADDRESSES } from "../features/phones/room.ts";
import { fakeNetwork, nextTurn } from "../features/stage/wired.ts";
import { emulatedRig } from "../support/emulated-rig.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { scratchFolder } from "../support/scratch.ts";
import { stage } from "../support/stage.ts";

/** The emulator is slow, so a show with pins is sped up until a tap is still shorter than every wait. */
const SPEED_WITH_PINS = 12;
const SPOKEN_MS_PER_LETTER = 30;
const DESK = "192.0.2.1";
export const OUTPUTS = {
  oscIn: { port: 9000 },
  oscOut: [{ host: DESK, port: 53_000 }],
  sacn: [{ host: DESK }],
};

/**
 * The show and its screens, with no browser: the console's and the phones' own code says what each shows and what
 * a key does. `chromium-hall.ts` has the same methods.
 */
export class Hall {
  #disk = realDisk(scratchFolder());
  #phones = new Map();
  #speaking = "";
  #news = true;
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
    this.#speaking = "";
    this.cues = [];
    this.litAt = clock.now();
    this.on = await this.stage({
      clock,
      speed,
      disk: this.#disk,
      rig: this.prop?.rig,
      seed: this.seed++,
      network: fakeNetwork(clock),
      speaker: this.mix.voice === "on" ? (line, _, done) => this.#speak(line, done) : undefined,
    });
    await this.on.show.stageOpened;
    await nextTurn();
    this.on.show.cued.listen((cues) => this.cues.push(...cues));
    this.#news = true;
    for (const signal of [this.on.show.changed, this.on.show.phones.ownChanged])
      signal.listen(() => (this.#news = true));
    await this.openScreens();
  }

  #speak(line, done) {
    const { clock, speed } = this.on;
    this.#speaking = line;
    const stop = clock.after((line.length * SPOKEN_MS_PER_LETTER) / speed, done);
    return () => {
      this.#speaking = "";
      stop();
    };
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

  byOsc(address) {
    const { network, show, words } = this.on;
    network.deliver(encode({ address, args: [] }));
    const { text } = show.hostView().stage.oscIn.status;
    if (text !== words.stage.heard(address)) this.refusals.push(text);
  }

  /** The desk has heard each cue once, and the lights are still being sent. */
  #checkStage(cues) {
    const { network, clock } = this.on;
    const sent = network.sent.splice(0);
    const heard = sent.filter(({ to }) => to === `${DESK}:53000`).map(({ bytes }) => decode(bytes).address);
    expect(heard).toEqual(cues.map(({ name }) => `/bigboard/${name}`));
    this.litAt = sent.findLast(({ to }) => to === `${DESK}:5568`)?.at ?? this.litAt;
    expect(clock.now() - this.litAt).toBeLessThan(1000);
  }

  /** The set-up form's button, or with no host the strip's. */
  start() {
    const { view, script } = this.consoleScreen();
    const byStrip = this.mix.screen === "one screen" && script.next.does.send;
    this.on.must(byStrip || startAction(consolePage, view).does.send);
  }

  async make(gesture) {
    if (gesture.pins) this.prop.tap(gesture.pins, gesture.button);
    else if (gesture.osc) this.byOsc(`/bigboard/${gesture.osc}`);
    else await (gesture.phone ? this.onPhone(gesture) : this.onConsole(gesture));
  }

  wait(ms) {
    this.on.clock.advance(ms / this.on.speed);
  }

  /** Whether any screen has been sent a view since this was last asked. */
  hasNews() {
    const news = this.#news;
    this.#news = false;
    return news;
  }

  /** All that the room can read. */
  onShow(phones) {
    const { view, script } = this.consoleScreen();
    const mirrored = this.mix.screen === "one screen" && [script, view.setUp, view.log];
    const cues = this.cues.splice(0);
    if (this.mix.stage === "on") this.#checkStage(cues);
    return JSON.stringify([
      this.on.show.publicView(),
      cues,
      this.#speaking,
      phones.map(this.phoneView),
      mirrored,
    ]);
  }
}
