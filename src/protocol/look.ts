import { z } from "zod";
import type { Prize } from "../../machines/rules/ruleset.ts";
import { command, lineArg } from "./command.ts";
import type { BoardView } from "./game-view.ts";
import { mediaIdArg } from "./media.ts";
import { MAX_SQUARE_COLOURS } from "./palettes.ts";
import { MUSIC, SOUNDS } from "./sound-names.ts";

export const MAX_LOOK_TEXT = { title: 60, tagline: 120, holdingText: 120, whammyName: 24, whammyPlural: 24 };
/** Every view carries the list. */
export const MAX_PRIZE_PICTURES = 200;

const colour = z
  .string()
  .toLowerCase()
  .regex(/^#[0-9a-f]{6}$/);
const picture = mediaIdArg("picture");
const prize = lineArg(60).min(1).describe("its name in the ruleset");
const soundName = z.enum([...Object.values(SOUNDS).flat(), ...MUSIC]);
const ownSound = z.object({
  file: mediaIdArg("audio").nullable().describe("null for our own sound, or no music"),
  volume: z.number().min(0).max(1).describe("a share of the show's volume"),
});

/** All of a show's look and sound, as it is stored. Empty text and null stand for our own. */
export const lookSchema = z.object({
  title: lineArg(MAX_LOOK_TEXT.title),
  tagline: lineArg(MAX_LOOK_TEXT.tagline),
  holdingText: lineArg(MAX_LOOK_TEXT.holdingText).describe("the line on the holding slide"),
  logo: picture.nullable(),
  background: picture.nullable(),
  palette: z
    .object({
      background: colour,
      accent: colour,
      squares: z.array(colour).min(1).max(MAX_SQUARE_COLOURS).readonly(),
    })
    .describe("each colour as #rrggbb"),
  whammyName: lineArg(MAX_LOOK_TEXT.whammyName),
  whammyPlural: lineArg(MAX_LOOK_TEXT.whammyPlural).describe("if it is irregular"),
  whammyPicture: picture.nullable(),
  hideJoinCode: z.boolean(),
  prizePictures: z.array(z.object({ prize, picture })).max(MAX_PRIZE_PICTURES).describe("replaces them all"),
  sounds: z
    .partialRecord(soundName, ownSound)
    .describe("all at once, by name, each with `file` and `volume`"),
});

export type Look = Readonly<z.output<typeof lookSchema>>;
export type OwnSound = Readonly<z.output<typeof ownSound>>;

/** What the host has put on the board for the moment. It is no part of a prepared show. */
export const screenSchema = z.object({
  cover: z.enum(["holding", "black"]).nullable().describe("null shows the board again"),
  joinCode: z.boolean().describe("beside whatever the board shows"),
});
export type ScreenView = Readonly<z.output<typeof screenSchema>>;

export const lookCommands = {
  look: command(
    "host",
    "Change the show's look. What is left out stays, and empty text or null gives our own back. A picture is a media id.",
    lookSchema.partial().shape,
  ),
  "prize-picture": command("host", "Give a prize a picture, or take it away.", {
    prize,
    picture: picture.nullable(),
  }),
  "own-sound": command("host", "Give a moment the show's own sound or music, or another volume.", {
    sound: soundName,
    ...ownSound.partial().shape,
  }),
  screen: command(
    "host",
    "Cover the board, which pauses a game in play, or show the join code. Starting or resuming a game uncovers it.",
    screenSchema.partial().shape,
  ),
};

/** The next game's board and prizes, for the attract screen. */
export interface Showcase {
  readonly board: BoardView;
  readonly unit: string;
  /** The dearest first. */
  readonly prizes: readonly (Prize & { readonly inStock: boolean })[];
  readonly hasQuestions: boolean;
}
