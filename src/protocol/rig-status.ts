import type { Seat } from "../../machines/rules/basics.ts";

export type Button = "buzzer" | "stop";

/** A second press this far behind the first is worth telling the room about. */
export const CLOSE_BUZZ_MS = 100;

export interface RigStatus {
  /** `none` plays on screen. `lost` had a board and is looking for it. `searching` has not had one yet. */
  readonly link: "none" | "searching" | "connected" | "lost";
  /** A board has answered, or a port has a fault to tell of. Until then the console says nothing of an Arduino. */
  readonly seen?: boolean;
  readonly firmware: "bigboard" | "node-pixel" | null;
  readonly port: string | null;
  readonly emulated: boolean;
  /** One line for the host: what is in use, or what is wrong with its cause and remedy. */
  readonly message: string;
  readonly stuck: readonly { readonly seat: Seat; readonly button: Button }[];
  readonly roundTripMs: number | null;
}
