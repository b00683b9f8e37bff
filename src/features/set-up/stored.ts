import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { at, MAX_SEATS, seatsUpTo, USUAL_SEATS } from "../../../machines/rules/basics.ts";
import type { LiveGame, ShowPort } from "../../engine/port.ts";
import type { SeatSetUp } from "../../protocol/set-up.ts";

const computer1 = z.object({
  level: z.enum(["reckless", "casual", "expert"]),
  accuracy: z.number(),
  buzzMs: z.number(),
});

export const setUp1 = z.object({
  /** Null for the usual one. */
  rules: z.string().nullable(),
  /** What `--rules` said when the program last started. */
  rulesAsked: z.string().nullable(),
  className: z.string().nullable(),
  heats: z.boolean().default(false),
  rehearsal: z.boolean().default(false),
  builtInQuestions: z.boolean().default(true),
  topUp: z.boolean().default(false),
  seats: z
    .array(
      z.object({
        name: z.string().nullable(),
        person: z.string().nullable(),
        computer: computer1.nullable(),
        members: z.array(z.string()),
      }),
    )
    .min(1)
    .max(MAX_SEATS),
});
type Stored = z.output<typeof setUp1>;

export interface StoredSetUp {
  get(): Stored;
  /** What is left out, or undefined, stays as it is. */
  change(changes: Partial<Stored>): void;
}

export const OPEN_SEAT: SeatSetUp = { name: null, person: null, computer: null, members: [] };

export const USUAL_SET_UP: Stored = {
  rules: null,
  rulesAsked: null,
  className: null,
  heats: false,
  rehearsal: false,
  builtInQuestions: true,
  topUp: false,
  seats: seatsUpTo(USUAL_SEATS).map(() => OPEN_SEAT),
};

/** Teams and computers stay for the next game. People make way for the next in the queue. */
export function staying(seat: SeatSetUp): SeatSetUp {
  return seat.computer || seat.members.length > 0 ? { ...seat, person: null } : OPEN_SEAT;
}

/** For a show file. A team may be a class's, and named for its pupils, so its seat is left open. */
export function travellingSetUp({ rules, builtInQuestions, topUp, seats }: Stored): Stored {
  const open = seats.map((seat) => (seat.members.length > 0 ? OPEN_SEAT : { ...seat, person: null }));
  return { ...USUAL_SET_UP, rules, builtInQuestions, topUp, seats: open };
}

/** How this computer is started, and whether it is rehearsing or amid its heats, is not the show file's to say. */
export function landedSetUp(setUp: Stored, here: Stored | null): Stored {
  const { rulesAsked, rehearsal, heats } = here ?? USUAL_SET_UP;
  return { ...setUp, rulesAsked, rehearsal, heats };
}

/** A folder with no set-up of its own may have a game in play, whose computers keep their seats. */
function setUpBehind(game: LiveGame | null): Stored {
  if (!game || game.header.className || game.header.seats.every(({ computer }) => computer))
    return USUAL_SET_UP;
  const seats = game.position.players.map(({ seat, name }) =>
    staying({ ...OPEN_SEAT, name, computer: at(game.header.seats, seat - 1).computer }),
  );
  return { ...USUAL_SET_UP, seats };
}

/** A `--rules` that is new this time is the host's latest word. One that is always there, as on a Pi, is not. */
export function openStoredSetUp(
  port: ShowPort,
  rulesAsked: string | null,
  onChange: () => void,
): StoredSetUp {
  const file = port.document("set-up.json", setUp1, (imported) => change({ ...imported, rulesAsked }));
  const found = file.read();
  const isNewlyAsked = rulesAsked !== null && rulesAsked !== found?.rulesAsked;
  let stored: Stored = {
    ...(found ?? setUpBehind(port.game())),
    rulesAsked,
    ...(isNewlyAsked && { rules: null }),
  };
  if (found && !isDeepStrictEqual(found, stored)) file.write(stored);
  function change(changes: Partial<Stored>): void {
    const changed = {
      ...stored,
      ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
    };
    if (isDeepStrictEqual(changed, stored)) return;
    stored = changed;
    file.write(stored);
    port.viewChanged("all");
    onChange();
  }
  return { get: () => stored, change };
}
