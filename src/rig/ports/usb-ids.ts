import type { Words } from "../../words/catalogues.ts";
import type { Phrase } from "../../words/phrase.ts";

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

/** An Arduino that cannot run bigboard's firmware, and what it can run. */
export interface OtherBoard {
  readonly name: string;
  readonly runs: "node-pixel" | "neither";
}

/** By product id under either of Arduino's vendor ids, as its cores' boards.txt files list them. */
const OTHER_BOARDS: readonly (OtherBoard & { readonly products: string })[] = [
  { name: "Arduino Mega", runs: "node-pixel", products: "0010 0042 0210 0242 003f 0044" },
  { name: "Arduino Leonardo", runs: "node-pixel", products: "0036 8036" },
  { name: "Arduino Micro", runs: "node-pixel", products: "0037 8037 0237 8237" },
  { name: "Arduino Uno R4 Minima", runs: "neither", products: "0069 0369" },
  { name: "Arduino Uno R4 WiFi", runs: "neither", products: "1002 006d" },
  { name: "Arduino Nano R4", runs: "neither", products: "0074 0374" },
  { name: "Arduino Nano Every", runs: "neither", products: "0058" },
  { name: "Arduino Nano ESP32", runs: "neither", products: "0070" },
];

export interface UsbPort {
  readonly path: string;
  readonly vendorId?: string | undefined;
  readonly productId?: string | undefined;
  readonly manufacturer?: string | undefined;
}

export interface ListedPort {
  readonly path: string;
  /** Its USB ids are an Arduino's or a common clone's. */
  readonly arduino: boolean;
  readonly description: string;
  readonly otherBoard?: OtherBoard | undefined;
}

export function boardOn({ vendorId, productId }: UsbPort): Phrase | undefined {
  const ids = `${vendorId}:${productId}`.toLowerCase();
  return ARDUINO_USB_IDS[ids] ?? ARDUINO_USB_IDS[ids.slice(0, 4)];
}

export function otherBoardOn({ vendorId = "", productId = "" }: UsbPort): OtherBoard | undefined {
  if (!/^(2341|2a03)$/i.test(vendorId)) return undefined;
  return OTHER_BOARDS.find(({ products }) => products.split(" ").includes(productId.toLowerCase()));
}

export function describePort(words: Words, usb: UsbPort): ListedPort {
  const { path, vendorId, productId, manufacturer = words.port.usbDevice } = usb;
  const [board, otherBoard] = [boardOn(usb)?.(words), otherBoardOn(usb)];
  const other = vendorId
    ? `${manufacturer} (${`${vendorId}:${productId}`.toLowerCase()})`
    : words.port.notUsb;
  return { path, arduino: board !== undefined, description: otherBoard?.name ?? board ?? other, otherBoard };
}
