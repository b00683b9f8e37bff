import { z } from "zod";
import { MAX_SEATS } from "../../machines/rules/basics.ts";
import { SQUARE_COUNT } from "../../machines/rules/squares.ts";
import type { Words } from "../words/catalogues.ts";
import { command, lineArg } from "./command.ts";
import { CUE_NAMES } from "./cues.ts";

export const MAX_OUTPUTS = 8;
export const MAX_PORT = 65_535;
const SACN_PORT = 5568;
export const MAX_UNIVERSE = 63_999;
export const MAX_PRIORITY = 200;
export const DMX_CHANNELS = 512;
/** With the seats, this many fill a universe. */
export const MAX_LEDS_PER_SQUARE = 9;

/** A refusal that the console's form can word as well as the host can. */
export type StagePhrase = (words: Pick<Words, "stage">) => string;

function unless<Value>(fault: (value: Value) => StagePhrase | null): z.core.$ZodCheck<Value> {
  return z.superRefine((value: Value, context) => {
    const phrase = fault(value);
    if (phrase) context.addIssue({ code: "custom", params: { phrase } });
  });
}

const isAddress = (text: string): boolean => z.ipv4().safeParse(text).success;

/** The system would read 192.168.1 and 192.168.001.050 as other addresses than were meant. */
export function isHost(text: string): boolean {
  return /^[\d.]*$/.test(text) ? isAddress(text) : /^[\w-]+(\.[\w-]+)*\.?$/.test(text);
}

/** An OSC address and then its arguments, with no braces but those of {seat} and {amount}. */
function isMessage(text: string): boolean {
  return /^\/[!-"$-z|~]+( [^{}]+)?$/.test(text.replace(/\{(seat|amount)\}/g, "0"));
}

const host = lineArg(253).check(
  unless((text) => (isHost(text) ? null : ({ stage }) => stage.notAHost(text))),
);
const address = lineArg(60).check(
  unless((text) => (isAddress(text) ? null : ({ stage }) => stage.notAnAddress(text))),
);
const message = lineArg(200).check(
  unless((text) => (isMessage(text) ? null : ({ stage }) => stage.notAMessage(text))),
);
const port = z.int().min(1).max(MAX_PORT);
const on = z.boolean().default(true);

export const oscOutSchema = z.strictObject({
  on,
  host,
  port,
  cues: z
    .partialRecord(z.enum(CUE_NAMES), message)
    .default({})
    .describe("by a cue's name, the address and arguments to send in its place"),
  onlyThese: z.boolean().default(false).describe("send no cue but those in `cues`"),
});

const oscInSchema = z.strictObject({
  on,
  port,
  allow: z.array(address).max(32).default([]).describe("who is heard besides this computer"),
});

const sacnFields = z.strictObject({
  on,
  host: host.nullable().describe("null for multicast"),
  port: port.default(SACN_PORT),
  adapter: address.nullable().default(null).describe("this computer's address on the network for multicast"),
  universe: z.int().min(1).max(MAX_UNIVERSE).default(1),
  firstChannel: z.int().min(1).max(DMX_CHANNELS).default(1),
  priority: z.int().min(0).max(MAX_PRIORITY).default(100),
  ledsPerSquare: z.int().min(0).max(MAX_LEDS_PER_SQUARE).default(1).describe("0 sends the seats alone"),
});

export type OscOut = z.output<typeof oscOutSchema>;
export type OscIn = z.output<typeof oscInSchema>;
export type SacnOut = z.output<typeof sacnFields>;

/** The ring's channels come first, and the seats' follow. */
export function channelsOf({ firstChannel, ledsPerSquare }: SacnOut): { seatsFrom: number; last: number } {
  const seatsFrom = firstChannel + 3 * SQUARE_COUNT * ledsPerSquare;
  return { seatsFrom, last: seatsFrom + 3 * MAX_SEATS - 1 };
}

export const sacnSchema = sacnFields.check(
  unless((output) => {
    const { last } = channelsOf(output);
    return last > DMX_CHANNELS ? ({ stage }) => stage.pastTheUniverse(last, DMX_CHANNELS) : null;
  }),
);

/** Where an output sends its packets, as HOST:PORT. */
export function placeOf(output: OscOut | SacnOut): string {
  return `${hostOf(output)}:${output.port}`;
}

/** E1.31 gives each universe a multicast group. */
export function hostOf(output: OscOut | SacnOut): string {
  if (!("universe" in output)) return output.host;
  return output.host ?? `239.255.${output.universe >> 8}.${output.universe & 255}`;
}

/** Two such outputs would fire each cue twice, or fight over the lights. */
export function samePlace(one: OscOut | SacnOut, other: OscOut | SacnOut): boolean {
  const target = (output: OscOut | SacnOut): string =>
    `${placeOf(output).toLowerCase()} ${"universe" in output && output.universe}`;
  return one.on && other.on && target(one) === target(other);
}

function listOf<Output extends OscOut | SacnOut>(output: z.ZodType<Output>) {
  return z
    .array(output)
    .max(MAX_OUTPUTS)
    .check(
      unless((list) => {
        const twice = list.find((one, index) => list.slice(0, index).some((other) => samePlace(one, other)));
        return twice ? ({ stage }) => stage.listedTwice(placeOf(twice)) : null;
      }),
    );
}

/** All that a show sends to other desks and takes from them, as it is stored. */
export const stageSchema = z.object({
  oscOut: listOf(oscOutSchema).describe("replaces them all"),
  oscIn: oscInSchema.nullable(),
  sacn: listOf(sacnSchema).describe("replaces them all"),
});
export type StageSetUp = Readonly<z.output<typeof stageSchema>>;

export const NO_STAGE: StageSetUp = { oscOut: [], oscIn: null, sacn: [] };

export const stageCommands = {
  stage: command(
    "host",
    "Change the stage's OSC and sACN. What is left out stays.",
    stageSchema.partial().shape,
  ),
  "stage-test": command("host", "Send a test to one of the stage's outputs.", {
    kind: z.enum(["oscOut", "sacn"]),
    number: z.int().min(1).describe("its place in the host's view, from 1"),
    cue: z.enum(CUE_NAMES).optional().describe("over OSC, send this cue as for seat 1"),
  }),
};

export interface StageStatus {
  readonly state: "off" | "ready" | "trouble";
  readonly text: string;
}

export interface Shown<SetUp> {
  readonly setUp: SetUp;
  /** A flag gave it for this run, and it is not stored. */
  readonly fromFlag: boolean;
  readonly status: StageStatus;
}

/** The stored outputs come first, in their order. */
export interface StageView {
  readonly stored: StageSetUp;
  readonly oscOut: readonly Shown<OscOut>[];
  readonly sacn: readonly Shown<SacnOut>[];
  readonly oscIn: Shown<OscIn> | null;
  /** The last address that sent OSC and was not heard. */
  readonly stranger: string | null;
  readonly troubles: readonly string[];
}
