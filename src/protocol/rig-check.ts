import { z } from "zod";
import type { Seat } from "../../machines/rules/basics.ts";
import { command, seatArg } from "./command.ts";
import type { Button } from "./rig-status.ts";

export const BENCH_STEPS = [
  "board",
  "colours",
  "ring",
  "leds",
  "lamps",
  "buttons",
  "extras",
  "save",
] as const;
export type BenchStep = (typeof BENCH_STEPS)[number];

/** The result of one check. Anything but `ok` gives the likely cause and the remedy. */
export interface Finding {
  readonly verdict: "ok" | "warning" | "fault";
  readonly text: string;
}

/** A whole number as an answer. A `position` counts clockwise round the ring, from 1 where square 1 begins. */
export interface NumberEntry {
  readonly kind: "number" | "position";
  readonly label: string;
  readonly least: number;
  readonly most: number;
  readonly value?: number;
}

/** What the check asks the builder. The answer is a choice's id, or the entry's number in digits. */
export interface Prompt {
  readonly ask: string;
  readonly hint?: string;
  readonly choices: readonly { readonly id: string; readonly label: string }[];
  readonly entry?: NumberEntry;
  /** The builder is trying the buttons, and should see each one answer. */
  readonly showsButtons?: boolean;
}

export interface ButtonReading {
  readonly seat: Seat;
  readonly button: Button;
  readonly pin: string;
  readonly normallyClosed: boolean;
  readonly state: "unread" | "up" | "down" | "stuck";
  readonly presses: number;
  /** The worst so far. Null before the first press. */
  readonly bounceMs: number | null;
}

/** An open check. */
export interface BenchView {
  readonly step: BenchStep;
  /** An answer names the prompt's id, so that a double click cannot answer two. */
  readonly prompt: Prompt & { readonly id: number };
  /** What the rig should be showing at this moment. */
  readonly showing: string | null;
  readonly findings: readonly (Finding & { readonly step: BenchStep })[];
  readonly buttons: readonly ButtonReading[];
  readonly rigFile: { readonly path: string; readonly text: string; readonly saved: boolean };
}

/** The emulated rig as a person in the room would see it. */
export interface PropView {
  /** Clockwise from where square 1 begins. `colour` is `#rrggbb`, with the brightness cap taken out. */
  readonly leds: readonly { readonly colour: string; readonly square: number | null }[];
  readonly lamps: readonly boolean[];
  readonly buttons: readonly {
    readonly seat: Seat;
    readonly button: Button;
    readonly pin: string;
    readonly jammed: boolean;
  }[];
  /** From seat 1. `segments` has each digit from the left: the point is bit 7, and A to G are bits 6 to 0. */
  readonly displays: readonly { readonly segments: readonly number[]; readonly line: string }[];
  /** 0 Hz is silence. */
  readonly piezo: { readonly pin: string; readonly hz: number } | null;
  readonly effects: readonly {
    readonly pin: string;
    readonly cues: readonly string[];
    readonly on: boolean;
  }[];
  readonly miswired: boolean;
}

export interface FlashView {
  readonly state: "running" | "done" | "failed";
  readonly text: string;
}

export interface RigCheckView {
  /** The latest flash, until the bench is closed. */
  readonly flash: FlashView | null;
  /** Null while the check is closed. */
  readonly bench: BenchView | null;
  /** Null unless the rig is emulated. Between views it comes as the feed `PROP_FEED`. */
  readonly prop: PropView | null;
}

export const PROP_FEED = "emulated-rig";

const buttonArgs = { seat: seatArg, button: z.enum(["buzzer", "stop"]) };

export const rigCheckCommands = {
  "bench-step": command("host", "Open the bench at a step. A game in play is paused.", {
    step: z.enum(BENCH_STEPS),
  }),
  "bench-answer": command("host", "Answer the bench's prompt, with a choice's id or a number in digits.", {
    prompt: z.int(),
    answer: z.string().max(20),
  }),
  "bench-flash": command(
    "host",
    "Open the bench, and replace the sketch on the Arduino with bigboard's firmware.",
    {},
  ),
  "bench-close": command("host", "Leave the bench, and undo what was not saved.", {}),
  "emulated-tap": command("host", "Press and release a button of the emulated rig, at its pin.", buttonArgs),
  "emulated-jam": command("host", "Jam a button of the emulated rig down, or free it.", {
    ...buttonArgs,
    jammed: z.boolean(),
  }),
  "emulated-miswire": command(
    "host",
    "Give the emulated rig a faulty build to practise on, or its own again.",
    {
      miswired: z.boolean(),
    },
  ),
};
