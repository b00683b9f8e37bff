import { holdWatch } from "../../../src/rig/holds.ts";
import { scenePicture } from "../../../src/rig/ring/scenes.ts";
import { screenRig } from "../../../src/rig/screen-rig.ts";
import { DEFAULT_RIG_FILE, usualPodiums } from "../../../src/rig/wiring.ts";
import { seededRandom } from "../../../src/system/random.ts";
import { signal } from "../../../src/system/signal.ts";
import { program as words } from "../../../src/words/en/program.ts";
import { fakeClock } from "../../support/fake-clock.ts";
import { booth } from "./queue.ts";

const LOOK_MS = 100;

/** A booth on the `prop` rules, whose rig is a stand-in that costs no emulation: by default six podiums of one button. */
export async function wiredBooth({ wiring = usualPodiums(6), ...given } = {}) {
  const clock = fakeClock();
  const plain = screenRig({ words, clock, random: seededRandom(1) });
  const [presses, holds, down] = [signal(), holdWatch(clock), new Set()];
  const shown = { scene: null, digits: [], cues: [] };
  const rig = {
    ...plain,
    status: () => ({ ...plain.status(), link: "connected" }),
    onPress: presses.listen,
    show: (scene) => (shown.scene = scene),
    showDigits: (lines) => (shown.digits = lines),
    cue: (cue) => shown.cues.push(cue),
    rigFile: () => ({ ...DEFAULT_RIG_FILE, ...wiring }),
    emulated: null,
    holds,
  };
  const on = await booth({ rules: "prop", clock, rig, prop: { rig, rigFilePath: "" }, ...given });
  function look() {
    holds.down([...down].map((seat) => ({ seat })));
    if (down.size > 0) clock.after(LOOK_MS, look);
  }
  function hold(podium, button = on.game()?.step === "spinning" ? "stop" : "buzzer") {
    const press = { seat: podium, button, at: clock.now() };
    if (down.add(podium).size === 1) clock.after(LOOK_MS, look);
    holds.pressed(press);
    plain.press(press);
    presses.send(press);
  }
  function letGo(podium) {
    down.delete(podium);
    clock.advance(LOOK_MS);
  }
  function tap(podium, button = undefined) {
    hold(podium, button);
    letGo(podium);
  }
  return {
    ...on,
    shown,
    hold,
    letGo,
    tap,
    picture: (ageMs = 0) => scenePicture(shown.scene, false, ageMs, clock.now(), wiring.buzzers.length),
    /** These podiums join, and the game is played up to the first decision. */
    begin(...podiums) {
      for (const podium of podiums) tap(podium);
      on.until("deciding");
      clock.advance(600);
    },
  };
}

/** People who take 1 to 3 seconds to decide, pass one time in eight, and stop the light after 1 to 4. Gives the seconds. */
export async function timedGame(seed, podiums) {
  const [on, random] = [await wiredBooth({ seed }), seededRandom(seed)];
  on.begin(...podiums);
  while (on.game().step !== "over") {
    const { step, window, turn, decision } = on.game();
    if (step === "deciding" || step === "spinning") {
      on.clock.advance(1000 + random(step === "deciding" ? 2000 : 3000));
      on.hold(podiums[turn - 1]);
      if (decision?.passTo.length > 0 && random(8) === 0) on.clock.advance(1500);
      on.letGo(podiums[turn - 1]);
    }
    on.clock.runUntil(() => on.game().window !== window);
  }
  return on.clock.now() / 1000;
}
