import { readdirSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { signal } from "../../system/signal.ts";
import { causeOf } from "../../system/user-error.ts";
import type { Words } from "../../words/catalogues.ts";
import type { Phrase } from "../../words/phrase.ts";
import { type Fault, openFault } from "../faults.ts";
import { BAUD } from "../wire/messages.ts";
import type { Port, PortSource } from "./port.ts";

/** A dead port never drains, and Ctrl+C must not wait for it. */
const DRAIN_MS = 250;
/** udev fills in a new device's USB ids a moment after its file appears. */
const UDEV_SETTLE_MS = 5000;
const WINDOWS_RELIST_MS = 2000;

/** By USB vendor, or by vendor and product where the vendor also makes other things. */
const ARDUINO_USB_IDS: Readonly<Record<string, Phrase>> = {
  "2341": ({ port }) => port.arduino,
  "2a03": ({ port }) => port.arduino,
  "1a86:7523": ({ port }) => port.clone("CH340"),
  "1a86:5523": ({ port }) => port.clone("CH341"),
  "1a86:55d4": ({ port }) => port.clone("CH9102"),
  "0403:6001": ({ port }) => port.clone("FT232R"),
  "0403:6015": ({ port }) => port.clone("FT231X"),
  "10c4:ea60": ({ port }) => port.clone("CP210x"),
};

export interface ListedPort {
  readonly path: string;
  /** Its USB ids are an Arduino's or a common clone's. */
  readonly arduino: boolean;
  readonly description: string;
}

export interface UsbPort {
  readonly path: string;
  readonly vendorId?: string | undefined;
  readonly productId?: string | undefined;
  readonly manufacturer?: string | undefined;
}

function boardOn({ vendorId, productId }: UsbPort): Phrase | undefined {
  const ids = `${vendorId}:${productId}`.toLowerCase();
  return ARDUINO_USB_IDS[ids] ?? ARDUINO_USB_IDS[ids.slice(0, 4)];
}

export function describePort(words: Words, usb: UsbPort): ListedPort {
  const { path, vendorId, productId, manufacturer = words.port.usbDevice } = usb;
  const board = boardOn(usb)?.(words);
  const other = vendorId
    ? `${manufacturer} (${`${vendorId}:${productId}`.toLowerCase()})`
    : words.port.notUsb;
  return { path, arduino: board !== undefined, description: board ?? other };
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

export async function openSerialPort(path: string): Promise<Port | Fault> {
  const gone = signal();
  try {
    const { SerialPort } = await import("serialport");
    const serial = new SerialPort({ path, baudRate: BAUD, autoOpen: false });
    await new Promise<void>((resolve, reject) => serial.open((error) => (error ? reject(error) : resolve())));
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
function arduinoPaths(): () => Promise<string[]> {
  let listed = { devices: "", paths: [] as string[] };
  return async () => {
    const times = usbDeviceTimes();
    const settling = times?.some((madeAt) => Math.abs(Date.now() - madeAt) < UDEV_SETTLE_MS);
    const devices = times?.join() ?? String(Math.floor(Date.now() / WINDOWS_RELIST_MS));
    if (settling || devices !== listed.devices) {
      const ports = (await usbPorts()).filter(boardOn);
      listed = { devices, paths: ports.map((port) => port.path) };
    }
    return listed.paths;
  };
}

/** Any port with an Arduino's USB ids. */
export function autoPorts(): PortSource {
  return { emulated: false, expected: null, candidates: arduinoPaths(), open: openSerialPort };
}

/**
 * The named port. A board that is plugged back in often gets the next name, so Arduinos that appear later
 * count too. Those already there belong to something else, and are left alone.
 */
export async function namedPort(path: string, arduinos = arduinoPaths()): Promise<PortSource> {
  const others = await arduinos();
  return {
    emulated: false,
    expected: path,
    candidates: async () => [
      path,
      ...(await arduinos()).filter((each) => each !== path && !others.includes(each)),
    ],
    open: openSerialPort,
  };
}
