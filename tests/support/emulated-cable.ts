import { openFault } from "../../src/rig/faults.ts";
import { signal } from "../../src/system/signal.ts";

/** USB hands over what has arrived once a millisecond. */
const USB_FRAME_MS = 1;

/**
 * A USB cable between a host on `clock` and a device, and everything that can go wrong with it.
 * The device is an emulated board, or anything with its `write`, `onSerial`, `runTo` and `reset`.
 */
export function emulatedCable({ clock, device, random, rate = 1, delayMs = 0, resetsOnOpen = true }) {
  let port = null;
  let fromDevice = [];
  const cable = {
    /** Null while it is unplugged. */
    path: "/dev/ttyACM0",
    /** Set to the system's words, such as "Permission denied", to make opening fail. */
    refusal: null,
    /** The share of bytes that are dropped, flipped or followed by a stray one, each way. */
    noise: 0,
    carriesToBoard: true,
    carriesToHost: true,
    /** A stalled device does not run, and catches up later. */
    stalled: false,
    opened: 0,
    damagedBytes: 0,
    isOpen: () => port !== null,
    /** The port has been opened, and the host is still loading the code that will listen to it. */
    awaitsHost: () => port !== null && !port.heard,
    catchUp() {
      if (!cable.stalled) device.runTo(clock.now() * 1000 * rate);
    },
    cut() {
      cable.carriesToBoard = cable.carriesToHost = false;
    },
    mend() {
      cable.carriesToBoard = cable.carriesToHost = true;
    },
    unplug() {
      const pulled = port;
      cable.path = port = null;
      pulled?.gone.send();
    },
    plug(path = "/dev/ttyACM0") {
      cable.path = path;
    },
    source: {
      emulated: false,
      expected: null,
      candidates: async () => (cable.path ? [cable.path] : []),
      open,
    },
  };

  function damaged(bytes) {
    return [...bytes].flatMap((byte) => {
      if (cable.noise === 0 || random(1e6) >= cable.noise * 1e6) return [byte];
      cable.damagedBytes++;
      return [[], [byte ^ (1 << random(8))], [byte, random(256)]][random(3)];
    });
  }

  function delayed(deliver) {
    if (delayMs > 0) clock.after(delayMs, deliver);
    else deliver();
  }

  async function open(path) {
    if (path !== cable.path) return openFault(path, "No such file or directory");
    if (cable.refusal) return openFault(path, cable.refusal, "linux");
    const opened = { bytes: signal(), gone: signal(), heard: false };
    port = opened;
    cable.opened++;
    if (resetsOnOpen) device.reset();
    return {
      path,
      write(bytes) {
        if (port !== opened || !cable.carriesToBoard) return;
        const sent = damaged(bytes);
        delayed(() => {
          cable.catchUp();
          device.write(sent);
        });
      },
      onBytes(listener) {
        opened.heard = true;
        return opened.bytes.listen(listener);
      },
      onGone: opened.gone.listen,
      emulatedMs: cable.source.emulated ? () => device.nowUs() / 1000 : undefined,
      async close() {
        if (port === opened) port = null;
      },
    };
  }

  device.onSerial((byte) => fromDevice.push(byte));
  clock.after(USB_FRAME_MS, function poll() {
    clock.after(USB_FRAME_MS, poll);
    cable.catchUp();
    if (fromDevice.length === 0) return;
    const [bytes, listening] = [Uint8Array.from(damaged(fromDevice)), port];
    fromDevice = [];
    if (cable.carriesToHost) delayed(() => port === listening && listening?.bytes.send(bytes));
  });
  return cable;
}
