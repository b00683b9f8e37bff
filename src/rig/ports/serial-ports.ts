import { readdirSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Cancel } from "../../system/clock.ts";
import { truePath, tryLock } from "../../system/lock.ts";
import { signal } from "../../system/signal.ts";
import { causeOf } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import { type Fault, isFault, openFault, withBoardNamed } from "../faults.ts";
import { BAUD } from "../wire/messages.ts";
import type { Port, PortSource } from "./port.ts";
import { boardOn, describePort, type ListedPort, otherBoardOn, type UsbPort } from "./usb-ids.ts";

/** A dead port never drains, and Ctrl+C must not wait for it. */
const DRAIN_MS = 250;
/** udev fills in a new device's USB ids a moment after its file appears. */
const UDEV_SETTLE_MS = 5000;
const WINDOWS_RELIST_MS = 2000;
/** From Node 26.4, what serialport has read waits for the next timer: serialport/node-serialport, issue 3148. */
const WAKE_MS = 2;

function readsWaitForATimer(): boolean {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  return major > 26 || (major === 26 && minor >= 4);
}

/** Empty where the system cannot list its ports, as in a container with no udev. */
async function usbPorts(): Promise<UsbPort[]> {
  try {
    const { SerialPort } = await import("serialport");
    return await SerialPort.list();
  } catch {
    return [];
  }
}

export async function listPorts(words: Words): Promise<ListedPort[]> {
  return (await usbPorts()).map((port) => describePort(words, port));
}

/** Keeps other bigboards off a port, also while avrdude has it, which serialport's own lock does not. */
export function lockPort(path: string): Promise<Cancel | null> {
  // Windows' ports are not files, and macOS gives each port two names.
  const name =
    process.platform === "win32"
      ? path.toUpperCase().replace(/^\\\\\.\\/, "")
      : truePath(path).replace("/dev/cu.", "/dev/tty.");
  return tryLock(`port ${name}`);
}

export async function openSerialPort(path: string): Promise<Port | Fault> {
  const unlock = await lockPort(path).catch((error: unknown) => openFault(path, causeOf(error)));
  if (typeof unlock !== "function")
    return unlock ?? { cause: "busy", phrase: ({ port }) => port.locked(path) };
  const port = await openLockedPort(path);
  if (!isFault(port)) return { ...port, close: () => port.close().then(unlock) };
  unlock();
  return port;
}

/** For a caller that holds the port's lock. */
export async function openLockedPort(path: string, baudRate = BAUD): Promise<Port | Fault> {
  const gone = signal();
  try {
    const { SerialPort } = await import("serialport");
    const serial = new SerialPort({ path, baudRate, autoOpen: false });
    await new Promise<void>((resolve, reject) => serial.open((error) => (error ? reject(error) : resolve())));
    const waking = readsWaitForATimer() ? setInterval(() => {}, WAKE_MS).unref() : undefined;
    serial.once("close", () => clearInterval(waking));
    serial.on("close", () => gone.send()).on("error", () => gone.send());
    return {
      path,
      write: (bytes) => void (serial.isOpen && serial.write(bytes)),
      onBytes(listener) {
        serial.on("data", listener);
        return () => void serial.off("data", listener);
      },
      onGone: gone.listen,
      async close() {
        if (!serial.isOpen) return;
        const drained = new Promise((resolve) => serial.write(Buffer.alloc(0), () => serial.drain(resolve)));
        await Promise.race([drained, sleep(DRAIN_MS, null, { ref: false })]);
        const closed = new Promise((resolve) => serial.close(resolve));
        await Promise.race([closed, sleep(DRAIN_MS, null, { ref: false })]);
      },
    };
  } catch (error) {
    return openFault(path, causeOf(error));
  }
}

/** When the USB serial devices' files were made, or null on Windows, which has no such files. */
function usbDeviceTimes(): number[] | null {
  if (process.platform === "win32") return null;
  return readdirSync("/dev")
    .filter((name) => /^(tty(ACM|USB|WCH|XRUSB)|cu\.)/.test(name))
    .map((name) => statSync(`/dev/${name}`, { throwIfNoEntry: false })?.ctimeMs ?? 0);
}

/** On Linux a listing runs udevadm over every device, so it is repeated only when the devices have changed. */
function arduinoListing(): Required<Pick<PortSource, "candidates" | "explain">> {
  let listed = { devices: null as string | null, ports: [] as UsbPort[] };
  return {
    async candidates() {
      const times = usbDeviceTimes();
      const settling = times?.some((madeAt) => Math.abs(Date.now() - madeAt) < UDEV_SETTLE_MS);
      const devices = times?.join() ?? String(Math.floor(Date.now() / WINDOWS_RELIST_MS));
      if (settling || devices !== listed.devices)
        listed = { devices, ports: (await usbPorts()).filter(boardOn) };
      return listed.ports.map((port) => port.path);
    },
    explain(path, fault) {
      const usb = listed.ports.find((port) => port.path === path);
      return withBoardNamed(fault, path, usb && otherBoardOn(usb));
    },
  };
}

/** Any port with an Arduino's USB ids. */
export function autoPorts(): PortSource {
  return { ...arduinoListing(), emulated: false, expected: null, open: openSerialPort };
}

/**
 * The named port. A board that is plugged back in often gets the next name, so Arduinos that appear later
 * count too. Those already there belong to something else, and are left alone.
 */
export async function namedPort(path: string, arduinos = arduinoListing()): Promise<PortSource> {
  const others = await arduinos.candidates();
  return {
    ...arduinos,
    emulated: false,
    expected: path,
    candidates: async () => [
      path,
      ...(await arduinos.candidates()).filter((each) => each !== path && !others.includes(each)),
    ],
    open: openSerialPort,
  };
}
