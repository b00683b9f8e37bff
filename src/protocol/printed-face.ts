import { z } from "zod";
import { command } from "./command.ts";

export const PAPERS = ["a4", "letter"] as const;
export type Paper = (typeof PAPERS)[number];

/** Two LEDs of a strip with 60 a metre, as in hardware/enclosure/board-face.scad. */
export const ENCLOSURE_SQUARE_MM = (1000 / 60) * 2;
export const SQUARE_MM = { least: 15, most: 300 };
export const RING_MM = { least: 30, most: 1500 };

const size = ({ least, most }: typeof RING_MM): z.ZodNumber => z.number().min(least).max(most);

export const printedFaceCommands = {
  "print-face": command(
    "host",
    "Give a ruleset's board at true size, as a list of SVG pages. One that cannot be printed is refused with the cause.",
    {
      ruleset: z.looseObject({}).describe("a whole ruleset, with the keys of a ruleset file"),
      paper: z.enum(PAPERS).default("a4"),
      squareMm: size(SQUARE_MM).optional().describe("a square's side; left out, it fits the enclosure"),
      ringMm: size(RING_MM).optional().describe("for a round ring: how far it is across, from LED to LED"),
    },
  ),
};

export type FaceSize = Omit<z.output<(typeof printedFaceCommands)["print-face"]["args"]>, "ruleset">;
