import { z } from "zod";
import { command, eachSeatArg, lineArg, MAX_NAME_LENGTH, nameArg, seatArg, seatCountArg } from "./command.ts";
import { type Computer, computerSchema } from "./game-commands.ts";
import { personArg, type Titleholder } from "./people.ts";

const seatFields = {
  name: lineArg(MAX_NAME_LENGTH).nullable().describe("null leaves the seat to its phone or its champion"),
  person: personArg.nullable().describe('a person\'s id, or "new"; null goes by the name'),
  computer: computerSchema.nullable(),
};

const seatSetUpSchema = z.strictObject({
  name: seatFields.name.default(null),
  person: seatFields.person.default(null),
  computer: seatFields.computer.default(null),
  members: z.array(nameArg).max(100).default([]),
});

/** One seat, as the host has filled it in. */
export type SeatSetUp = z.output<typeof seatSetUpSchema>;

export const setUpCommands = {
  "set-up": command("host", "Change the set-up of the next game. What is left out stays as it is.", {
    rules: lineArg(100).nullable().optional().describe("a ruleset's name; null is the usual one"),
    seats: seatCountArg.optional().describe("how many seats there are"),
    players: eachSeatArg(seatSetUpSchema)
      .optional()
      .describe("{name, person, computer, members} for each seat"),
    className: nameArg.nullable().optional().describe("a class whose teams take the seats, or null for none"),
    heats: z.boolean().optional().describe("each game is the next heat, until the final is done"),
    rehearsal: z.boolean().optional().describe("every game is a rehearsal, until this is turned off"),
    builtInQuestions: z.boolean().optional().describe("rehearsals ask only from the built-in bank"),
    topUp: z
      .boolean()
      .optional()
      .describe("fill a short bank from the built-in one, and not play a shorter game"),
  }),
  "set-up-seat": command("host", "Change one seat of the next game. What is left out stays as it is.", {
    seat: seatArg,
    ...z.object(seatFields).partial().shape,
  }),
  "start-game": command("host", "Start the game that is set up. Phones keep their seats.", {
    topUp: z.boolean().optional().describe("left out, as set up"),
    missed: z.boolean().default(false).describe("ask the questions that the class still misses"),
    abandon: z.boolean().default(false).describe("give up a game that is still running"),
  }),
};

/** Who would take a seat if the game began now. */
export interface LinedUp {
  readonly name: string;
  /** Nobody gave the name: it is the seat's own, or a computer player's. */
  readonly nameless: boolean;
  /** Null for somebody new. */
  readonly person: string | null;
  readonly computer: Computer | null;
  readonly members: readonly string[];
  /** The champion who this is, if `person` is theirs, or else who it might be. */
  readonly champion: Titleholder | null;
}

/** The one set-up of the next game, which every console, the booth's button and a restart share. */
export interface SetUpView {
  /** The name of a ruleset that exists. */
  readonly rules: string;
  /** With a class, its teams as they stand take the seats, and `seats` waits until it is cleared. */
  readonly className: string | null;
  readonly topUp: boolean;
  readonly seats: readonly SeatSetUp[];
  readonly players: readonly LinedUp[];
  /** The id of the heat whose contestants take the seats. */
  readonly heat: number | null;
  readonly rehearsal: boolean;
  readonly builtInQuestions: boolean;
}
