// A real rig whose world does what a path says: each event of the chart is brought about by its real cause.

import { setImmediate as nextTurn } from "node:timers/promises";
import { emulatedBoard } from "../../../src/rig/emulator/board.ts";
import { bigboardHex } from "../../../src/rig/emulator/hex-files.ts";
import { DEFAULT_RIG_FILE } from "../../../src/rig/rig-file.ts";
import { signal } from "../../../src/system/signal.ts";
import { unconnectedRig } from "../../support/emulated-rig.ts";
import { fakeClock } from "../../support/fake-clock.ts";
import { firmataNamed, stranger } from "../../support/strangers.ts";

const UNFIT = { ...DEFAULT_RIG_FILE, ring: { ...DEFAULT_RIG_FILE.ring, pin: "D22" } };

/** A socket whose device can be changed. Each device's time begins when it is put in. */
function socketOn(clock) {
  const [serial, frames] = [signal(), signal()];
  let [device, sinceUs] = [stranger([]), 0];
  return {
    put(next) {
      [device, sinceUs] = [next, clock.now() * 1000];
      next.onSerial(serial.send);
      next.onFrame?.(frames.send);
    },
    onSerial: serial.listen,
    onFrame: frames.listen,
    write: (bytes) => device.write(bytes),
    runTo: (us) => device.runTo(us - sinceUs),
    reset: () => device.reset(),
    at: (us, run) => device.at(us - sinceUs, run),
    setSwitch: (...change) => device.setSwitch(...change),
    isHigh: (pin) => device.isHigh(pin),
  };
}

export function obedientWorld() {
  const clock = fakeClock();
  const socket = socketOn(clock);
  /** The rig's call to list or open a port, held until the path says how it ends. */
  let held = null;
  let holding = true;
  const prop = unconnectedRig({
    clock,
    device: socket,
    prepare({ source }) {
      const { open } = source;
      const hold = () =>
        new Promise((resolve) => {
          held = resolve;
          if (!holding) release();
        });
      source.candidates = async () => (await hold()).paths ?? [];
      source.open = async (path) => {
        const { missing, refusal = null } = await hold();
        Object.assign(cable, { path: missing ? null : path, refusal });
        return open(path);
      };
    },
  });
  const { rig, cable } = prop;
  const world = { ...prop, lent: [], refusals: [], play, close };
  let moves = 0;
  let handBack = () => {};
  rig.linkActor.subscribe(() => moves++);

  function release(outcome = {}) {
    const answer = held;
    held = null;
    answer?.(outcome);
  }

  /** Not the cable's own `until`, which would wait for a handshake that the path may have called off. */
  async function until(done) {
    for (let waitedMs = 0; ; waitedMs++) {
      do await nextTurn();
      while (cable.awaitsHost() && rig.linkActor.getSnapshot().matches("greeting"));
      if (done()) return;
      if (waitedMs > 10_000)
        throw new Error(
          `The chart stays in ${JSON.stringify(rig.linkActor.getSnapshot().value)}. The rig says: ${rig.status().message}`,
        );
      clock.advance(rig.linkActor.getSnapshot().matches("connected") ? 1 : 20);
    }
  }

  async function answer(outcome) {
    await until(() => held);
    release(outcome);
  }

  async function close() {
    const closed = rig.close();
    holding = false;
    release();
    await closed;
  }

  const wire = (fits) => rig.reconfigure(fits ? DEFAULT_RIG_FILE : UNFIT);

  const CAUSES = {
    LISTED: answer,
    OPENED() {
      socket.put(stranger([]));
      return answer({});
    },
    FAILED({ cause }) {
      if (!cable.isOpen()) return answer(cause === "busy" ? { refusal: "Resource busy" } : { missing: true });
      if (cause === "missing") return cable.unplug();
      return cause === "silent" || socket.put(stranger(firmataNamed("StandardFirmata.ino")));
    },
    GREETED({ fits }) {
      wire(fits);
      socket.put(emulatedBoard({ hex: bigboardHex() }));
    },
    SET_UP: ({ fits }) => wire(fits),
    READY() {},
    LOST: () => cable.unplug(),
    async HAND_OVER() {
      const flash = (path) => {
        world.lent.push({ path, open: cable.isOpen() });
        return new Promise((resolve) => {
          handBack = resolve;
        });
      };
      rig.handOver(flash).catch((error) => world.refusals.push(error.message));
      await nextTurn();
      if (rig.linkActor.getSnapshot().matches("flashing")) release();
    },
    HANDED_BACK: () => handBack(),
    CLOSE: close,
  };

  async function play(event) {
    const heard = () => moves + world.refusals.length;
    const before = heard();
    await CAUSES[event.type](event);
    await until(() => heard() > before);
  }

  return world;
}
