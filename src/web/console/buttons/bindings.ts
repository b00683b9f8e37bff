import { z } from "zod";
import { at, MAX_SEATS, type Seat, seatsUpTo } from "../../../../machines/rules/basics.ts";
import type { Button } from "../../../protocol/rig-status.ts";

const HOST_CONTROLS = ["next", "pause", "undo", "redo", "type", "joinCode", "holding", "black"] as const;
/** A press, and a pass to each of five who are tied. */
export const OPTIONS = [1, 2, 3, 4, 5, 6];
const PICKS = [1, 2, 3];

/** Something that a key or a gamepad's button can do. */
export type Control =
  | { readonly kind: (typeof HOST_CONTROLS)[number] }
  | { readonly kind: "option"; readonly number: number }
  | { readonly kind: Button; readonly seat: Seat }
  | { readonly kind: "pick"; readonly seat: Seat; readonly number: number };

/** A key's `code`, such as "KeyA", or a gamepad's button or stick, such as "0:b3" or "0:a1-". */
export interface Input {
  readonly device: "keys" | "pads";
  readonly code: string;
}

/** For each device, the code bound to each control's id. "" is none. */
export type Bindings = Readonly<Record<Input["device"], Readonly<Record<string, string>>>>;

export const hostControls: readonly Control[] = [
  ...HOST_CONTROLS.map((kind) => ({ kind })),
  ...OPTIONS.map((number) => ({ kind: "option" as const, number })),
];

export function seatControls(seat: Seat): Control[] {
  return [
    { kind: "buzzer", seat },
    { kind: "stop", seat },
    ...PICKS.map((number) => ({ kind: "pick" as const, seat, number })),
  ];
}

const ALL_SEATS = seatsUpTo(MAX_SEATS);
const CONTROLS = [...hostControls, ...ALL_SEATS.flatMap(seatControls)];

/** Stored in the browser, so an id never changes. */
export function idOf(control: Control): string {
  const seat = "seat" in control ? `seat${control.seat}-` : "";
  return `${seat}${control.kind}${"number" in control ? control.number : ""}`;
}

const letters = (text: string): string[] => [...text].map((letter) => `Key${letter}`);
/** In the order of `seatControls`. The first three seats have the left, middle and right of the keyboard. */
const SEAT_KEYS = [
  ...["AZQWE", "GBRTY", "LMIOP", "XCSDF", "UNHJK"].map(letters),
  ["Semicolon", "Period", "BracketLeft", "BracketRight", "Backslash"],
];
/** The standard layout's two lowest face buttons, then left, up and right on its cross. */
const PAD_BUTTONS = [0, 1, 14, 12, 15];

function forEachSeat(code: (seat: Seat, index: number) => string): Record<string, string> {
  return Object.fromEntries(
    ALL_SEATS.flatMap((seat) =>
      seatControls(seat).map((control, index) => [idOf(control), code(seat, index)]),
    ),
  );
}

export const DEFAULT_BINDINGS: Bindings = {
  keys: {
    next: "Space",
    pause: "Digit0",
    undo: "Ctrl+Z",
    redo: "Ctrl+Shift+Z",
    type: "Slash",
    joinCode: "Digit7",
    holding: "Digit8",
    black: "Digit9",
    ...Object.fromEntries(OPTIONS.map((number) => [`option${number}`, `Digit${number}`])),
    ...forEachSeat((seat, index) => at(at(SEAT_KEYS, seat - 1), index)),
  },
  pads: forEachSeat((seat, index) => `${seat - 1}:b${PAD_BUTTONS[index]}`),
};

export function controlsFor(bindings: Bindings, { device, code }: Input): Control[] {
  return code ? CONTROLS.filter((control) => bindings[device][idOf(control)] === code) : [];
}

function mayShare(one: Control, other: Control): boolean {
  return (
    "seat" in one &&
    "seat" in other &&
    one.seat === other.seat &&
    one.kind !== "pick" &&
    other.kind !== "pick"
  );
}

/** The controls that would lose `input` if `control` took it. One big button may be a seat's buzzer and stop. */
export function rivalsFor(bindings: Bindings, control: Control, input: Input): Control[] {
  return controlsFor(bindings, input).filter(
    (other) => idOf(other) !== idOf(control) && !mayShare(control, other),
  );
}

export function rebound(bindings: Bindings, control: Control, input: Input): Bindings {
  const freed = Object.fromEntries(rivalsFor(bindings, control, input).map((rival) => [idOf(rival), ""]));
  return {
    ...bindings,
    [input.device]: { ...bindings[input.device], ...freed, [idOf(control)]: input.code },
  };
}

const codes = z.record(z.string(), z.string());
const stored = z.object({ version: z.literal(1), keys: codes, pads: codes });

export function bindingsText(bindings: Bindings): string {
  return JSON.stringify({ version: 1, ...bindings });
}

/** A control that is new since these were kept gets its default, unless that has been given to another. */
function filledIn(kept: Bindings["keys"], defaults: Bindings["keys"]): Bindings["keys"] {
  const taken = Object.values(kept);
  const free = Object.entries(defaults).map(([id, code]) => [id, taken.includes(code) ? "" : code]);
  return { ...Object.fromEntries(free), ...kept };
}

/** Anything unreadable gives the defaults: a show must never be without its space bar. */
export function readBindings(text: string | null): Bindings {
  try {
    const { keys, pads } = stored.parse(JSON.parse(text ?? ""));
    return { keys: filledIn(keys, DEFAULT_BINDINGS.keys), pads: filledIn(pads, DEFAULT_BINDINGS.pads) };
  } catch {
    return DEFAULT_BINDINGS;
  }
}
