import { z } from "zod";
import type { Seat } from "../../machines/rules/basics.ts";
import type { Position } from "../../machines/rules/position.ts";
import { command, lineArg, nameArg, seatArg } from "./command.ts";

const phone = lineArg(40).describe("a phone's id, from the host's view");

export const phoneCommands = {
  join: command(
    "phone",
    "Ask for a seat. A pupil's listed name gets their team at once. A phone that is still waiting may ask again.",
    {
      code: lineArg(20).describe("the join code on the board, in either case"),
      name: nameArg,
      seat: seatArg.optional().describe("the seat or team wished for"),
    },
  ),
  "free-names": command("phone", "Give the class's names that no phone has taken, while joining is open.", {
    code: lineArg(20).describe("the join code"),
  }),
  leave: command("phone", "Give up the seat, or stop waiting for one.", {}),
  tap: command("phone", "Press the seat's buzzer or stop button.", {
    button: z.enum(["buzzer", "stop"]),
    at: z.number().optional().describe("when the finger landed, in ms on the clock that answers pings"),
  }),
  vote: command("phone", "Vote for the seat's pick. A vote may be changed until the pick is made.", {
    choice: z.int().min(1).max(3),
  }),
  "seat-phone": command(
    "host",
    "Approve a phone and its name, correct its name, or move it to another seat.",
    {
      phone,
      seat: seatArg.optional().describe("left out, the seat that it wished for, or else the emptiest"),
      name: nameArg.optional().describe("a name to use instead of its own"),
    },
  ),
  "seat-all-phones": command("host", "Approve every phone that is waiting.", {
    phones: z
      .array(z.strictObject({ phone, name: nameArg }))
      .optional()
      .describe("only these, each as {phone, name} with the name that the host saw"),
  }),
  "remove-phone": command("host", "Turn a phone away, or take it off its seat. It may join again.", {
    phone,
  }),
  "free-seat": command("host", "Take every phone off a seat. They may join again.", {
    seat: seatArg.optional().describe("left out, all seats"),
  }),
  "choose-address": command("host", "Choose which of this computer's addresses the QR codes hold.", {
    address: lineArg(64),
  }),
};

/** Who the phones in a seat say is playing it. */
export interface PhonePlayer {
  /** Null for a team. */
  readonly name: string | null;
  /** Null for somebody who has not played yet. */
  readonly person: string | null;
}

/** Who has a seat before any phone does. */
export interface SeatHolder {
  readonly name: string | null;
  readonly computer: boolean;
}

/** How to join, for the projector. */
export interface JoinView {
  /** Ends in `/join?code=` and the code. */
  readonly url: string;
  readonly code: string;
  /** How many phones each seat has: those of the game that is running, or else of the next. */
  readonly seated: readonly number[];
  /** A class's teams, by seat. Empty with no class. */
  readonly teamNames: readonly string[];
  /** A class has joining open, so `free-names` gives a list to pick from. */
  readonly listed: boolean;
}

/** How the phones are getting on with a question that has no buzzers. */
export interface PollView {
  readonly answered: number;
  /** Those who have answered, and those who are on line to. */
  readonly voters: number;
  /** The votes for each choice. Null until the reveal. */
  readonly split: readonly number[] | null;
}

export interface Vote {
  readonly phone: string;
  /** A pupil's id, for a phone that has a listed name. */
  readonly pupil: string | null;
  /** Null in a game that keeps no pupils' results. */
  readonly name: string | null;
  readonly seat: Seat;
  readonly choice: number;
}

/** Gives the votes on the question that a position has in play, earliest first. */
export type VotesOn = (position: Position) => readonly Vote[];

export interface PhoneRow {
  readonly id: string;
  readonly name: string;
  /** Null while it waits for the host. */
  readonly seat: Seat | null;
  /** The seat that approving it would give it now. */
  readonly suggestedSeat: Seat;
  readonly online: boolean;
  readonly roundTripMs: number | null;
  /** Its delay is more than a buzz can be credited. */
  readonly slow: boolean;
}

export interface NetworkAddress {
  readonly address: string;
  /** The system's name for the adapter, such as "wlan0" or "Wi-Fi". */
  readonly adapter: string;
}

/** The host's list of phones. */
export interface PhonesView {
  /** In order of arrival. */
  readonly phones: readonly PhoneRow[];
  /** A name for each seat that has one phone, to offer for the next game. */
  readonly seatNames: readonly (string | null)[];
  /** The likeliest first. */
  readonly addresses: readonly NetworkAddress[];
  /** The one in the QR codes. Null when this computer is on no network. */
  readonly address: string | null;
  /** What to try, when there is no network or no phone has arrived for a while. */
  readonly hint: string | null;
  /** The console for a second device. It holds the host key, so it must never reach the projector. */
  readonly consoleUrl: string | null;
}

/** What one phone is told about itself. */
export interface OwnView {
  /** `freed` and `declined` are like `new`, but tell the player why they are back at the start. */
  readonly status: "new" | "waiting" | "seated" | "freed" | "declined";
  readonly name: string | null;
  readonly seat: Seat | null;
  /** How many phones share the seat, this one included. */
  readonly teamSize: number;
  /** This phone's vote on the question in play. */
  readonly vote: number | null;
  /** The team's votes for each of the three choices. */
  readonly votes: readonly number[];
  /** The seat's pick, once it is made. */
  readonly pick: number | null;
  /** The captain, while the team's turn is theirs alone to take. */
  readonly waitsFor?: string;
}
